// The draft that this page edits. It lives in storage, so every tab shows the same one.

import { computed, signal } from "@preact/signals";
import type { Area } from "../life/shapes.ts";
import { pageId } from "../net/addresses.ts";
import { fetchPuzzle } from "../net/api.ts";
import type { Goal } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import type { Task } from "../puzzle/task.ts";
import { type Design, type Draft, draft as entryOf, saveDraft } from "../storage/drafts.ts";
import { ownPuzzles } from "../visitor/puzzles.ts";
import { type OpenDraft, opened, taskOf } from "./design.ts";

/** Stands for the area where a goal's index would stand for its box. */
export const AREA = -1;

export const SOLVE = "#solve";

export const stored = entryOf(pageId());
// The server has all that such a draft has, and any correction that was made elsewhere since.
if (pageId().startsWith("own-") && stored.value?.published && location.hash !== SOLVE)
  stored.erase();

/** With no draft of this id, it starts as a copy of the puzzle that has it, and is saved once changed. */
export const copy = new Remote(async (): Promise<Draft> => {
  const { rule, width, height, cells, ground, id, chapter, stars, engine, revision, ...design } =
    await fetchPuzzle(pageId());
  const start = { rule, width, height, cells, ground };
  const blank = { fromSandbox: false, withGround: true, placements: [], published: null };
  return { ...blank, id: pageId(), start, design };
});

export const draft = computed(() => {
  const found = stored.value ?? copy.value;
  return found && opened(found);
});

/** The author's own puzzle that this draft can correct. It is undefined until that is known. */
export const original = computed(() => {
  if (ownPuzzles.value === undefined) return undefined;
  const own = ownPuzzles.value?.puzzles ?? [];
  const ids = [pageId(), draft.value?.published, draft.value?.corrects];
  return ids.flatMap((id) => own.filter((each) => each.id === id))[0] ?? null;
});

/** For the parts of the page that show only while there is a draft. */
export const current = () => draft.value as OpenDraft;

const taskText = computed(() => JSON.stringify(draft.value ? taskOf(draft.value) : null));
/** It is the same object for as long as only the author's answer changes. */
export const task = computed((): Task => JSON.parse(taskText.value));

const wanted = signal(0);
/** The box that a drag on the board sets. */
export const chosen = computed(() => (boxOf(wanted.value) ? wanted.value : AREA));
export const choose = (which: number) => (wanted.value = which);

export function boxOf(which: number) {
  const design = draft.value?.design;
  return (which === AREA ? design?.area[0] : design?.goals[which]?.region) ?? null;
}

/** Any change makes it a puzzle that has yet to be published. */
export function change(fields: Partial<Draft>) {
  saveDraft(opened({ ...current(), published: null, ...fields }));
}

export function redesign(fields: Partial<Design>) {
  change({ design: { ...current().design, ...fields } });
}

export function setGoal(index: number, fields: Partial<Goal>) {
  const { goals } = current().design;
  redesign({ goals: goals.with(index, { ...goals[index], ...fields }) });
  if (boxOf(index)) choose(index);
}

export function setBox(which: number, region: Area) {
  if (which === AREA) redesign({ area: current().design.area.with(0, region) });
  else setGoal(which, { region });
}

// Puzzles in the making. A sandbox gives one its board, and the editor the rest.

import type { Task } from "../net/api.ts";
import type { PlacedCells } from "../net/messages.d.ts";
import { keysAfter, record } from "./entry.ts";
import { player } from "./players.ts";

export type Start = Pick<Task, "rule" | "width" | "height" | "cells" | "ground">;
export type Design = Omit<Task, keyof Start>;

export interface Draft {
  /** Of the sandbox or the puzzle that it was made from. */
  id: string;
  fromSandbox: boolean;
  start: Start;
  /** The start's ground is left out otherwise, as it may show the answer. */
  withGround: boolean;
  /** Null until the editor has opened it. */
  design: Design | null;
  /** Its author's answer so far. */
  placements: PlacedCells[];
  /** The puzzle's id, until the draft is changed again. */
  published: string | null;
  /** The id of the last puzzle that it was published as, which it may correct. */
  corrects?: string;
  /** The id of the player who began it. */
  owner?: string;
  savedAt?: number;
}

/** The server has each of these whole. The largest takes 300 kB, of the 5 MB that a site may store. */
const MOST_PUBLISHED = 12;

export const draft = (id: string) => record<Draft>(`draft:${id}`);

/** The latest first. */
export function allDrafts() {
  const drafts = keysAfter("draft:").flatMap((id) => draft(id).value ?? []);
  return drafts.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/**
 * Only drafts that have been published ever make way for another. Gives false if the browser still
 * refuses it, so that it lasts only as long as this page.
 */
export function saveDraft(changed: Draft): boolean {
  const entry = draft(changed.id);
  const isNew = !entry.isStored;
  const saved = { ...changed, owner: changed.owner ?? player.value?.id, savedAt: Date.now() };
  entry.value = saved;
  if (entry.isStored && !isNew) return true;
  const spare = allDrafts().filter(({ id, published }) => published && id !== changed.id);
  while (spare.length > (entry.isStored ? MOST_PUBLISHED : 0)) {
    draft(spare.splice(-1)[0].id).erase();
    entry.value = saved;
  }
  return entry.isStored;
}

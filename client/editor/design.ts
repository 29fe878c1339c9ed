// What an author decides about a puzzle, and what is wrong with it.

import { t } from "@lingui/core/macro";
import { type Area, type Size, wrapCell } from "../life/shapes.ts";
import type { Goal } from "../net/messages.d.ts";
import { isWatched, leastOf, MAX_PERIOD, Run } from "../puzzle/run.ts";
import type { Task } from "../puzzle/task.ts";
import type { Design, Draft } from "../storage/drafts.ts";
import { isVisible, printable } from "../visitor/names.ts";

/** The server's limits. */
export const MOST = { goals: 8, budget: 500, generations: 1000, title: 60, text: 400 };

/** What a goal that counts something starts from: its least, and its most. */
const BOUNDS: Partial<Record<Goal["kind"], [number, number | null]>> = {
  alive: [10, null],
  ground: [50, null],
  period: [1, 1],
  distance: [5, null],
};

export type OpenDraft = Draft & { design: Design };

/** Gives a new draft its first design, and keeps every box on a board that may have changed. */
export function opened(draft: Draft): OpenDraft {
  const { start } = draft;
  const design = draft.design ?? {
    ...{ title: "", text: "", hint: "", species: 1, area: [share(start, 0.1, 0.25)] },
    ...{ draw: true, stamps: [], budget: 10, generations: 80, goals: [newGoal(start, "reach")] },
  };
  const area = design.area.map((region) => fitted(start, region));
  const goals = design.goals.map((goal) => ({
    ...goal,
    region: goal.region && fitted(start, goal.region),
  }));
  return { ...draft, design: { ...design, area, goals } };
}

export function taskOf({ start, design, withGround }: OpenDraft): Task {
  const [title, text, hint] = [design.title, design.text, design.hint].map(printable);
  return { ...start, ...design, title, text, hint, ground: withGround ? start.ground : [] };
}

/** The species of a goal that it replaces carries over, and so does the box, if the need is the same. */
export function newGoal(board: Size, kind: Goal["kind"], replaced?: Goal): Goal {
  const [at_least, at_most] = BOUNDS[kind] ?? [null, null];
  const goal = { kind, species: replaced?.species ?? 0, at_least, at_most };
  if (isWatched(goal)) return { ...goal, region: replaced?.region ?? goalBox(board) };
  return { ...goal, region: replaced && !isWatched(replaced) ? replaced.region : null };
}

export const goalBox = (board: Size) => share(board, 0.65, 0.15);

export function largestBound({ width, height }: Size, { kind }: Goal) {
  if (kind === "period") return MAX_PERIOD;
  return kind === "distance" ? Math.max(width, height) >> 1 : width * height;
}

/** Why a task could not be published whatever the answer, or nothing. */
export function faultOf(task: Task) {
  for (const [index, goal] of task.goals.entries()) {
    const [number, least] = [index + 1, leastOf(goal)];
    if (isWatched(goal)) continue;
    if (goal.at_least === null && goal.at_most === null)
      return t`Goal ${number} needs a least or a most.`;
    if (least > (goal.at_most ?? least))
      return t`Goal ${number} cannot be met: its most is under ${least}.`;
  }
  if (new Run(task, []).verdict.solved) {
    return t`The puzzle solves itself, with nothing placed. Make a goal harder, or add another.`;
  }
  return isVisible(task.title) ? "" : t`The puzzle needs a title.`;
}

/** A box that starts so far across and down the board, and covers so much of each side. */
function share({ width, height }: Size, from: number, size: number): Area {
  const [x, y] = [width, height].map((side) => Math.round(side * from));
  return { x, y, width: Math.ceil(width * size), height: Math.ceil(height * size) };
}

function fitted(board: Size, region: Area): Area {
  const [x, y] = wrapCell([region.x, region.y], board);
  const side = (name: keyof Size) => Math.max(1, Math.min(board[name], region[name]));
  return { x, y, width: side("width"), height: side("height") };
}

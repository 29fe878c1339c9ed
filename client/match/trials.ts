// What a shape would win. Life is chaotic and nobody picks the tick at which a click lands, so the
// shape is tried at each of the next few. One generation later all but one of those trials are the
// same, which is what keeps a forecast steady.

import { type Board, cellAt, cellsWhere, isRock, setCell } from "../life/board.ts";
import { type Area, type Cell, overlap, wrapCell } from "../life/shapes.ts";
import { type Rule, step } from "../life/step.ts";
import { holderOf, LONGEST_HILL } from "../life/terrain.ts";
import { areaRound, cutWindow, mendRim, refit } from "../life/window.ts";

export const HORIZON = 60;
export const LANDINGS = 8;
/** Each trial steps only a window round its effect so far, with room for so many generations. */
const REFIT_EVERY = 6;

export interface Question {
  board: Board;
  rule: Rule;
  species: number;
  /** Wrapped on to the board. */
  cells: Cell[];
  /** Generations until the match ends, at least 1. */
  left: number;
  /** How many ticks to try it at, if not `LANDINGS`. */
  landings?: number;
}

export interface Trials {
  /** The change in score, for each landing, the soonest first. */
  gains: number[];
  /** All that the shape could change. */
  area: Area;
  /** For each of its cells, the share of landings that win it, less the share that lose it. */
  odds: Float32Array;
}

type Corner = Pick<Area, "x" | "y">;

/** Compares the score `HORIZON` generations after each landing with the score had nothing landed. */
export function runTrials(question: Question): Trials {
  const { board, rule, species, cells, left } = question;
  const landings = Math.min(question.landings ?? LANDINGS, left);
  // A shape's effect spreads by at most one cell a generation, so it never leaves this area.
  const area = areaRound(board, cells, HORIZON + 1);
  const odds = new Float32Array(area.width * area.height);
  // Nothing beyond these surroundings can reach that area in time. They are stepped as a torus of
  // their own, and every window below is cut from them. A hill that it touches counts whole.
  const margin = 2 * HORIZON + landings + REFIT_EVERY + 1 + (board.hills ? LONGEST_HILL : 0);
  let outer = areaRound(board, cells, margin);
  let untouched = cutWindow(board, outer);
  const within = ([x, y]: Cell, from: Corner) => wrapCell([x - from.x, y - from.y], board);
  const moved = (inner: Area, from: Corner) => {
    const [x, y] = within([inner.x, inner.y], from);
    return { ...inner, x, y };
  };
  const trials: { part: Board; area: Area; end: number; points: number }[] = [];
  const gains: number[] = [];

  function land(generation: number) {
    const spot = moved(areaRound(board, cells, REFIT_EVERY + 1), outer);
    const part = cutWindow(untouched, spot);
    for (const [x, y] of cells.map((cell) => within(within(cell, outer), spot))) {
      if (!cellAt(part, x, y) && !isRock(part, [x, y])) setCell(part, x, y, species);
    }
    trials.push({ part, area: spot, end: Math.min(generation + HORIZON, left), points: 0 });
  }

  /** Adds what the hills pay for this generation, beyond what they would have paid anyway. */
  function collect(trial: (typeof trials)[0]) {
    const spot = { ...trial.area, x: outer.x + trial.area.x, y: outer.y + trial.area.y };
    const panes = [
      { part: trial.part, area: spot },
      { part: untouched, area: outer },
    ];
    for (const hill of board.hills ?? []) {
      if (!overlap(hill, spot, board)) continue;
      if (holderOf(hill, board, panes) === species) trial.points += hill.points;
      if (holderOf(hill, board, panes.slice(1)) === species) trial.points -= hill.points;
    }
  }

  function judge({ part, area: spot, points }: (typeof trials)[0]) {
    const placed = part.ground[species - 1];
    const unplaced = cutWindow(untouched, spot).ground[species - 1];
    const count = (has: Int32Array, lacks: Int32Array, sign: number) => {
      const changed = cellsWhere(part, (word) => has[word] & ~lacks[word]);
      for (const [column, row] of changed) {
        const [x, y] = within([outer.x + spot.x + column, outer.y + spot.y + row], area);
        odds[y * area.width + x] += sign / landings;
      }
      return changed.length;
    };
    gains.push(points + count(placed, unplaced, 1) - count(unplaced, placed, -1));
  }

  for (let generation = 1; gains.length < landings; generation++) {
    step(untouched, rule);
    for (const trial of trials) {
      step(trial.part, rule);
      mendRim(untouched, trial.part, trial.area);
    }
    if (generation <= landings) land(generation);
    if (board.hills) trials.forEach(collect);
    while (trials[0]?.end === generation) judge(trials.splice(0, 1)[0]);
    if (generation % REFIT_EVERY) continue;
    // With less time left, less of the surroundings matters.
    const next = areaRound(board, cells, margin - generation);
    const shift = moved(next, outer);
    for (const trial of trials) {
      const fitted = refit(untouched, trial.part, trial.area, REFIT_EVERY + 1);
      [trial.part, trial.area] = [fitted.part, moved(fitted.area, shift)];
    }
    [untouched, outer] = [cutWindow(untouched, shift), next];
  }
  return { gains, area, odds };
}

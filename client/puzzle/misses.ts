// Finds why a goal was missed, as facts about the run. `miss-words.ts` words them.

import { cellAt, eachChange, type Planes, SPECIES } from "../life/board.ts";
import type { Cell } from "../life/shapes.ts";
import { advance } from "../life/step.ts";
import { explainCell, type Neighbours } from "./neighbours.ts";
import { Gauge, isSame, MAX_PERIOD, movesFrom, type Run } from "./run.ts";
import { around, indexOf, maskOf } from "./task.ts";

/** In a region of up to so many cells, a miss is explained by one cell's neighbours. */
const FEW_CELLS = 4;
/** For so many generations a ship's outline wobbles, whichever way it is heading. */
const TAKE_OFF = 4;

/** It is about the goal's species, and most are about its region. Its cells are ringed. */
export type Miss = { generation: number; cells: Cell[] } & (
  | { cause: "entered"; already: boolean }
  | { cause: "nearest"; gap: number; acrossSeam: boolean }
  | { cause: "crashed"; into: number; deadBy: number | null }
  | { cause: "died" | "absent" | "empty" | "changing" }
  | { cause: "unsettled"; settles: { generation: number; period: number } | null }
  | { cause: "period"; period: number }
  | { cause: "cameBack"; farthest: number; value: number }
  | { cause: "figure"; value: number; off: number }
  | ({ cause: "neighbours" } & Neighbours)
);

/** In the order in which they happened, and none if the goal with this index is met. */
export function missesOf(run: Run, index: number): Miss[] {
  const { met, value } = run.verdict.goals[index];
  if (met) return [];
  const [gauge, end] = [run.gauges[index], run.task.generations];
  switch (gauge.goal.kind) {
    case "clear": {
      const already = gauge.count(value - 1) > 0;
      return [{ cause: "entered", already, generation: value, cells: gauge.cells(value) }];
    }
    case "reach":
      return unreached(gauge);
    case "alive":
      return [neighbours(gauge, value) ?? died(gauge) ?? figure(gauge, value)];
    case "period":
      return [died(gauge) ?? empty(gauge, end) ?? offBeat(gauge, value)];
    case "distance": {
      const unmeasured = died(gauge) ?? empty(gauge, 0) ?? empty(gauge, end);
      return [unmeasured ?? cameBack(gauge, value) ?? figure(gauge, value)];
    }
    case "ground":
      return [figure(gauge, value)];
  }
}

/** The goal's species, wherever its cells are. */
const anywhere = ({ run, goal }: Gauge) => new Gauge(run, { ...goal, region: null });

function figure(gauge: Gauge, value: number): Miss {
  const [{ goal }, { generations: generation }] = [gauge, gauge.run.task];
  const off = value - Math.max(goal.at_least ?? 0, Math.min(value, goal.at_most ?? value));
  const cells = goal.kind === "alive" && off > 0 ? gauge.cells(generation) : [];
  return { cause: "figure", value, off, generation, cells };
}

function empty(gauge: Gauge, generation: number): Miss | null {
  return gauge.count(generation) ? null : { cause: "empty", generation, cells: [] };
}

/** When the species last had cells, if it ends with none. In QuadLife it can be born again. */
function died(gauge: Gauge): Miss | null {
  const [species, end] = [anywhere(gauge), gauge.run.task.generations];
  if (species.count(end)) return null;
  let generation = 0;
  for (let each = 0; each < end; each++) if (species.count(each)) generation = each + 1;
  return generation ? { cause: "died", generation, cells: [] } : null;
}

/** How near the species came, and what stopped it. */
function unreached(gauge: Gauge): Miss[] {
  const [near, death] = [nearest(gauge), died(gauge)];
  const ending = crashed(gauge, death?.generation ?? null) ?? death;
  const generation = gauge.run.task.generations;
  if (!ending) return [near ?? { cause: "absent", generation, cells: [] }];
  // Where a wrecked ship set off from says nothing of why it failed.
  if (!near || near.generation <= TAKE_OFF) return [ending];
  return [near, ending].sort((a, b) => a.generation - b.generation);
}

function nearest(gauge: Gauge): Miss | null {
  const { task } = gauge.run;
  const marked = maskOf(task, [gauge.goal.region]).cells();
  const [moves, species] = [movesFrom(task, marked), anywhere(gauge)];
  let best = { gap: Infinity, generation: 0, cells: [] as Cell[] };
  for (let generation = 1; generation <= task.generations; generation++) {
    for (const cell of species.cells(generation)) {
      const gap = moves[indexOf(task, cell)];
      if (gap < best.gap) best = { gap, generation, cells: [cell] };
    }
  }
  if (!best.generation) return null;
  const [[x, y]] = best.cells;
  const isFarther = ([u, v]: Cell) => Math.max(Math.abs(u - x), Math.abs(v - y)) > best.gap;
  return { cause: "nearest", ...best, acrossSeam: marked.every(isFarther) };
}

/** The first generation in which the species went otherwise than it would have on its own. */
function crashed(gauge: Gauge, deadBy: number | null): Miss | null {
  const [{ run, goal }, species] = [gauge, anywhere(gauge)];
  const alone = { ...run.at(0), cells: species.planes(0) };
  for (let generation = 1; generation <= run.task.generations; generation++) {
    advance(alone, run.task.rule);
    const cells = changes(species, generation, alone.cells);
    if (!cells.length) continue;
    const block = cells.flatMap((cell) => [cell, ...around(run.task, cell)]);
    const met = block.map((cell) => cellAt(run.at(generation - 1), ...cell));
    const into = SPECIES.find((each) => each !== goal.species && met.includes(each));
    // In QuadLife a species may be born of three others, with no cell of its own to crash.
    if (!into || !met.includes(goal.species)) break;
    return { cause: "crashed", into, deadBy, generation, cells };
  }
  return null;
}

function changes(gauge: Gauge, generation: number, others: Planes) {
  const cells: Cell[] = [];
  eachChange(gauge.planes(generation), others, gauge.run.task.height, (x, y) => cells.push([x, y]));
  return cells;
}

/** What decided the fate of a marked cell that ended the wrong way. */
function neighbours(gauge: Gauge, value: number): Miss | null {
  const { run, goal } = gauge;
  const marked = maskOf(run.task, [goal.region]).cells();
  if (marked.length > FEW_CELLS) return null;
  const generation = run.task.generations - 1;
  const counted = gauge.cells(generation + 1).map(String);
  const tooMany = value > (goal.at_most ?? Infinity);
  const cell = marked.find((each) => counted.includes(String(each)) === tooMany);
  // That all the cells were dead by then is the better reason.
  if (!cell || (!tooMany && (died(gauge)?.generation ?? Infinity) <= generation)) return null;
  return { cause: "neighbours", generation, ...explainCell(run, generation, cell, goal.species) };
}

/** Why live cells do not have the period that they should. */
function offBeat(gauge: Gauge, period: number): Miss {
  const generation = gauge.run.task.generations;
  const cells =
    gauge.goal.at_most === 1 ? changes(gauge, generation, gauge.planes(generation + 1)) : [];
  if (cells.length) return { cause: "changing", generation, cells };
  if (period) return { cause: "period", period, generation, cells };
  return { cause: "unsettled", settles: settling(gauge), generation, cells };
}

/** When cells that have no period at the end come to have one, if that is soon. */
function settling(gauge: Gauge) {
  let generation = gauge.run.task.generations + 2 * MAX_PERIOD;
  const period = gauge.figure(generation);
  if (!period) return null;
  while (isSame(gauge.planes(generation - 1), gauge.planes(generation - 1 + period))) generation--;
  return { generation, period };
}

/** A distance is the shorter way round the torus, so a ship that flies on comes nearer again. */
function cameBack(gauge: Gauge, value: number): Miss | null {
  const least = gauge.goal.at_least ?? 0;
  if (value >= least) return null;
  let [farthest, generation] = [value, 0];
  for (let each = 1; each < gauge.run.task.generations; each++) {
    const distance = gauge.figure(each);
    if (distance > farthest) [farthest, generation] = [distance, each];
  }
  // A ship's outline wobbles by a cell, which is no way back.
  const isBack = farthest >= least || farthest > value + 1;
  return isBack ? { cause: "cameBack", farthest, value, generation, cells: [] } : null;
}

// Finds the moment and the cells that best show why a goal was missed.

/** @import { Cell } from "../life/shapes.js" */
/** @import { Goal } from "../net/messages.js" */
/** @import { Run } from "./run.js" */
import { cellAt, copyBoard, eachChange } from "../life/board.js";
import { lensOf, liveCells, movesFrom, through } from "./check.js";
import { seek, verdictOf } from "./run.js";
import { cellsIn, indexOf, maskOf, regionOf } from "./task.js";

/** In a region of up to so many cells, a miss is explained by one cell's neighbours. */
const FEW_CELLS = 4;

/**
 * @typedef {object} Miss
 * @property {"entered" | "nearest" | "died" | "neighbours" | "changing" | "figure"} cause
 * @property {number} generation
 * @property {Cell[]} cells They are ringed at that generation.
 * @property {number} [gap] For `nearest`, the king's moves that were left.
 * @property {boolean} [alive] For `neighbours`, whether the cell in their midst was.
 */

/**
 * @param {Run} played It is left at its generation.
 * @param {number} index Of a goal.
 * @returns {Miss | null} Null if the goal is met.
 */
export function missOf(played, index) {
  const { met, value } = verdictOf(played).goals[index];
  if (met) return null;
  const run = { ...played, board: copyBoard(played.board) };
  const { task } = run;
  const goal = task.goals[index];
  /** @type {(cause: Miss["cause"], generation: number, ringed: boolean) => Miss} */
  const at = (cause, generation, ringed) => {
    seek(run, generation);
    return { cause, generation, cells: ringed ? liveCells(run.board, lensOf(task, goal)) : [] };
  };
  const figure = (ringed = false) => at("figure", task.generations, ringed);
  switch (goal.kind) {
    case "clear":
      return at("entered", value, true);
    case "reach":
      return nearest(run, goal) ?? died(run, goal) ?? figure();
    case "alive": {
      const tooMany = value > (goal.at_most ?? Infinity);
      return neighbours(run, goal, tooMany) ?? died(run, goal) ?? figure(tooMany);
    }
    case "period":
      return died(run, goal) ?? changing(run, goal) ?? figure();
    case "distance":
      return died(run, goal) ?? figure();
    case "ground":
      return figure();
  }
}

/**
 * The cells of a goal's species, wherever they are.
 * @param {Run} run
 * @param {Goal} goal
 * @returns {(generation: number) => Cell[]}
 */
function population(run, { species }) {
  const lens = lensOf(run.task, { species, region: null });
  return (generation) => {
    seek(run, generation);
    return liveCells(run.board, lens);
  };
}

/**
 * The generation from which a goal's species has no cells, if it had some and ends with none.
 * @param {Run} run
 * @param {Goal} goal
 * @returns {Miss | null}
 */
function died(run, goal) {
  const cellsAt = population(run, goal);
  if (cellsAt(run.task.generations).length || !cellsAt(0).length) return null;
  let generation = 1;
  while (cellsAt(generation).length) generation++;
  return { cause: "died", generation, cells: [] };
}

/**
 * @param {Run} run
 * @param {Goal} goal
 */
function nearest(run, goal) {
  const { task } = run;
  const moves = movesFrom(task, cellsIn(task, regionOf(task, goal)));
  const cellsAt = population(run, goal);
  /** @type {Miss | null} */
  let best = null;
  for (let generation = 1; generation <= task.generations; generation++) {
    for (const cell of cellsAt(generation)) {
      const gap = moves[indexOf(task, cell)];
      if (gap < (best?.gap ?? Infinity))
        best = { cause: "nearest", generation, cells: [cell], gap };
    }
  }
  return best;
}

/**
 * The neighbours that decided a marked cell's fate, if they and it are all of one species.
 * @param {Run} run
 * @param {Goal} goal
 * @param {boolean} unwanted The cell to explain is alive at the end.
 * @returns {Miss | null}
 */
function neighbours(run, goal, unwanted) {
  const { task } = run;
  const marked = cellsIn(task, regionOf(task, goal));
  if (marked.length > FEW_CELLS) return null;
  /** @param {Cell} cell */
  const stateOf = (cell) => cellAt(run.board, ...cell);
  seek(run, task.generations);
  const cell = marked.find((each) => stateOf(each) > 0 === unwanted);
  if (!cell) return null;
  seek(run, task.generations - 1);
  const block = maskOf(task, [
    { x: cell[0] + task.width - 1, y: cell[1] + task.height - 1, width: 3, height: 3 },
  ]);
  const live = cellsIn(task, block).filter(stateOf);
  const species = goal.species || (live[0] && stateOf(live[0]));
  if (!live.length || live.some((each) => stateOf(each) !== species)) return null;
  const cells = live.filter((each) => String(each) !== String(cell));
  return { cause: "neighbours", generation: run.generation, cells, alive: stateOf(cell) > 0 };
}

/**
 * The cells that spoil a still life.
 * @param {Run} run
 * @param {Goal} goal
 * @returns {Miss | null}
 */
function changing(run, goal) {
  if (goal.at_most !== 1) return null;
  const { task } = run;
  const lens = lensOf(task, goal);
  const [now, next] = [0, 1].map((later) => {
    seek(run, task.generations + later);
    return through(run.board.cells, lens);
  });
  /** @type {Cell[]} */
  const cells = [];
  eachChange(now, next, task.height, (x, y) => cells.push([x, y]));
  return cells.length ? { cause: "changing", generation: task.generations, cells } : null;
}

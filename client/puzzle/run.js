// One answer's run: the board at any generation, each goal's figure there, and where it went wrong.

/** @import { Board, Planes } from "../life/board.js" */
/** @import { Cell } from "../life/shapes.js" */
/** @import { Goal } from "../net/messages.js" */
/** @import { Verdict } from "./check.js" */
/** @import { Answer, Task } from "./task.js" */
import { copyBoard, eachCell } from "../life/board.js";
import { step } from "../life/step.js";
import { isWatched, judge, lensOf, liveCells, measure, movesFrom, place } from "./check.js";
import { indexOf, maskOf } from "./task.js";

const CHECKPOINT_EVERY = 16;

/**
 * @typedef {object} Run
 * @property {Task} task
 * @property {Answer} answer
 * @property {Planes[]} lenses One for each goal.
 * @property {Board[]} checkpoints
 * @property {number} generation
 * @property {Board} board At that generation.
 * @property {Verdict} [verdict] It is worked out when it is first needed.
 */

/**
 * The moment that best shows why a goal was missed.
 * @typedef {object} Miss
 * @property {"entered" | "nearest" | "died" | "end"} cause
 * @property {number} generation
 * @property {Cell[]} cells To look at.
 * @property {number} [gap] For `nearest`, the king's moves that were left.
 */

/**
 * @param {Task} task
 * @param {Answer} answer
 * @returns {Run}
 */
export function createRun(task, answer) {
  const board = place(task, answer);
  const lenses = task.goals.map((goal) => lensOf(task, goal));
  return { task, answer, lenses, checkpoints: [copyBoard(board)], generation: 0, board };
}

/**
 * @param {Run} run
 * @param {number} generation
 */
export function seek(run, generation) {
  const { checkpoints } = run;
  const nearest = Math.min(checkpoints.length - 1, Math.floor(generation / CHECKPOINT_EVERY));
  if (generation < run.generation || nearest * CHECKPOINT_EVERY > run.generation) {
    run.board = copyBoard(checkpoints[nearest]);
    run.generation = nearest * CHECKPOINT_EVERY;
  }
  while (run.generation < generation) {
    step(run.board, run.task.rule);
    run.generation++;
    const isDue = run.generation === checkpoints.length * CHECKPOINT_EVERY;
    if (isDue) checkpoints.push(copyBoard(run.board));
  }
}

/** @param {Run} run */
export function verdictOf(run) {
  run.verdict ??= judge(run.task, run.answer);
  return run.verdict;
}

/**
 * A goal's figure so far, and whether it is met. Each is null until it can be known.
 * @param {Run} run
 * @param {number} index
 * @returns {{value: number | null, met: boolean | null}}
 */
export function standingOf(run, index) {
  const { task, generation } = run;
  const goal = task.goals[index];
  if (generation === task.generations) return verdictOf(run).goals[index];
  if (goal.kind === "period") return { value: null, met: null };
  if (!isWatched(goal)) {
    const value = measure(task, goal, run.lenses[index], run.checkpoints[0], run.board);
    return { value, met: null };
  }
  const final = generation ? verdictOf(run).goals[index] : null;
  return final?.value && final.value <= generation ? final : { value: 0, met: null };
}

/**
 * @param {Run} run
 * @param {number} index Of a goal.
 * @returns {Miss | null} Null if the goal is met.
 */
export function missOf(run, index) {
  const { task } = run;
  const goal = task.goals[index];
  const { met, value } = verdictOf(run).goals[index];
  if (met) return null;
  const replay = { ...run, board: copyBoard(run.board) };
  if (goal.kind === "clear") {
    seek(replay, value);
    return {
      cause: "entered",
      generation: value,
      cells: liveCells(replay.board, run.lenses[index]),
    };
  }
  const everywhere = lensOf(task, { species: goal.species, region: null });
  const moves = goal.kind === "reach" ? movesFrom(task, regionCells(run, goal)) : null;
  /** @type {Miss | null} */
  let nearest = null;
  for (let generation = 1; generation <= task.generations; generation++) {
    seek(replay, generation);
    const cells = liveCells(replay.board, everywhere);
    const wasAlive = generation > 1 || liveCells(run.checkpoints[0], everywhere).length > 0;
    if (!cells.length && wasAlive && goal.kind !== "ground") {
      return { cause: "died", generation, cells: [] };
    }
    if (!cells.length) break;
    for (const cell of moves ? cells : []) {
      const gap = moves?.[indexOf(task, cell)] ?? 0;
      if (gap < (nearest?.gap ?? Infinity)) {
        nearest = { cause: "nearest", generation, cells: [cell], gap };
      }
    }
  }
  if (nearest) return nearest;
  seek(replay, task.generations);
  const tooMany = goal.kind === "alive" && value > (goal.at_most ?? Infinity);
  const cells = tooMany ? liveCells(replay.board, run.lenses[index]) : [];
  return { cause: "end", generation: task.generations, cells };
}

/**
 * @param {Run} run
 * @param {Goal} goal
 */
function regionCells({ task, board }, { region }) {
  const mask = maskOf(task, region ? [region] : []);
  /** @type {Cell[]} */
  const cells = [];
  eachCell(
    board,
    (word) => mask[word],
    (x, y) => cells.push([x, y]),
  );
  return cells;
}

// What a shape would win. Life is chaotic and nobody picks the tick at which a click lands, so the
// shape is tried at each of the next few. One generation later all but one of those trials are the
// same, which is what keeps a forecast steady.

/** @import { Board } from "../life/board.js" */
/** @import { Cell } from "../life/shapes.js" */
/** @import { Area } from "../life/window.js" */
import { cellAt, copyBoard, eachCell, setCell } from "../life/board.js";
import { wrapCell } from "../life/shapes.js";
import { step } from "../life/step.js";
import { areaRound, cutWindow, mendRim } from "../life/window.js";

export const HORIZON = 60;
export const LANDINGS = 8;

/**
 * @typedef {object} TrialRequest
 * @property {Board} board
 * @property {string} rule
 * @property {number} species
 * @property {Cell[]} cells Wrapped onto the board.
 * @property {number} left Generations until the match ends, at least 1.
 */

/**
 * @typedef {object} TrialResult
 * @property {number[]} gains Ground won less ground lost, for each landing, the soonest first.
 * @property {Area} area All that the shape could change.
 * @property {Float32Array} odds For each of its cells, the share of landings that win it, less the share that lose it.
 */

/**
 * Compares the ground `HORIZON` generations after each landing with the ground had nothing landed.
 * @param {TrialRequest} question
 * @returns {TrialResult}
 */
export function runTrials({ board, rule, species, cells, left }) {
  const landings = Math.min(LANDINGS, left);
  // A shape's effect spreads by at most one cell a generation, so it never reaches this area's rim.
  const area = areaRound(board, cells, HORIZON + 1);
  const odds = new Float32Array(area.width * area.height);
  const untouched = copyBoard(board);
  /** @type {{trial: Board, end: number}[]} */
  const trials = [];
  /** @type {number[]} */
  const gains = [];
  for (let generation = 1; gains.length < landings; generation++) {
    step(untouched, rule);
    for (const { trial } of trials) {
      step(trial, rule);
      mendRim(untouched, trial, area);
    }
    if (generation <= landings) {
      const trial = cutWindow(untouched, area);
      for (const [column, row] of cells) {
        const [x, y] = wrapCell([column - area.x, row - area.y], board);
        if (!cellAt(trial, x, y)) setCell(trial, x, y, species);
      }
      trials.push({ trial, end: Math.min(generation + HORIZON, left) });
    }
    while (trials[0]?.end === generation) {
      const [{ trial }] = trials.splice(0, 1);
      const placed = trial.ground[species - 1];
      const unplaced = cutWindow(untouched, area).ground[species - 1];
      let gain = 0;
      /** @type {(sign: number) => (x: number, y: number) => void} */
      const count = (sign) => (x, y) => {
        odds[y * area.width + x] += sign / landings;
        gain += sign;
      };
      eachCell(trial, (word) => placed[word] & ~unplaced[word], count(1));
      eachCell(trial, (word) => unplaced[word] & ~placed[word], count(-1));
      gains.push(gain);
    }
  }
  return { gains, area, odds };
}

// What a shape would win. Life is chaotic and nobody picks the tick at which a click lands, so the
// shape is tried at each of the next few. One generation later all but one of those trials are the
// same, which is what keeps a forecast steady.

/** @import { Board } from "../life/board.js" */
/** @import { Cell } from "../life/shapes.js" */
import { cellAt, copyBoard, eachCell, setCell } from "../life/board.js";
import { step } from "../life/step.js";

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
 * @property {Float32Array} odds For each cell, the share of landings that win it, less the share that lose it.
 */

/**
 * Compares the ground `HORIZON` generations after each landing with the ground had nothing landed.
 * @param {TrialRequest} question
 * @returns {TrialResult}
 */
export function runTrials({ board, rule, species, cells, left }) {
  const landings = Math.min(LANDINGS, left);
  const odds = new Float32Array(board.width * board.height);
  const now = copyBoard(board);
  const later = copyBoard(board);
  const gains = [];
  let reached = 0;
  for (let landing = 1; landing <= landings; landing++) {
    const end = Math.min(landing + HORIZON, left);
    for (; reached < end; reached++) step(later, rule);
    step(now, rule);
    const trial = copyBoard(now);
    for (const [x, y] of cells) if (!cellAt(trial, x, y)) setCell(trial, x, y, species);
    for (let generation = landing; generation < end; generation++) step(trial, rule);

    const [placed, unplaced] = [trial.ground[species - 1], later.ground[species - 1]];
    let gain = 0;
    /** @type {(sign: number) => (x: number, y: number) => void} */
    const count = (sign) => (x, y) => {
      odds[y * board.width + x] += sign / landings;
      gain += sign;
    };
    eachCell(board, (word) => placed[word] & ~unplaced[word], count(1));
    eachCell(board, (word) => unplaced[word] & ~placed[word], count(-1));
    gains.push(gain);
  }
  return { gains, odds };
}

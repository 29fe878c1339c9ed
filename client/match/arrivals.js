/** @import { Board } from "../life/board.js" */
/** @import { Cell } from "../life/shapes.js" */
import { eachCell } from "../life/board.js";
import { NUMBERS } from "../life/species.js";
import { step } from "../life/step.js";

/**
 * Where each species placed in one tick. A frame does not say, but the rule cannot explain those cells.
 * @param {Board} before It is stepped in place.
 * @param {Board} after
 * @param {string} rule
 * @returns {{species: number, cell: Cell}[]}
 */
export function arrivals(before, after, rule) {
  step(before, rule);
  return NUMBERS.flatMap((species) => {
    const [expected, found] = [before.cells[species - 1], after.cells[species - 1]];
    /** @type {Cell[]} */
    const cells = [];
    eachCell(
      after,
      (word) => found[word] & ~expected[word],
      (x, y) => cells.push([x, y]),
    );
    return cells.length ? [{ species, cell: cells[cells.length >> 1] }] : [];
  });
}

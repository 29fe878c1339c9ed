// What the visitor's own edits did to a stopped board, kept so that they can be reversed.

/** @import { Cell } from "../life/shapes.js" */
/** @import { Edit, State } from "./state.js" */
import { cellAt } from "../life/board.js";

const MOST_DEEDS = 200;

/**
 * One stroke, stamp, undo or redo, however many commands it took.
 * @typedef {object} Deed
 * @property {{cell: Cell, before: number, after: number}[]} changes
 * @property {"undo" | "redo" | null} reverses Set when it is itself an undo or a redo.
 */

/**
 * @param {Deed["reverses"]} [reverses]
 * @returns {Deed}
 */
export function createDeed(reverses = null) {
  return { changes: [], reverses };
}

/**
 * Call it on an edit's answer, when the last frame is the one that shows the edit. That frame, and
 * not the command, says what changed: somebody else may have reached a cell first.
 * @param {State} state
 * @param {Edit} edit
 */
export function record({ mirror: { board, overwritten }, deeds }, { cells, species, erase, deed }) {
  if (!board || !overwritten) return;
  const pile = deed.reverses === "undo" ? deeds.redo : deeds.undo;
  if (!pile.includes(deed)) {
    deed.changes = [];
    if (pile.push(deed) > MOST_DEEDS) pile.shift();
  }
  if (!deed.reverses) deeds.redo = [];
  const after = erase ? 0 : species;
  for (const cell of cells) {
    const index = cell[1] * board.width + cell[0];
    const before = overwritten.get(index);
    if (before === undefined || cellAt(board, ...cell) !== after) continue;
    overwritten.delete(index);
    deed.changes.push({ cell, before, after });
  }
}

// Undo and redo, as ordinary edits. The server knows nothing of either.

/** @import { State } from "../room/state.js" */
import { cellAt } from "../life/board.js";
import { NUMBERS } from "../life/species.js";
import { createDeed } from "../room/deeds.js";
import { mayErase, queueCells } from "../room/edits.js";
import { canEdit, isRunning, notify } from "../room/state.js";

/** @param {State} state */
export function isSettled(state) {
  return !state.sent.length && !state.unsent.length;
}

/**
 * @param {State} state
 * @param {"undo" | "redo"} way
 */
export function canReverse(state, way) {
  return canEdit(state) && !isRunning(state) && (state.deeds[way].length > 0 || !isSettled(state));
}

/**
 * Reverses the latest deed, except at cells that have changed since.
 * @param {State} state
 * @param {"undo" | "redo"} way
 */
export function reverse(state, way) {
  const { board } = state.mirror;
  const deed = canReverse(state, way) && state.deeds[way].pop();
  state.redraw();
  if (!board || !deed) return;
  const standing = deed.changes.filter(
    ({ cell, before, after }) =>
      cellAt(board, ...cell) === after && mayErase(state, before || after),
  );
  if (!standing.length) notify(state, `Nothing to ${way} there: those cells have changed since.`);
  const reversal = createDeed(way);
  for (const species of NUMBERS) {
    for (const erase of [true, false]) {
      const changes = standing.filter(({ before, after }) => (erase ? after : before) === species);
      const cells = changes.map(({ cell }) => cell);
      queueCells(state, cells, erase, reversal, species);
    }
  }
}

// What pressing and dragging do with each tool. Nothing here touches the DOM.

/** @import { Board } from "../life/board.js" */
/** @import { Cell } from "../life/shapes.js" */
/** @import { State, Stroke } from "./state.js" */
import { centreOn, line, wrapCell } from "../life/shapes.js";
import { SPECIES } from "../life/species.js";
import { expectedAt, MOST_CELLS, mayErase, queueCells, queueShape } from "./edits.js";
import { canEdit, isMatch, isRunning, notify } from "./state.js";

/**
 * @param {State} state
 * @param {string} tool
 */
export function pickTool(state, tool) {
  state.tool = tool;
  state.held = state.room?.stamps.find((stamp) => stamp.id === tool)?.cells ?? null;
  state.stroke = null;
  state.redraw();
}

/**
 * @param {State} state
 * @param {(shape: Cell[]) => Cell[]} turn
 */
export function turnStamp(state, turn) {
  state.held &&= turn(state.held);
  state.redraw();
}

/**
 * @param {State} state
 * @param {Cell} centre
 */
export function placeStamp(state, centre) {
  const { board } = state.mirror;
  if (!board || !state.held || !canEdit(state)) return;
  queueShape(
    state,
    centreOn(state.held, centre).map((cell) => wrapCell(cell, board)),
  );
}

/**
 * The first cell decides the whole stroke: starting on a cell that may be removed, it erases.
 * @param {State} state
 * @param {Cell} at
 */
export function beginStroke(state, at) {
  const { board } = state.mirror;
  if (!board || !canEdit(state)) return;
  const cell = wrapCell(at, board);
  const occupant = expectedAt(state, cell);
  const sketched = state.sketch.has(indexOf(board, cell));
  const sketching = sketched || isMatch(state) || (state.tool === "draw" && isRunning(state));
  const erase = sketching ? sketched : state.tool === "erase" || mayErase(state, occupant);
  if (!sketching && occupant && !mayErase(state, occupant)) {
    notify(state, `That cell is ${SPECIES[occupant].name}'s. You can only change your own.`);
  }
  state.stroke = { last: at, erase, sketching };
  paint(state, board, state.stroke, [at]);
}

/**
 * Pointer events skip cells when the hand is fast, so each one is joined to the last by a line.
 * @param {State} state
 * @param {Cell} to
 */
export function extendStroke(state, to) {
  const { stroke, mirror } = state;
  if (!stroke || !mirror.board) return;
  paint(state, mirror.board, stroke, line(stroke.last, to));
  stroke.last = to;
}

/** @param {State} state */
export function placeSketch(state) {
  if (!state.sketch.size || !canEdit(state)) return;
  queueShape(state, [...state.sketch.values()]);
  discardSketch(state);
}

/** @param {State} state */
export function discardSketch(state) {
  state.sketch.clear();
  state.stroke = null;
  state.redraw();
}

/**
 * @param {State} state
 * @param {Board} board
 * @param {Stroke} stroke
 * @param {Cell[]} path
 */
function paint(state, board, { erase, sketching }, path) {
  const cells = path.map((cell) => wrapCell(cell, board));
  if (!sketching) {
    queueCells(state, erase ? cells : cells.filter((cell) => !expectedAt(state, cell)), erase);
    return;
  }
  for (const cell of cells) {
    if (erase) state.sketch.delete(indexOf(board, cell));
    else if (state.sketch.size < MOST_CELLS) state.sketch.set(indexOf(board, cell), cell);
    else notify(state, `A sketch holds at most ${MOST_CELLS.toLocaleString("en")} cells.`);
  }
  state.redraw();
}

/**
 * @param {Board} board
 * @param {Cell} cell
 */
function indexOf(board, [x, y]) {
  return y * board.width + x;
}

// What pressing and dragging do with each tool. Nothing here touches the DOM.

/** @import { Board } from "../life/board.js" */
/** @import { Cell } from "../life/shapes.js" */
/** @import { State, Stroke } from "./state.js" */
import { centreOn, extent, line, wrapCell } from "../life/shapes.js";
import { SPECIES } from "../life/species.js";
import { createDeed } from "./deeds.js";
import { expectedAt, MOST_CELLS, mayErase, queueCells, queueShape } from "./edits.js";
import { canEdit, isMatch, isRunning, notify, stampsOf } from "./state.js";

/**
 * @param {State} state
 * @param {string} tool
 */
export function pickTool(state, tool) {
  state.tool = tool;
  state.held = stampsOf(state).find((stamp) => stamp.id === tool)?.cells ?? null;
  state.stroke = state.selection = state.delivery = null;
  state.redraw();
}

/**
 * @param {State} state
 * @param {(shape: Cell[]) => Cell[]} turn
 */
export function turnStamp(state, turn) {
  if (!state.held) return;
  const turned = turn(state.held);
  const problem = misfit(state, extent(turned));
  if (problem) notify(state, `Turned, it would be ${problem}.`);
  else state.held = turned;
  state.redraw();
}

/**
 * Both sizes if a shape is larger than the board, where it would wrap on to itself. Otherwise "".
 * @param {State} state
 * @param {{width: number, height: number}} size
 */
export function misfit({ mirror: { board } }, { width, height }) {
  if (!board || (width <= board.width && height <= board.height)) return "";
  return `${width} × ${height}, and this board is ${board.width} × ${board.height}`;
}

/**
 * @param {State} state
 * @param {Cell} centre
 */
export function placeStamp(state, centre) {
  const { board } = state.mirror;
  if (!board || !state.held || !canEdit(state)) return;
  state.delivery = null;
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
  if (state.tool === "select") {
    state.selection = { from: at, to: at };
    state.stroke = { last: at, erase: false, sketching: false, deed: createDeed() };
    return;
  }
  if (!board || !canEdit(state)) return;
  const cell = wrapCell(at, board);
  const occupant = expectedAt(state, cell);
  const sketched = state.sketch.has(indexOf(board, cell));
  const sketching = sketched || isMatch(state) || (state.tool === "draw" && isRunning(state));
  const erase = sketching ? sketched : state.tool === "erase" || mayErase(state, occupant);
  if (!sketching && occupant && !mayErase(state, occupant)) {
    notify(state, `That cell is ${SPECIES[occupant].name}'s. You can only change your own.`);
  }
  state.stroke = { last: at, erase, sketching, deed: createDeed() };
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
  if (state.selection) state.selection = { from: state.selection.from, to };
  else paint(state, mirror.board, stroke, line(stroke.last, to));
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
function paint(state, board, { erase, sketching, deed }, path) {
  const cells = path.map((cell) => wrapCell(cell, board));
  if (!sketching) {
    const wanted = erase ? cells : cells.filter((cell) => !expectedAt(state, cell));
    queueCells(state, wanted, erase, deed);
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

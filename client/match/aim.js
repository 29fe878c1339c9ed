// The shape that the visitor is about to place, and what stands in its way.

/** @import { Cell } from "../life/shapes.js" */
/** @import { Tag } from "../net/messages.js" */
/** @import { State } from "../room/state.js" */
import { cellAt } from "../life/board.js";
import { centreOn, wrapCell } from "../life/shapes.js";
import { canEdit, isRunning, OUT_OF_REACH, stampsOf } from "../room/state.js";
import { matchRoom, priceOf, secondsUntil } from "./figures.js";
import { isWithin } from "./reach.js";

const QUOTE_DELAY_MS = 150;

/**
 * @typedef {object} Aim
 * @property {Cell[]} cells Wrapped onto the board.
 * @property {Cell} anchor Where its label points.
 * @property {Cell[]} beyond Those of its cells that are out of reach.
 * @property {string} obstacle Why it cannot be placed now, or "".
 */

/**
 * The server's price for the sketch.
 * @typedef {object} Quote
 * @property {string} shape The sketch that it is for.
 * @property {Tag | null} tag Null until the answer comes.
 * @property {number} [timer]
 */

/**
 * The stamp under the pointer, or else the sketch.
 * @param {State} state
 * @param {Int32Array | null} reach
 * @param {Quote} quote
 * @returns {Aim | null}
 */
export function aimOf(state, reach, quote) {
  const { held, hover, sketch } = state;
  const { board } = state.mirror;
  if (!board || !reach || !canEdit(state)) return null;
  const stamping = held && hover;
  const shape = stamping ? centreOn(held, hover) : [...sketch.values()];
  if (!shape.length) return null;
  const { prices } = matchRoom(state);
  const cells = shape.map((cell) => wrapCell(cell, board));
  const beyond = cells.filter((cell) => !isWithin(board, reach, cell));
  const tag = stamping ? stampsOf(state).find(({ id }) => id === state.tool) : quote.tag;
  const skipped = cells.filter(([x, y]) => cellAt(board, x, y)).length;
  const cost = Math.max(prices.minimum, (tag ? priceOf(state, tag) : cells.length) - skipped);
  const obstacle = beyond.length ? OUT_OF_REACH : delay(state, cost);
  return { cells, anchor: stamping ? hover : cells[cells.length - 1], beyond, obstacle };
}

/**
 * Asks for the sketch's price once the hand has paused.
 * @param {State} state
 * @param {Quote} quote
 */
export function followSketch(state, quote) {
  const shape = [...state.sketch.keys()].join();
  if (shape === quote.shape) return;
  clearTimeout(quote.timer);
  Object.assign(quote, { shape, tag: null });
  if (!shape) return;
  quote.timer = setTimeout(async () => {
    const reply = await state.request({ type: "quote", cells: [...state.sketch.values()] });
    if (reply.type === "ok" && quote.shape === shape) quote.tag = reply;
    state.redraw();
  }, QUOTE_DELAY_MS);
}

/**
 * @param {State} state
 * @param {number} cost
 */
function delay(state, cost) {
  const { max } = matchRoom(state).energy;
  if (!isRunning(state)) return "Wait for the start";
  if (cost > max) return `Costs ${cost} energy, and you can hold only ${max}`;
  const seconds = secondsUntil(state, cost);
  if (!Number.isFinite(seconds)) return `Costs ${cost} energy, and time runs out first`;
  if (state.status?.waiting && seconds) return `Costs ${cost} energy: start with a cheaper shape`;
  return seconds ? `Energy ready in ${seconds} s` : "";
}

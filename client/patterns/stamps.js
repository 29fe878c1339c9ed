// Stamps from outside the bar, and the visitor's own, which stay in their browser.

/** @import { Cell } from "../life/shapes.js" */
/** @import { Tag } from "../net/messages.js" */
/** @import { State } from "../room/state.js" */
import { extent } from "../life/shapes.js";
import { recall, remember } from "../page/storage.js";
import { counted } from "../page/words.js";
import { MOST_CELLS } from "../room/edits.js";
import { isMatch } from "../room/state.js";
import { misfit, pickTool } from "../room/tools.js";

const MOST_KEPT = 24;

/** @typedef {{name: string, cells: Cell[], tag?: Tag}} Shape */

/**
 * Why a pattern cannot be a stamp in this room, or "".
 * @param {State} state
 * @param {{width: number, height: number}} size
 * @param {number} count Its cells.
 */
export function stampProblem(state, size, count) {
  const sizes = misfit(state, size);
  if (sizes) return `It is ${sizes}.`;
  if (count <= MOST_CELLS) return "";
  return `It has ${counted(count, "cell")}, and a stamp holds at most ${MOST_CELLS.toLocaleString("en")}.`;
}

/**
 * What the cells cost in a match. A sandbox has no prices.
 * @param {State} state
 * @param {Cell[]} cells
 */
export async function quote(state, cells) {
  if (!isMatch(state)) return undefined;
  const reply = await state.request({ type: "quote", cells });
  if (reply.type === "error") throw new Error(reply.message);
  return reply;
}

/**
 * Puts a shape in the bar's last place, and under the pointer.
 * @param {State} state
 * @param {Shape} shape
 */
export function hold(state, { name, cells, tag }) {
  const { width, height } = extent(cells);
  state.extra = {
    id: "extra",
    name,
    hint: `${width} × ${height}`,
    cells,
    price: tag?.price,
    growth: tag?.growth,
  };
  pickTool(state, state.extra.id);
}

/**
 * The newest first. Anything in storage that is not a stamp is passed over.
 * @returns {Shape[]}
 */
export function ownStamps() {
  /** @param {unknown} cell */
  const isCell = (cell) =>
    Array.isArray(cell) && cell.length === 2 && cell.every((at) => at === (at & 1023));
  try {
    return JSON.parse(recall("localStorage", "stamps") ?? "[]").filter(
      (/** @type {Shape} */ { name, cells }) =>
        typeof name === "string" && cells?.length && cells.every(isCell),
    );
  } catch {
    return [];
  }
}

/** @param {Shape} shape */
export function keepStamp({ name, cells }) {
  save([{ name, cells }, ...allBut(cells)].slice(0, MOST_KEPT));
}

/** @param {Shape} shape */
export function forgetStamp({ cells }) {
  save(allBut(cells));
}

/** @param {Cell[]} cells */
function allBut(cells) {
  return ownStamps().filter((stamp) => String(stamp.cells) !== String(cells));
}

/** @param {Shape[]} stamps */
function save(stamps) {
  remember("localStorage", "stamps", JSON.stringify(stamps));
}

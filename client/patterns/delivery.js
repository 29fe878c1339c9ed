// A pasted, dropped or picked file, on its way to being a stamp or the whole board.

/** @import { Cell } from "../life/shapes.js" */
/** @import { Pattern } from "../net/messages.js" */
/** @import { State } from "../room/state.js" */
import { RULES } from "../life/rules.js";
import { matchRoom, priceOf } from "../match/figures.js";
import { loadBoard, parsePattern } from "../net/api.js";
import { counted } from "../page/words.js";
import { canEdit, hostsSandbox, isMatch, notify } from "../room/state.js";
import { misfit, pickTool } from "../room/tools.js";
import { hold, keepStamp, quote, stampProblem } from "./stamps.js";

const MOST_BYTES = 2 * 1024 * 1024;
const LONGEST_NAME = 60;

/**
 * Rejects with the reason if the visitor can use it neither as a stamp nor as the board.
 * @param {State} state
 * @param {Blob} file
 */
export async function deliver(state, file) {
  if (!state.mirror.board) throw new Error("The room has not loaded yet.");
  if (file.size > MOST_BYTES) throw new Error("A pattern file may be at most 2 MB.");
  const pattern = await parsePattern(file);
  const name = nameOf(pattern, file);
  const problem = stampProblem(state, pattern, pattern.cells.length);
  const loadable = hostsSandbox(state) && !misfit(state, pattern);
  if (problem && !loadable) throw new Error(problem);

  const size = `${pattern.width} × ${pattern.height}`;
  let detail = `${size}. ${problem}`;
  if (!problem) {
    const cells = pattern.cells.map(([x, y]) => /** @type {Cell} */ ([x, y]));
    const tag = await quote(state, cells);
    const price = tag && priceOf(state, tag);
    keepStamp({ name, cells });
    hold(state, { name, cells, tag });
    const cost = price === undefined ? "" : `, ${price} energy`;
    detail = [
      `${size}, ${counted(cells.length, "cell")}${cost}.`,
      ...caveats(state, pattern, tag?.price),
    ].join(" ");
  }
  state.delivery = { title: name, detail, file: loadable ? file : null };
  state.redraw();
}

/**
 * Replaces the board with the file that was last brought in.
 * @param {State} state
 */
export async function loadDelivery(state) {
  const { delivery, room, hostKey } = state;
  if (!delivery?.file || !room || !hostKey) return;
  const { rule } = await loadBoard(state.id, hostKey, delivery.file);
  pickTool(state, "draw");
  if (rule && rule !== room.rule) {
    const detail = `was made for the ${RULES[rule].name} rule. This room runs ${RULES[room.rule].name}, so it may go differently where species meet.`;
    state.delivery = { title: delivery.title, detail, file: null };
  } else {
    notify(state, `${delivery.title} is now the board.`);
  }
}

/**
 * @param {Pattern} pattern
 * @param {Blob} file
 */
function nameOf(pattern, file) {
  const stem = file instanceof File ? file.name.replace(/\.\w+$/, "") : "";
  return [...(pattern.name || stem || "Pasted pattern")].slice(0, LONGEST_NAME).join("");
}

/**
 * @param {State} state
 * @param {Pattern} pattern
 * @param {number} [price]
 */
function* caveats(state, { cells }, price = 0) {
  const species = new Set(cells.map((cell) => cell[2])).size;
  if (species > 1) yield `It has ${species} species, and a stamp is placed all in yours.`;
  const most = isMatch(state) ? matchRoom(state).energy.max : price;
  if (price > most) yield `You can never hold more than ${most} energy.`;
  if (!canEdit(state)) yield "It is kept in your library for when you can place it.";
}

// Edits on their way to the server. Each shows as pending until its answer, which follows the
// frame that shows its effect, so a placed cell never blinks.

/** @import { Cell } from "../life/shapes.js" */
/** @import { Deed } from "./deeds.js" */
/** @import { Edit, State } from "./state.js" */
import { cellAt } from "../life/board.js";
import { createDeed, record } from "./deeds.js";
import { attempt, drawingSpecies, hostsSandbox, notify } from "./state.js";

export const MOST_CELLS = 4096;

/** 25 commands a second leaves most of the server's 60 for everything else. */
const REST_MS = 40;

/**
 * Queues cells, joining them to the last waiting edit where they are alike.
 * @param {State} state
 * @param {Cell[]} cells
 * @param {boolean} erase
 * @param {Deed} [deed]
 * @param {number} [species]
 */
export function queueCells(
  state,
  cells,
  erase,
  deed = createDeed(),
  species = drawingSpecies(state),
) {
  for (const cell of cells) {
    const last = state.unsent.at(-1);
    const alike = last?.deed === deed && last.erase === erase && last.species === species;
    if (alike && last.cells.length < MOST_CELLS) {
      last.cells.push(cell);
    } else {
      state.unsent.push({ cells: [cell], species, erase, deed });
    }
  }
  flush(state);
}

/**
 * Queues a shape as one command, so that it lands in one generation.
 * @param {State} state
 * @param {Cell[]} cells
 */
export function queueShape(state, cells) {
  state.unsent.push({ cells, species: drawingSpecies(state), erase: false, deed: createDeed() });
  flush(state);
}

/**
 * What a cell will hold once the pending edits land, so that a quick second click undoes the first.
 * @param {State} state
 * @param {Cell} cell
 */
export function expectedAt(state, [x, y]) {
  let expected = state.mirror.board ? cellAt(state.mirror.board, x, y) : 0;
  for (const { cells, species, erase } of [...state.sent, ...state.unsent]) {
    if (!cells.some((cell) => cell[0] === x && cell[1] === y)) continue;
    if (!erase) expected ||= species;
    else if (mayErase(state, expected)) expected = 0;
  }
  return expected;
}

/**
 * @param {State} state
 * @param {number} occupant
 */
export function mayErase(state, occupant) {
  return occupant > 0 && (hostsSandbox(state) || occupant === state.species);
}

/** @param {State} state */
function flush(state) {
  state.redraw();
  const edit = state.resting ? undefined : state.unsent.shift();
  if (!edit) return;
  state.resting = true;
  setTimeout(() => {
    state.resting = false;
    flush(state);
  }, REST_MS);
  send(state, edit);
}

/**
 * @param {State} state
 * @param {Edit} edit
 */
async function send(state, edit) {
  const { cells, species, erase, deed } = edit;
  // A host who names no species erases them all.
  const named = !erase || deed.reverses !== null;
  const asHost = hostsSandbox(state) && { host_token: state.hostKey, ...(named && { species }) };
  state.sent.push(edit);
  const reply = await attempt(state, { type: "place", cells, erase, ...asHost });
  state.sent.splice(state.sent.indexOf(edit), 1);
  if (reply.type === "ok" && reply.placed) record(state, edit);
  if (reply.type === "ok" && reply.cost) {
    state.placements++;
    state.landing = { cell: cells[cells.length >> 1], cost: reply.cost };
    const { energy = 0, last_growth } = reply;
    state.receipt = { energy, last_growth, generation: state.mirror.generation };
  }
  if (reply.type === "ok" && reply.placed === 0 && !erase) {
    notify(state, "Nothing was placed: those cells are already alive.");
  }
}

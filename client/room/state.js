/** @import { Cell } from "../life/shapes.js" */
/** @import { Mirror } from "../net/frames.js" */
/** @import { Condition } from "../net/link.js" */
/** @import { Command, Reply, RoomMessage, Seat, Stamp, Status } from "../net/messages.js" */
/** @import { Sample } from "../view/graph.js" */
/** @import { Deed } from "./deeds.js" */
import { census } from "../life/board.js";
import { createMirror } from "../net/frames.js";

const GRAPH_GENERATIONS = 400;
/** The server names the cell, which helps a bot's author and not a player. */
export const OUT_OF_REACH = "Out of reach: stay inside your outline";

/**
 * Cells to place or erase that the server has not yet answered.
 * @typedef {object} Edit
 * @property {Cell[]} cells
 * @property {number} species
 * @property {boolean} erase
 * @property {Deed} deed What it is a part of.
 */

/**
 * @typedef {object} Stroke
 * @property {Cell} last Where the pointer was, not wrapped.
 * @property {boolean} erase
 * @property {boolean} sketching It changes the sketch, not the board.
 * @property {Deed} deed
 */

/**
 * What came of bringing in a pattern.
 * @typedef {object} Delivery
 * @property {string} title
 * @property {string} detail
 * @property {Blob | null} file Set when the visitor may load it as the whole board.
 */

/** @typedef {Pick<State, "population" | "ground"> & {mirror: Pick<Mirror, "board">}} Tally */

/**
 * Everything that the room's page shows.
 * @typedef {object} State
 * @property {string} id
 * @property {boolean} watchOnly The page was opened by a watch-only link.
 * @property {string} name The visitor's.
 * @property {string | null} hostKey Set when the visitor is the host.
 * @property {Condition} condition The link's.
 * @property {string} reason Why the server hung up, if it said.
 * @property {number} connection Goes up with each change of condition.
 * @property {RoomMessage | null} room Its settings and stamps.
 * @property {Status | null} status Its phase and seats.
 * @property {Mirror} mirror Its board.
 * @property {boolean} counted The next three fields agree with the board.
 * @property {number[]} population Live cells, species 1 first.
 * @property {number[]} ground Ground held, species 1 first.
 * @property {Sample[]} history Recent populations. Replaced, never changed in place.
 * @property {number} species The visitor's seat, or 0.
 * @property {boolean} seating It is not yet known whether this connection gets a seat.
 * @property {boolean} unseated The host freed the visitor's seat, and they have not sat down since.
 * @property {number} brush The species that the host picked to draw with, or 0.
 * @property {string} tool "draw", "erase", "select" or a stamp's id.
 * @property {Stamp | null} extra The last stamp taken from the library or a file.
 * @property {Delivery | null} delivery Shown until the visitor moves on.
 * @property {{from: Cell, to: Cell} | null} selection Opposite corners, not wrapped.
 * @property {Record<"undo" | "redo", Deed[]>} deeds What each would reverse, the latest last.
 * @property {Cell[] | null} held The stamp as it is now turned, if the tool is one.
 * @property {Cell | null} hover The cell that is aimed at.
 * @property {boolean} parked Keys or a finger put the aim there, so it stays until they move it.
 * @property {Stroke | null} stroke The drag in progress.
 * @property {Map<number, Cell>} sketch Cells drawn while running, to be placed together, by index.
 * @property {Edit[]} unsent Edits waiting for their turn under the rate limit.
 * @property {Edit[]} sent Edits waiting for their answer.
 * @property {boolean} resting An edit was sent too recently for another to go.
 * @property {number} placements How many shapes the visitor has paid for on this page.
 * @property {{cell: Cell, cost: number} | null} landing The last of them.
 * @property {{energy: number, last_growth?: number, generation: number} | null} receipt What it
 *   left, until the next status.
 * @property {{text: string} | null} notice A passing message. A new object shows it anew.
 * @property {(command: Command) => Promise<Reply>} request Sends a command to the room.
 * @property {() => void} redraw Asks for the page to be redrawn at the next animation frame.
 */

/**
 * @param {Pick<State, "id" | "watchOnly" | "name" | "hostKey" | "request" | "redraw">} given
 * @returns {State}
 */
export function createState(given) {
  return {
    ...given,
    condition: "connecting",
    reason: "",
    connection: 0,
    room: null,
    status: null,
    mirror: createMirror(),
    counted: true,
    population: [0, 0, 0, 0],
    ground: [0, 0, 0, 0],
    history: [],
    species: 0,
    seating: true,
    unseated: false,
    brush: 0,
    tool: "draw",
    extra: null,
    delivery: null,
    selection: null,
    deeds: { undo: [], redo: [] },
    held: null,
    hover: null,
    parked: false,
    stroke: null,
    sketch: new Map(),
    unsent: [],
    sent: [],
    resting: false,
    placements: 0,
    landing: null,
    receipt: null,
    notice: null,
  };
}

/** @param {State} state */
export function isRunning(state) {
  return state.status?.phase === "running";
}

/** @param {State} state */
export function isMatch(state) {
  return state.room?.mode === "match";
}

/**
 * In a match, a host has no more power over the board than anyone else.
 * @param {State} state
 */
export function hostsSandbox(state) {
  return state.hostKey !== null && state.room?.mode === "sandbox";
}

/**
 * Whether the visitor may start a match, or call its rematch.
 * @param {State} state
 */
export function mayStart(state) {
  return state.species > 0 || state.hostKey !== null;
}

/**
 * A lock does not keep out the host.
 * @param {State} state
 * @param {Seat} seat
 */
export function mayTake(state, seat) {
  return seat.open || Boolean(state.hostKey && state.status?.locked && !seat.held);
}

/**
 * The species that the visitor draws with, or 0. A host needs no seat to draw.
 * @param {State} state
 */
export function drawingSpecies(state) {
  return hostsSandbox(state) ? state.brush || state.species || 1 : state.species;
}

/**
 * The stamps on the bar.
 * @param {State} state
 */
export function stampsOf({ room, extra }) {
  return [...(room?.stamps ?? []), ...(extra ? [extra] : [])];
}

/** @param {State} state */
export function canEdit(state) {
  if (state.status?.phase === "finished") return false;
  return state.condition === "open" && state.mirror.board !== null && drawingSpecies(state) > 0;
}

/** @param {State} state */
export function canAim(state) {
  return canEdit(state) || state.tool === "select";
}

/** @param {State} state */
export function totalPopulation(state) {
  return state.population.reduce((total, count) => total + count);
}

/**
 * @param {Tally} tally
 * @param {number} species
 */
export function groundShare({ ground, mirror: { board } }, species) {
  return `${(board ? (100 * ground[species - 1]) / (board.width * board.height) : 0).toFixed(1)}%`;
}

/**
 * 1 for the most ground. Equal ground shares a place.
 * @param {Tally} tally
 * @param {number} species
 */
export function placeOf({ ground }, species) {
  return 1 + ground.filter((held) => held > ground[species - 1]).length;
}

/**
 * Counts the board. This runs when drawing, not for each frame, so a hidden tab is spared it.
 * @param {State} state
 */
export function recount(state) {
  const { board, generation } = state.mirror;
  if (state.counted || !board) return;
  state.counted = true;
  state.population = census(board.cells);
  state.ground = census(board.ground);
  if (isMatch(state)) return;
  const recent = state.history.filter(
    (sample) =>
      sample.generation < generation && sample.generation >= generation - GRAPH_GENERATIONS,
  );
  state.history = [...recent, { generation, counts: state.population }];
}

/**
 * @param {State} state
 * @param {string} text
 */
export function notify(state, text) {
  state.notice = { text };
  state.redraw();
}

/**
 * Sends a command, and tells the visitor why if it is refused.
 * @param {State} state
 * @param {Command} command
 */
export async function attempt(state, command) {
  const reply = await state.request(command);
  if (reply.type === "error") {
    notify(state, reply.code === "out_of_reach" ? OUT_OF_REACH : reply.message);
  }
  state.redraw();
  return reply;
}

/**
 * One of the room's controls, with the host's key if the visitor has it.
 * @param {State} state
 * @param {string} action
 * @param {Record<string, number>} [details]
 */
export function control(state, action, details) {
  return attempt(state, {
    type: "control",
    action,
    host_token: state.hostKey ?? undefined,
    ...details,
  });
}

// Writes `state.seat`: who the visitor is in this room.
// A seat's token lives in the tab's storage, so that two tabs are two players. A copy in the
// browser's storage lets a new tab recover the seat of one that was closed.

/** @import { Reply } from "../net/messages.js" */
/** @import { SeatSlice, State } from "./state.js" */
import { NUMBERS, SPECIES, speciesLabel } from "../life/species.js";
import { recall, remember } from "../page/storage.js";
import { saveHostKey, saveVisitorName } from "../page/visitor.js";
import { attempt, notify } from "./notices.js";
import { isMatch, mayTake } from "./state.js";
import { discardSketch } from "./tools.js";

/** Stored in place of a token when the visitor chose to watch. */
const STANDING = "standing";
const PASSING_TROUBLES = ["unavailable", "unconfirmed"];
const JOIN_RETRY_MS = 700;

/**
 * Takes this tab's seat back, or any free one. Call it on each connection's first status.
 * @param {State} state
 */
export async function claimSeat(state) {
  const saved = recall("sessionStorage", `seat:${state.id}`);
  if (!state.watchOnly && saved !== STANDING) {
    const token = saved ?? abandonedToken(state);
    const reply = await join(state, { token });
    if (!reply) return;
    if (reply.type === "ok") {
      sit(state, reply);
    } else if (reply.code === "room_full") {
      own(state).species = 0;
      remember("sessionStorage", `seat:${state.id}`, null);
    } else {
      own(state).species = 0;
      notify(state, reply.message);
    }
  }
  own(state).seating = false;
  state.redraw();
}

/**
 * @param {State} state
 * @param {number} [species] Any free seat if left out.
 */
export async function takeSeat(state, species) {
  const reply = await join(state, { species });
  if (!reply) return;
  if (reply.type === "ok") sit(state, reply);
  else notify(state, reply.message);
  own(state).seating = false;
  state.redraw();
}

/**
 * Asks until the room can answer.
 * @param {State} state
 * @param {{species?: number, token?: string}} wish
 * @returns {Promise<Reply | null>} Null if the connection was lost meanwhile.
 */
async function join(state, wish) {
  const { connection } = state.server;
  const { name, hostKey } = state.seat;
  const command = { type: "join", name, host_token: hostKey ?? undefined, ...wish };
  let unsure = false;
  while (state.server.condition === "open" && state.server.connection === connection) {
    const reply = await state.request(command);
    if (reply.type === "ok") return reply;
    if (reply.code === "offline") break;
    if (unsure && reply.code === "already_seated") {
      // An earlier try did land, and its answer was lost. Only a new join gives a new token.
      const species = speciesOf(state, wish.token);
      if (species) return { type: "ok", species, token: wish.token };
      await state.request({ type: "leave" });
    } else if (!PASSING_TROUBLES.includes(reply.code)) {
      return reply;
    }
    unsure ||= reply.code === "unconfirmed";
    own(state).seating = true;
    state.redraw();
    await new Promise((resolve) => setTimeout(resolve, JOIN_RETRY_MS));
  }
  return null;
}

/**
 * The species that this browser holds by a token, if that seat is still in the visitor's name.
 * @param {State} state
 * @param {string | undefined} token
 */
function speciesOf({ id, seat: { name }, server: { status } }, token) {
  return NUMBERS.find(
    (species) =>
      recall("localStorage", `seat:${id}:${species}`) === token &&
      status?.seats[species - 1].name === name,
  );
}

/** @param {State} state */
export async function leaveSeat(state) {
  const reply = await attempt(state, { type: "leave" });
  if (reply.type === "ok") spectate(state);
}

/**
 * Makes this tab a spectator, also after a refresh.
 * @param {State} state
 */
export function spectate(state) {
  own(state).species = 0;
  discardSketch(state);
  remember("sessionStorage", `seat:${state.id}`, STANDING);
}

/**
 * Rejects with the server's reason if it refuses the name.
 * @param {State} state
 * @param {string} name
 */
export async function rename(state, name) {
  if (!name) throw new Error("A name needs at least one character.");
  if (state.seat.species) {
    const reply = await state.request({ type: "rename", name });
    if (reply.type === "error") throw new Error(reply.message);
  }
  own(state).name = name;
  saveVisitorName(name);
  state.redraw();
}

/**
 * @param {State} state
 * @param {{species?: number, token?: string}} seat
 */
function sit(state, { species = 0, token = "" }) {
  if (state.seat.species && state.seat.species !== species) {
    notify(
      state,
      `Your seat was given up while you were away. You are now ${SPECIES[species].name}.`,
    );
  } else if (
    !state.seat.species &&
    state.server.mirror.board?.cells.some((plane) => plane.some(Boolean))
  ) {
    // On an empty board, the hint across it says this.
    const next = isMatch(state)
      ? "Paint the most ground to win."
      : "Pick a stamp or draw on the board.";
    notify(state, `You are ${speciesLabel(species)}. ${next}`);
  }
  own(state).species = species;
  own(state).unseated = false;
  remember("sessionStorage", `seat:${state.id}`, token);
  remember("localStorage", `seat:${state.id}:${species}`, token);
}

/**
 * The token of a seat that is being held for this browser, if there is one.
 * @param {State} state
 */
function abandonedToken(state) {
  const held = state.server.status?.seats.filter((seat) => seat.away) ?? [];
  const tokens = held.map((seat) => recall("localStorage", `seat:${state.id}:${seat.species}`));
  return tokens.find(Boolean) ?? undefined;
}

/** @param {State} state */
export function expectSeat(state) {
  own(state).seating = true;
}

/** @param {State} state */
export function loseSeat(state) {
  spectate(state);
  own(state).unseated = true;
  notify(state, "The host freed your seat. You are now watching.");
}

/**
 * @param {State} state
 * @param {string} key
 */
export function becomeHost(state, key) {
  saveHostKey(state.id, key);
  own(state).hostKey = key;
  state.redraw();
}

/**
 * Why the visitor has no seat, or null if they have one or may be about to.
 * @param {State} state
 * @returns {{text: string, offer: boolean} | null}
 */
export function spectatorNote(state) {
  if (state.watchOnly) return { text: "This is a watch-only link.", offer: false };
  if (state.seat.species || state.seat.seating || !state.server.status) return null;
  const { seats, locked } = state.server.status;
  const offer = seats.some((seat) => mayTake(state, seat));
  if (state.seat.unseated) return { text: "The host freed your seat.", offer };
  if (offer) return { text: "A seat is free.", offer };
  if (locked) return { text: "The host has locked the seats.", offer };
  const text = seats.some((seat) => seat.kind === "bot" && !seat.held)
    ? "The bots keep their seats for now. You will be offered one when it frees."
    : "All four seats are taken. You will be offered one when it frees.";
  return { text, offer: false };
}

/**
 * The slice that this module alone may write.
 * @param {State} state
 */
function own(state) {
  return /** @type {SeatSlice} */ (state.seat);
}

// A seat's token lives in the tab's storage, so that two tabs are two players. A copy in the
// browser's storage lets a new tab recover the seat of one that was closed.

/** @import { Reply } from "../net/messages.js" */
/** @import { State } from "./state.js" */
import { NUMBERS, SPECIES, speciesLabel } from "../life/species.js";
import { recall, remember } from "../page/storage.js";
import { saveVisitorName } from "../page/visitor.js";
import { attempt, isMatch, notify, recount, totalPopulation } from "./state.js";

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
      state.species = 0;
      remember("sessionStorage", `seat:${state.id}`, null);
    } else {
      state.species = 0;
      notify(state, reply.message);
    }
  }
  state.seating = false;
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
  state.seating = false;
  state.redraw();
}

/**
 * Asks until the room can answer.
 * @param {State} state
 * @param {{species?: number, token?: string}} wish
 * @returns {Promise<Reply | null>} Null if the connection was lost meanwhile.
 */
async function join(state, wish) {
  const { connection, name, hostKey } = state;
  const command = { type: "join", name, host_token: hostKey ?? undefined, ...wish };
  let unsure = false;
  while (state.condition === "open" && state.connection === connection) {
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
    state.seating = true;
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
function speciesOf({ id, name, status }, token) {
  return NUMBERS.find(
    (species) =>
      recall("localStorage", `seat:${id}:${species}`) === token &&
      status?.seats[species - 1].name === name,
  );
}

/** @param {State} state */
export async function leaveSeat(state) {
  const reply = await attempt(state, { type: "leave" });
  if (reply.type === "ok") stand(state);
}

/**
 * Makes this tab a spectator, also after a refresh.
 * @param {State} state
 */
export function stand(state) {
  state.species = 0;
  state.sketch.clear();
  remember("sessionStorage", `seat:${state.id}`, STANDING);
}

/**
 * Rejects with the server's reason if it refuses the name.
 * @param {State} state
 * @param {string} name
 */
export async function rename(state, name) {
  if (!name) throw new Error("A name needs at least one character.");
  if (state.species) {
    const reply = await state.request({ type: "rename", name });
    if (reply.type === "error") throw new Error(reply.message);
  }
  state.name = name;
  saveVisitorName(name);
  state.redraw();
}

/**
 * @param {State} state
 * @param {{species?: number, token?: string}} seat
 */
function sit(state, { species = 0, token = "" }) {
  recount(state);
  if (state.species && state.species !== species) {
    notify(
      state,
      `Your seat was given up while you were away. You are now ${SPECIES[species].name}.`,
    );
  } else if (!state.species && totalPopulation(state)) {
    // On an empty board, the hint across it says this.
    const next = isMatch(state)
      ? "Paint the most ground to win."
      : "Pick a stamp or draw on the board.";
    notify(state, `You are ${speciesLabel(species)}. ${next}`);
  }
  state.species = species;
  state.unseated = false;
  remember("sessionStorage", `seat:${state.id}`, token);
  remember("localStorage", `seat:${state.id}:${species}`, token);
}

/**
 * The token of a seat that is being held for this browser, if there is one.
 * @param {State} state
 */
function abandonedToken(state) {
  const held = state.status?.seats.filter((seat) => seat.away) ?? [];
  const tokens = held.map((seat) => recall("localStorage", `seat:${state.id}:${seat.species}`));
  return tokens.find(Boolean) ?? undefined;
}

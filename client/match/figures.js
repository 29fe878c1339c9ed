// A match's time, energy and lead, worked out from the last status and the frames since.

/** @import { MatchRoom, Tag } from "../net/messages.js" */
/** @import { State } from "../room/state.js" */

/** A lead changes hands only by this share of the board, or a close race would be all changes. */
const CLEAR_LEAD = 0.003;

/** @param {State} state */
export function matchRoom(state) {
  return /** @type {MatchRoom} */ (state.room);
}

/** @param {State} state */
export function generationsLeft(state) {
  return matchRoom(state).generations - state.mirror.generation;
}

/**
 * How long so many generations take, in whole seconds.
 * @param {State} state
 * @param {number} generations
 */
export function secondsFor(state, generations) {
  return Math.ceil((generations * matchRoom(state).tick_ms) / 1000);
}

/** @param {number} seconds */
export function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * The visitor's energy. No status follows a placement, so its receipt stands in until the next.
 * @param {State} state
 */
export function energyOf(state) {
  const { status, receipt, species } = state;
  if (!status || !species) return 0;
  const { gain, max } = matchRoom(state).energy;
  const known = receipt ?? {
    energy: status.seats[species - 1].energy,
    generation: status.generation,
  };
  const gained = gain * Math.max(0, state.mirror.generation - known.generation);
  return Math.min(max, Math.round((known.energy + gained) * 100) / 100);
}

/**
 * Whether a shape would cost extra, for having the growth charge of the visitor's last one.
 * @param {State} state
 * @param {Tag} tag
 */
export function isRepeat({ receipt, status, species }, { growth }) {
  return growth !== undefined && growth === (receipt ?? status?.seats[species - 1])?.last_growth;
}

/**
 * What a shape would cost the visitor now.
 * @param {State} state
 * @param {Tag} tag
 */
export function priceOf(state, tag) {
  return (tag.price ?? 0) + (isRepeat(state, tag) ? matchRoom(state).prices.repeat : 0);
}

/**
 * Seconds until the visitor can pay: 0 if they can now, and Infinity if not before the end.
 * @param {State} state
 * @param {number} price
 */
export function secondsUntil(state, price) {
  const { gain, max } = matchRoom(state).energy;
  const generations = Math.max(0, Math.ceil((price - energyOf(state)) / gain - 1e-6));
  const never = price > max || generations > generationsLeft(state);
  return never ? Number.POSITIVE_INFINITY : secondsFor(state, generations);
}

/**
 * @param {number[]} ground
 * @param {number} leader Who led before, or 0.
 * @param {number} area
 */
export function leaderOf(ground, leader, area) {
  const most = Math.max(...ground);
  const rival = leader ? ground[leader - 1] : 0;
  return most - rival > CLEAR_LEAD * area ? ground.indexOf(most) + 1 : leader;
}

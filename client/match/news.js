// The short notices of a match: a new leader, a new player, the last seconds.

/** @import { State } from "../room/state.js" */
import { speciesLabel } from "../life/species.js";
import { isRunning } from "../room/state.js";
import { generationsLeft, leaderOf, matchRoom, secondsFor } from "./figures.js";

export const CLOSING_SECONDS = 30;
/** The lead means little in this first share of a match, and changes hands all the time. */
const OPENING = 0.08;
/** A close race would otherwise talk over everything else, above all in a screen reader. */
const LEAD_REST_SECONDS = 10;

/**
 * What has been told so far.
 * @typedef {object} News
 * @property {number} leader
 * @property {number} ledSince The generation at which that was told.
 * @property {boolean[] | null} people Which seats a person held, or null before the first look.
 * @property {boolean} closing
 */

/** @returns {News} */
export function createNews() {
  return { leader: 0, ledSince: 0, people: null, closing: false };
}

/**
 * The most pressing thing that has happened since the last call, if any.
 * @param {State} state
 * @param {News} news
 */
export function nextHeadline(state, news) {
  const { generations, width, height } = matchRoom(state);
  const seats = state.status?.seats ?? [];
  const before = { ...news };
  const underWay = isRunning(state) && state.mirror.generation > OPENING * generations;
  news.people = seats.map((seat) => seat.held);
  const { generation } = state.mirror;
  if (!underWay) news.leader = 0;
  else if (!news.leader || secondsFor(state, generation - news.ledSince) >= LEAD_REST_SECONDS) {
    news.leader = leaderOf(state.ground, news.leader, width * height);
  }
  if (news.leader !== before.leader) news.ledSince = generation;
  news.closing = isRunning(state) && secondsFor(state, generationsLeft(state)) <= CLOSING_SECONDS;
  if (!before.people || state.seating) return null;

  if (news.closing && !before.closing && secondsFor(state, generations) > CLOSING_SECONDS) {
    return `${CLOSING_SECONDS} seconds left!`;
  }
  const arrival = seats.find(
    ({ species }, at) => news.people?.[at] && !before.people?.[at] && species !== state.species,
  );
  if (arrival) return `${speciesLabel(arrival.species)} is now played by ${arrival.name}.`;
  if (!news.leader || news.leader === before.leader) return null;
  return news.leader === state.species
    ? "You take the lead!"
    : `${speciesLabel(news.leader)} takes the lead.`;
}

// The matches that this visitor has played, which only their browser knows.

import { recall, remember } from "./storage.js";

const MOST_KEPT = 12;

/**
 * @typedef {object} Outcome
 * @property {string} replay Its id.
 * @property {number} finished Milliseconds since 1970.
 * @property {number} species The visitor's.
 * @property {number} place
 * @property {string} share Of the ground.
 */

/** @returns {Outcome[]} The latest first. */
export function recentMatches() {
  try {
    return [...JSON.parse(recall("localStorage", "recent") ?? "[]")].filter(({ replay }) => replay);
  } catch {
    return [];
  }
}

/** @param {Outcome} outcome */
export function saveMatch(outcome) {
  const others = recentMatches().filter(({ replay }) => replay !== outcome.replay);
  remember("localStorage", "recent", JSON.stringify([outcome, ...others].slice(0, MOST_KEPT)));
}

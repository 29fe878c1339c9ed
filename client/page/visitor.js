// What this browser keeps about its visitor. Nothing here asks the server.

import { roomPath } from "../net/addresses.js";
import { keysStartingWith, recall, recallJson, remember } from "./storage.js";

/**
 * @typedef {object} SavedPlayer
 * @property {string} id
 * @property {string} key
 * @property {string} name As the server last had it. If the visitor's differs, theirs is newer.
 */

/** The version of a saved player. Format 1 had none. */
const FORMAT = 2;
const SEAT_KEYS = /^(seat|player-seat|last-seat):|^rated-match$/;
/** Forgetting spares only these, so that it also erases any key that is added later. */
const IMPERSONAL_KEYS = /^(calm$|stamps$|other-player:)/;

import { isVisible } from "./printable.js";

const MOODS = "Bold Bright Calm Clever Eager Gentle Jolly Keen Lucky Merry Nimble Swift".split(" ");
const ANIMALS = "Badger Crane Finch Fox Gecko Heron Koala Lynx Newt Puffin Seal Wren".split(" ");

/** @returns {SavedPlayer | null} */
export function savedPlayer() {
  const saved = recallJson("localStorage", "player");
  return saved?.id && saved.key ? saved : null;
}

/** @param {SavedPlayer} player */
export function savePlayer(player) {
  remember("localStorage", "player", JSON.stringify({ format: FORMAT, ...player }));
}

/**
 * Call it only when the server has answered `no_such_player` to this key.
 * @param {string} key
 */
export function dropPlayer(key) {
  if (savedPlayer()?.key === key) remember("localStorage", "player", null);
  remember("localStorage", `other-player:${key}`, null);
}

/**
 * The players that this browser has switched away from.
 * @returns {SavedPlayer[]}
 */
export function otherPlayers() {
  return keysStartingWith("localStorage", "other-player:")
    .map((key) => recallJson("localStorage", key))
    .filter(Boolean);
}

/**
 * Plays as this player from now on. The browser may hold the only copy of the old player's key, so
 * it keeps that too.
 * @param {SavedPlayer} player
 */
export function switchPlayer(player) {
  const old = savedPlayer();
  if (old) {
    remember("localStorage", `other-player:${old.key}`, JSON.stringify(old));
    // A seat's token would outrank the new player's key, and credit the old player.
    erase((key) => SEAT_KEYS.test(key));
  }
  savePlayer(player);
  saveVisitorName(player.name);
  remember("localStorage", `other-player:${player.key}`, null);
}

/** Erases all that the browser knows of the visitor. Its settings and other players stay. */
export function eraseVisitor() {
  const othersNames = otherPlayers().map(({ id }) => `pupil:${id}`);
  erase((key) => !IMPERSONAL_KEYS.test(key) && !othersNames.includes(key));
}

/** @param {(key: string) => boolean} unwanted */
function erase(unwanted) {
  for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    for (const key of keysStartingWith(area, "").filter(unwanted)) remember(area, key, null);
  }
}

/** The visitor's name, made up on their first visit. */
export function visitorName() {
  const saved = recall("localStorage", "name");
  if (saved && isVisible(saved)) return saved;
  const name = madeUpName();
  saveVisitorName(name);
  return name;
}

export function madeUpName() {
  return `${pick(MOODS)} ${pick(ANIMALS)}`;
}

/** @param {string} name */
export function isMadeUp(name) {
  return MOODS.some((mood) => ANIMALS.some((animal) => name === `${mood} ${animal}`));
}

/** @param {string} name */
export function saveVisitorName(name) {
  remember("localStorage", "name", name);
}

/** Whether the visitor has ever placed a shape in a match. */
export function hasPlayed() {
  return recall("localStorage", "played") !== null;
}

export function savePlayed() {
  remember("localStorage", "played", "yes");
}

/** @returns {{room: string, seed: number, species: number} | null} The last rated match that began here. */
export function ratedMatch() {
  const saved = recallJson("localStorage", "rated-match");
  return saved?.room ? saved : null;
}

/** @param {ReturnType<typeof ratedMatch>} match */
export function saveRatedMatch(match) {
  remember("localStorage", "rated-match", match && JSON.stringify({ format: FORMAT, ...match }));
}

/** @param {string} room */
export function hostKey(room) {
  return recall("localStorage", `host:${room}`);
}

/**
 * @param {string} room
 * @param {string} key
 */
export function saveHostKey(room, key) {
  remember("localStorage", `host:${room}`, key);
}

/** The rooms whose host's keys have not yet been offered to the server. */
export function unsentHostRooms() {
  return keysStartingWith("localStorage", "host:")
    .map((key) => key.slice("host:".length))
    .filter((room) => recall("localStorage", `host-sent:${room}`) === null);
}

/** @param {string} room */
export function saveHostKeySent(room) {
  remember("localStorage", `host-sent:${room}`, "yes");
}

/**
 * Keeps the key of a room that the visitor has just made, and returns the room's path. The key
 * reaches their player when they sit down there.
 * @param {{id: string, host_token: string}} room
 */
export function adoptRoom({ id, host_token }) {
  saveHostKey(id, host_token);
  return roomPath(id);
}

/** @param {string[]} words */
function pick(words) {
  return words[Math.floor(Math.random() * words.length)];
}

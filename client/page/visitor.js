import { roomPath } from "../net/addresses.js";
import { recall, remember } from "./storage.js";

const MOODS = "Bold Bright Calm Clever Eager Gentle Jolly Keen Lucky Merry Nimble Swift".split(" ");
const ANIMALS = "Badger Crane Finch Fox Gecko Heron Koala Lynx Newt Puffin Seal Wren".split(" ");

/** The visitor's name, made up on their first visit. */
export function visitorName() {
  const name = recall("localStorage", "name") ?? `${pick(MOODS)} ${pick(ANIMALS)}`;
  saveVisitorName(name);
  return name;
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

/**
 * Keeps the key of a room that the visitor has just made, and returns the room's path.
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

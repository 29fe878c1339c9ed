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

/** @param {string[]} words */
function pick(words) {
  return words[Math.floor(Math.random() * words.length)];
}

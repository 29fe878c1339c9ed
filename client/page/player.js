// The visitor's player, as a room needs it. No network fault rejects: a guest can still play.

/** @import { Credentials } from "../net/players.js" */
import { codeOf, createPlayer, deletePlayer, fetchHostKey } from "../net/players.js";
import { asPlayer, sendHostKeys, sendName } from "./sync.js";
import {
  hostKey,
  savedPlayer,
  saveHostKey,
  saveHostKeySent,
  savePlayer,
  saveVisitorName,
  visitorName,
} from "./visitor.js";

export { dropPlayer } from "./visitor.js";

/** Long enough for one tab's write to storage to reach the others. */
const SETTLE_MS = 100;

/** @type {Promise<void> | null} */
let creation = null;

/** @returns {Credentials | null} */
export function currentPlayer() {
  const saved = savedPlayer();
  return saved && { id: saved.id, key: saved.key };
}

/** Makes a player if there is none. Gives null if the server does not make one. */
export async function ensurePlayer() {
  await createOnce();
  // A seat need not wait for these, and the next page tries again if they fail.
  Promise.allSettled([sendName(), sendHostKeys()]);
  return currentPlayer();
}

/**
 * Makes a request that needs a player, who is made if the browser or the server has none.
 * @template T
 * @param {(player: Credentials) => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function asNewOrKnownPlayer(request) {
  const boxed = async (/** @type {Credentials} */ player) => ({ answer: await request(player) });
  const known = await asPlayer(boxed);
  if (known) return known.answer;
  // Unlike `ensurePlayer`, this gives the server's reason if it makes none.
  const made = await createPlayer(visitorName());
  if (!savedPlayer()) savePlayer(made);
  return request(savedPlayer() ?? made);
}

/**
 * Rejects only if the server refuses the name itself.
 * @param {string} name
 */
export async function renamePlayer(name) {
  saveVisitorName(name);
  await sendName().catch((error) => {
    if (codeOf(error) === "bad_request") throw error;
  });
}

/**
 * Saves a host's key in the browser and with the player, who is made if need be.
 * @param {string} room
 * @param {string} key
 */
export async function keepHostKey(room, key) {
  saveHostKey(room, key);
  await createOnce();
  await sendHostKeys([room]).catch(() => {});
}

/**
 * The host's key that this browser has for a room, or else the one that its player has.
 * @param {string} room
 */
export async function findHostKey(room) {
  const saved = hostKey(room);
  if (saved) return saved;
  const key = await asPlayer((player) => fetchHostKey(player, room)).catch(() => null);
  if (key) {
    saveHostKey(room, key);
    saveHostKeySent(room);
  }
  return key;
}

function createOnce() {
  if (!savedPlayer()) {
    creation ??= create().finally(() => {
      creation = null;
    });
  }
  return creation;
}

/**
 * Another tab may be doing the same, and a page on plain HTTP has no locks. So each tab writes only
 * if it finds no player, waits, and takes whichever was written last. The spare one is deleted.
 */
async function create() {
  const made = await createPlayer(visitorName()).catch(() => null);
  if (!made) return;
  if (!savedPlayer()) savePlayer(made);
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  if (savedPlayer()?.key !== made.key) deletePlayer(made).catch(() => {});
}

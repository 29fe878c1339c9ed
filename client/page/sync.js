// Keeps the browser's copy of its player and the server's in step. A change is saved in the
// browser first, so whatever a network fault holds up is sent by a later page.

/** @import { SavedPlayer } from "./visitor.js" */
import { codeOf, fetchProfile, putHostKey, putName } from "../net/players.js";
import {
  dropPlayer,
  hostKey,
  savedPlayer,
  saveHostKeySent,
  savePlayed,
  savePlayer,
  saveVisitorName,
  unsentHostRooms,
  visitorName,
} from "./visitor.js";

/** After these refusals, sending the same host's key again would be of no use. */
const DEAD_KEY_CODES = ["no_such_room", "not_host", "bad_request", "damaged"];

/** Names go one at a time, so that the last one typed is the last to arrive. */
let lastRename = Promise.resolve();

/**
 * Makes a request as the browser's player, and drops that player if the server has none such.
 * @template T
 * @param {(player: SavedPlayer) => Promise<T>} request
 * @returns {Promise<T | null>} Null if there is no player. Any other failure rejects.
 */
export async function asPlayer(request) {
  const player = savedPlayer();
  if (!player) return null;
  try {
    return await request(player);
  } catch (error) {
    if (codeOf(error) !== "no_such_player") throw error;
    dropPlayer(player.key);
    return null;
  }
}

/** Sends the visitor's name if it is new. Rejects, with the old name back, if that is refused. */
export function sendName() {
  const send = async () => {
    await asPlayer(async (player) => {
      const name = visitorName();
      if (name === player.name) return;
      try {
        acceptName(player, name, await putName(player, name));
      } catch (error) {
        if (codeOf(error) === "bad_request") acceptName(player, name, player.name);
        throw error;
      }
    });
  };
  lastRename = lastRename.then(send, send);
  return lastRename;
}

/** The player's profile, whose name and experience also become the visitor's. */
export async function loadProfile() {
  await sendName().catch(() => {});
  return asPlayer(async (player) => {
    const profile = await fetchProfile(player);
    const now = savedPlayer();
    if (now?.key !== player.key) return null;
    // A rename that overtook this request is newer than its answer.
    if (now.name === player.name) acceptName(player, player.name, profile.name);
    if (profile.matches.length) savePlayed();
    return profile;
  });
}

/**
 * Keeps the browser's host's keys with its player. Rejects at the first that may yet succeed.
 * @param {string[]} rooms
 */
export async function sendHostKeys(rooms = unsentHostRooms()) {
  await asPlayer(async (player) => {
    for (const room of rooms) {
      await putHostKey(player, room, hostKey(room) ?? "").catch((error) => {
        if (!DEAD_KEY_CODES.includes(codeOf(error))) throw error;
      });
      saveHostKeySent(room);
    }
  });
}

/**
 * Records the server's name for a player. The visitor takes it unless they have typed another.
 * @param {SavedPlayer} player
 * @param {string} replaced
 * @param {string} name
 */
function acceptName(player, replaced, name) {
  if (savedPlayer()?.key !== player.key) return;
  savePlayer({ ...player, name });
  if (visitorName() === replaced) saveVisitorName(name);
}

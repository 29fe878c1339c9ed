import { roomPath } from "../net/addresses.js";
import { findMatch } from "../net/api.js";
import { codeOf } from "../net/players.js";
import { onSubmit } from "./elements.js";
import { currentPlayer, dropPlayer, ensurePlayer } from "./player.js";
import { waitForSpace } from "./waiting.js";

const REFUSED_KEY_CODES = ["no_such_player", "forbidden", "damaged"];

/**
 * A form that takes the visitor to a match.
 * @param {HTMLElement} form
 * @param {() => boolean} wantsLesson
 */
export function bindPlay(form, wantsLesson) {
  onSubmit(form, async () => {
    const id = await waitForSpace(form, () => (wantsLesson() ? findMatch(true) : findRatedMatch()));
    if (id) location.assign(roomPath(id));
  });
}

/**
 * With no key, Play may find a match that has begun, which would not be rated. So a forgotten
 * player is replaced first, and only someone who can have no player asks as a guest.
 * @returns {Promise<string>}
 */
async function findRatedMatch(mayRenew = true) {
  const key = (currentPlayer() ?? (await ensurePlayer()))?.key;
  try {
    return await findMatch(false, key);
  } catch (error) {
    if (!key || !REFUSED_KEY_CODES.includes(codeOf(error))) throw error;
    if (codeOf(error) !== "no_such_player" || !mayRenew) return findMatch(false);
    dropPlayer(key);
    return findRatedMatch(false);
  }
}

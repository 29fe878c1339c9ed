// Attempts on their way to the server. Each is saved in the browser first, so whatever a network
// fault holds up is sent later, by this page or by another.

/** @import { Attempt } from "../net/messages.js" */
/** @import { Credentials } from "../net/players.js" */
/** @import { Answer } from "./task.js" */
import { codeOf } from "../net/players.js";
import { postAttempt } from "../net/puzzles.js";
import { sentence } from "../page/elements.js";
import { asNewOrKnownPlayer, currentPlayer, dropPlayer } from "../page/player.js";
import { recallJson, remember } from "../page/storage.js";
import { otherPlayers } from "../page/visitor.js";

const [KEY, FORMAT] = ["puzzle-attempts", 1];
/** Past this many, the oldest miss is dropped, or else the oldest of all. */
const MAX_WAITING = 100;
const RETRY_MS = [1000, 2000, 5000, 15_000];
/** After these refusals, the attempt can still count for its player. */
const CLASS_CODES = ["no_such_class", "room_full", "bad_request"];
/** After these, sending it again would be of no use. */
const FINAL_CODES = [
  "no_such_puzzle",
  "no_such_player",
  "damaged",
  "bad_request",
  "no_energy",
  "out_of_reach",
];

/**
 * @typedef {object} Waiting
 * @property {string} id
 * @property {string | null} player The id of whoever made it, if they had one by then.
 * @property {string} puzzle
 * @property {string | null} classId
 * @property {Answer} answer
 * @property {boolean} solved
 */

/**
 * Starts sending whatever is waiting.
 * @param {(puzzle: string, attempt: Attempt) => void} onSent
 * @param {(trouble: string) => void} onTrouble It is given no words when all is well again.
 * @returns {(attempt: Omit<Waiting, "id" | "player">) => void} Adds one.
 */
export function openOutbox(onSent, onTrouble) {
  let [busy, failures, timer, refusal] = [false, 0, 0, ""];

  async function drain() {
    for (let next = waiting()[0]; next; next = waiting()[0]) {
      const { id, puzzle, classId } = next;
      const owner = otherPlayers().find((other) => other.id === next.player);
      /** @param {Credentials} player */
      const post = (player) => postAttempt(player, puzzle, next.answer, classId);
      try {
        if (owner) await post(owner);
        else onSent(puzzle, await asNewOrKnownPlayer(post));
      } catch (error) {
        const [code, reason] = [codeOf(error), sentence(/** @type {Error} */ (error).message)];
        if (owner && code === "no_such_player") dropPlayer(owner.key);
        if (classId && CLASS_CODES.includes(code)) {
          refusal = `Your teacher will not see that try. ${reason}`;
          save(waiting().map((each) => (each.id === id ? { ...each, classId: null } : each)));
          continue;
        }
        if (!FINAL_CODES.includes(code)) throw error;
        refusal = `That try was not saved. ${reason}`;
      }
      save(waiting().filter((each) => each.id !== id));
    }
  }

  async function flush() {
    if (busy) return;
    busy = true;
    clearTimeout(timer);
    try {
      // Two tabs must not both send an attempt. A page on plain HTTP has no locks, and risks it.
      await (navigator.locks ? navigator.locks.request(KEY, drain) : drain());
      onTrouble(refusal);
      failures = 0;
    } catch (error) {
      const reason = sentence(/** @type {Error} */ (error).message);
      onTrouble(`${reason} Your tries are kept in this browser, and will be sent again.`);
      timer = setTimeout(flush, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    }
    busy = false;
    if (!failures && waiting().length) flush();
  }

  addEventListener("online", flush);
  flush();
  return (attempt) => {
    const player = currentPlayer()?.id ?? null;
    const all = [...waiting(), { ...attempt, player, id: `${Date.now()}-${Math.random()}` }];
    const spare = all.findIndex(({ solved }) => !solved);
    if (all.length > MAX_WAITING) all.splice(Math.max(0, spare), 1);
    save(all);
    refusal = "";
    flush();
  };
}

/** @returns {Waiting[]} */
function waiting() {
  const saved = recallJson("localStorage", KEY);
  return saved?.format === FORMAT && Array.isArray(saved.attempts) ? saved.attempts : [];
}

/** @param {Waiting[]} attempts */
function save(attempts) {
  const text = attempts.length ? JSON.stringify({ format: FORMAT, attempts }) : null;
  remember("localStorage", KEY, text);
}

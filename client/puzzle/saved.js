// The answers that this browser has on its boards, finished or not.

/** @import { Answer } from "./task.js" */
import { currentPlayer } from "../page/player.js";
import { recallJson, remember } from "../page/storage.js";

const [KEY, FORMAT] = ["puzzle-answers", 1];
/** Past this many, the one that was edited longest ago is dropped. */
const MAX_SAVED = 100;

/** @typedef {{puzzle: string, player: string | null, answer: Answer}} Saved */

/**
 * @param {string} puzzle
 * @param {Answer} answer
 */
export function saveAnswer(puzzle, answer) {
  const others = all().filter((each) => !(each.puzzle === puzzle && isOwn(each)));
  const answers = [...others, { puzzle, player: currentPlayer()?.id ?? null, answer }];
  const saved = { format: FORMAT, answers: answers.slice(-MAX_SAVED) };
  remember("localStorage", KEY, JSON.stringify(saved));
}

/** @param {string} puzzle */
export function savedAnswer(puzzle) {
  return all().findLast((each) => each.puzzle === puzzle && isOwn(each))?.answer;
}

/** The puzzles that the player has worked on here, the latest first. */
export function recentPuzzles() {
  return all()
    .filter(isOwn)
    .map(({ puzzle }) => puzzle)
    .reverse();
}

/**
 * Pupils may take turns at one browser, and must not find each other's answers.
 * @param {Saved} saved
 */
function isOwn({ player }) {
  return player === null || player === currentPlayer()?.id;
}

/** @returns {Saved[]} */
function all() {
  const saved = recallJson("localStorage", KEY);
  return saved?.format === FORMAT && Array.isArray(saved.answers) ? saved.answers : [];
}

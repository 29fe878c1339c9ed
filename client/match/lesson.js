// A first match's prompts. Each gives way when the player has done what it asks.

/** @import { State } from "../room/state.js" */
import { speciesLabel } from "../life/species.js";
import { isRunning } from "../room/state.js";
import { secondsFor } from "./figures.js";

const LAST_PROMPT_SECONDS = 9;

/**
 * @typedef {object} Lesson
 * @property {number} step The prompt that is up. Past the last, the lesson is over.
 * @property {number} since The generation at which it came up.
 * @property {number} placements How many the player had made by then.
 */

/** @type {(state: State, lesson: Lesson) => boolean} */
const placedAgain = (state, lesson) => state.placements > lesson.placements;

/** @type {{words: (state: State) => [title: string, detail: string], done: typeof placedAgain}[]} */
export const PROMPTS = [
  {
    words: (state) => [
      `You are ${speciesLabel(state.species)}. Paint the most ground to win.`,
      `${state.parked ? "Aim inside your home, then place your shape." : "Press inside your home to place a living shape."}${state.status?.waiting ? " The clock waits for you." : ""}`,
    ],
    done: placedAgain,
  },
  {
    words: () => [
      "It's alive! Wherever it goes, it paints the ground.",
      "While your energy refills, aim another inside your outline. Dots forecast what it would win: find a big number.",
    ],
    done: placedAgain,
  },
  {
    words: () => [
      "Cheaper shapes are ready sooner.",
      "Pick another stamp, turn it with Rotate, and send it towards open ground.",
    ],
    done: placedAgain,
  },
  {
    words: () => [
      "Your rivals' ground can be taken too.",
      "As your colour spreads, so does your reach. Hold the most when the clock runs out.",
    ],
    done: (state, { since }) =>
      secondsFor(state, state.mirror.generation - since) > LAST_PROMPT_SECONDS,
  },
];

/**
 * The prompt to show now, if any.
 * @param {State} state
 * @param {Lesson} lesson
 */
export function followLesson(state, lesson) {
  if (state.status?.phase === "finished" && lesson.step) lesson.step = PROMPTS.length;
  if (!state.species || !isRunning(state)) return null;
  if (PROMPTS[lesson.step]?.done(state, lesson)) {
    lesson.step++;
    lesson.since = state.mirror.generation;
    lesson.placements = state.placements;
  }
  return PROMPTS[lesson.step]?.words(state) ?? null;
}

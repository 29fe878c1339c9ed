// A finished match's board at any generation: the nearest keyframe, stepped forward.

/** @import { Board } from "../life/board.js" */
/** @import { Placement, Replay } from "../net/messages.js" */
import { copyBoard, createBoard, setCell } from "../life/board.js";
import { advance, paint } from "../life/step.js";

/** The largest board takes 64 kB, so the keyframes never pass 16 MB. */
const MOST_KEYFRAMES = 240;
const LEAST_SPACING = 30;

/**
 * @typedef {object} Reel
 * @property {string} rule
 * @property {number} length The last generation.
 * @property {Map<number, Placement[]>} placements By generation.
 * @property {number} spacing Generations between keyframes.
 * @property {Board[]} keyframes Those worked out so far, from generation 0 on.
 * @property {{board: Board, generation: number}} scout Runs ahead to make the keyframes.
 * @property {Board} board
 * @property {number} generation The board's.
 */

/**
 * @param {Pick<Replay, "settings" | "placements">} replay
 * @returns {Reel}
 */
export function createReel({ settings, placements: all }) {
  const placements = new Map();
  for (const placement of all) {
    if (!placements.has(placement.generation)) placements.set(placement.generation, []);
    placements.get(placement.generation).push(placement);
  }
  const board = createBoard(settings.width, settings.height);
  place(board, placements.get(0));
  return {
    rule: settings.rule,
    length: settings.generations,
    placements,
    spacing: Math.max(LEAST_SPACING, Math.ceil(settings.generations / MOST_KEYFRAMES)),
    keyframes: [copyBoard(board)],
    scout: { board: copyBoard(board), generation: 0 },
    board,
    generation: 0,
  };
}

/**
 * Makes keyframes for as long as it is allowed to, and says whether any remain to be made.
 * @param {Reel} reel
 * @param {() => boolean} allowed
 */
export function survey(reel, allowed) {
  const { scout } = reel;
  while (scout.generation < reel.length && allowed()) {
    playOne(reel, scout);
    if (scout.generation % reel.spacing === 0) reel.keyframes.push(copyBoard(scout.board));
  }
  return scout.generation < reel.length;
}

/**
 * Goes to a generation or, if the survey has not come that far, to the last keyframe so far.
 * @param {Reel} reel
 * @param {number} generation
 */
export function seek(reel, generation) {
  const wanted = Math.floor(generation / reel.spacing);
  const index = Math.min(wanted, reel.keyframes.length - 1);
  const start = index * reel.spacing;
  if (reel.generation < start || reel.generation > generation) {
    reel.board = copyBoard(reel.keyframes[index]);
    reel.generation = start;
  }
  while (index === wanted && reel.generation < generation) playOne(reel, reel);
}

/**
 * @param {Reel} reel
 * @param {Reel["scout"]} moment
 */
function playOne({ rule, placements }, moment) {
  advance(moment.board, rule);
  place(moment.board, placements.get(++moment.generation));
  paint(moment.board);
}

/**
 * @param {Board} board
 * @param {Placement[]} [placements]
 */
function place(board, placements = []) {
  for (const { species, cells } of placements) {
    for (const [x, y] of cells) setCell(board, x, y, species);
  }
}

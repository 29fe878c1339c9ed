// A finished match's board at any generation: the nearest keyframe, stepped forward.

/** @import { Board } from "../life/board.js" */
/** @import { Replay, ReplayPlacement } from "../net/messages.js" */
import { copyBoard, createBoard, setCell } from "../life/board.js";
import { advance, paint } from "../life/step.js";

/** The largest board takes 64 kB, so the keyframes never pass 16 MB. */
const MOST_KEYFRAMES = 240;
const LEAST_SPACING = 30;

/**
 * @typedef {object} Playback
 * @property {string} rule
 * @property {number} length The last generation.
 * @property {Map<number, ReplayPlacement[]>} placements By generation.
 * @property {number} spacing Generations between keyframes.
 * @property {Board[]} keyframes Those worked out so far, from generation 0 on.
 * @property {{board: Board, generation: number}} ahead Runs ahead to make the keyframes.
 * @property {Board} board
 * @property {number} generation The board's.
 */

/**
 * @param {Pick<Replay, "settings" | "placements">} replay
 * @returns {Playback}
 */
export function createPlayback({ settings, placements: all }) {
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
    ahead: { board: copyBoard(board), generation: 0 },
    board,
    generation: 0,
  };
}

/**
 * Makes keyframes for as long as it is allowed to, and says whether any remain to be made.
 * @param {Playback} playback
 * @param {() => boolean} allowed
 */
export function precompute(playback, allowed) {
  const { ahead } = playback;
  while (ahead.generation < playback.length && allowed()) {
    playOne(playback, ahead);
    if (ahead.generation % playback.spacing === 0) playback.keyframes.push(copyBoard(ahead.board));
  }
  return ahead.generation < playback.length;
}

/**
 * Goes to a generation or, if the keyframes do not reach that far yet, to the last keyframe so far.
 * @param {Playback} playback
 * @param {number} generation
 */
export function seek(playback, generation) {
  const wanted = Math.floor(generation / playback.spacing);
  const index = Math.min(wanted, playback.keyframes.length - 1);
  const start = index * playback.spacing;
  if (playback.generation < start || playback.generation > generation) {
    playback.board = copyBoard(playback.keyframes[index]);
    playback.generation = start;
  }
  while (index === wanted && playback.generation < generation) playOne(playback, playback);
}

/**
 * The board at a placement's generation, had it not been made. The keyframes must reach that far.
 * @param {Playback} playback
 * @param {ReplayPlacement} placement
 */
export function boardWithout(playback, placement) {
  const { generation } = placement;
  const others = playback.placements.get(generation)?.filter((each) => each !== placement) ?? [];
  const other = { ...playback, placements: new Map(playback.placements).set(generation, others) };
  if (!generation) {
    other.board = createBoard(playback.board.width, playback.board.height);
    place(other.board, others);
    return other.board;
  }
  other.generation = Number.POSITIVE_INFINITY; // so that the seek starts from a keyframe's copy
  seek(other, generation - 1);
  playOne(other, other);
  return other.board;
}

/**
 * @param {Playback} playback
 * @param {Playback["ahead"]} moment
 */
function playOne({ rule, placements }, moment) {
  advance(moment.board, rule);
  place(moment.board, placements.get(++moment.generation));
  paint(moment.board);
}

/**
 * @param {Board} board
 * @param {ReplayPlacement[]} [placements]
 */
function place(board, placements = []) {
  for (const { species, cells } of placements) {
    for (const [x, y] of cells) setCell(board, x, y, species);
  }
}

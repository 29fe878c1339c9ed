/** @import { Replay, ReplayPlacement, ResultRow } from "../net/messages.js" */
/** @import { Playback } from "./playback.js" */
import { recentMatches } from "../page/recent.js";
import { savedPlayer } from "../page/visitor.js";
import { clockText } from "../page/words.js";
import { rowOf } from "../score/standings.js";
import { createPlayback, precompute, seek } from "./playback.js";

/** How much of an animation frame goes to keyframes: as a rule, and while a seek waits for them. */
const PRECOMPUTE_MS = 6;
const HURRIED_PRECOMPUTE_MS = 80;
/** Spent on keyframes before the page shows, which is enough for all of a usual match's. */
const OPENING_PRECOMPUTE_MS = 300;
/** A longer wait between animation frames was a hidden tab, which keeps its place. */
const LONGEST_FRAME_MS = 250;

/**
 * Everything that a replay's page shows.
 * @typedef {object} State
 * @property {string} id
 * @property {Replay} replay
 * @property {ResultRow | null} own The row of this browser's visitor in the result.
 * @property {Playback} playback Its board.
 * @property {ReplayPlacement | null} marked It is outlined while the board is at its generation.
 * @property {number} position The generation wanted. While playing, it has a fraction.
 * @property {boolean} playing
 * @property {number} speed 1 is the match's own.
 * @property {number | null} clock The time of the last animation frame, while playing.
 * @property {() => void} redraw Asks for the page to be redrawn at the next animation frame.
 */

/**
 * @param {Pick<State, "id" | "replay" | "playing" | "redraw">} given
 * @returns {State}
 */
export function createState(given) {
  const playback = createPlayback(given.replay);
  const until = performance.now() + OPENING_PRECOMPUTE_MS;
  precompute(playback, () => performance.now() < until);
  const asGuest = recentMatches().find(({ replay }) => replay === given.id)?.player;
  const own = rowOf(given.replay.result, savedPlayer()?.id) ?? rowOf(given.replay.result, asGuest);
  return { ...given, own, playback, marked: null, position: 0, speed: 1, clock: null };
}

/** @param {State} state */
export function wantedGeneration(state) {
  return Math.floor(state.position);
}

/**
 * The time played at a generation.
 * @param {State} state
 * @param {number} generation
 */
export function timeAt({ replay }, generation) {
  return clockText(Math.ceil((generation * replay.settings.tick_ms) / 1000));
}

/** @param {State} state */
export function isSeeking(state) {
  return state.playback.generation !== wantedGeneration(state);
}

/**
 * @param {State} state
 * @param {boolean} playing
 */
export function setPlaying(state, playing) {
  if (playing && state.position >= state.playback.length) state.position = 0;
  state.playing = playing;
  state.clock = null;
  state.redraw();
}

/**
 * @param {State} state
 * @param {number} speed
 */
export function setSpeed(state, speed) {
  state.speed = speed;
  state.redraw();
}

/**
 * Pauses at a generation.
 * @param {State} state
 * @param {number} generation
 */
export function goTo(state, generation) {
  state.position = Math.max(0, Math.min(state.playback.length, generation));
  setPlaying(state, false);
}

/**
 * Pauses at a placement, and outlines it.
 * @param {State} state
 * @param {ReplayPlacement} placement
 */
export function goToPlacement(state, placement) {
  state.marked = placement;
  goTo(state, placement.generation);
}

/**
 * Brings the board up to this animation frame, and asks for another if there is more to do.
 * @param {State} state
 * @param {number} now
 */
export function runFrame(state, now) {
  const { playback } = state;
  if (state.playing && !isSeeking(state)) {
    const elapsed = Math.min(LONGEST_FRAME_MS, now - (state.clock ?? now));
    state.position += (elapsed * state.speed) / state.replay.settings.tick_ms;
    if (state.position >= playback.length) goTo(state, playback.length);
  }
  state.clock = state.playing ? now : null;
  const wanted = wantedGeneration(state);
  const unfinished = precompute(
    playback,
    () =>
      performance.now() - now <
      (wanted > playback.ahead.generation ? HURRIED_PRECOMPUTE_MS : PRECOMPUTE_MS),
  );
  seek(playback, wanted);
  if (unfinished || state.playing) state.redraw();
}

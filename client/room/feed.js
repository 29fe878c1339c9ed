/** @import { Listener } from "../net/link.js" */
/** @import { State } from "./state.js" */
import { applyFrame } from "../net/frames.js";
import { saveMatch } from "../page/recent.js";
import { claimSeat, stand } from "./seat.js";
import { groundShare, isRunning, notify, placeOf, recount } from "./state.js";

const RESYNC_RETRY_MS = 1000;

/**
 * Folds what a link delivers into the state.
 * @param {State} state
 * @returns {Listener}
 */
export function createFeed(state) {
  let greeted = false;
  let playing = false;
  return {
    condition(condition, reason) {
      state.reason = reason;
      state.connection++;
      state.condition = condition;
      state.seating = true;
      state.stroke = null;
      greeted = false;
      state.redraw();
    },
    message(message) {
      if (message.type === "room") {
        state.room = message;
        state.mirror.rule = message.rule;
      } else if (message.type === "status") {
        const over = message.phase === "finished";
        if (over && state.status?.phase !== "finished") state.notice = null;
        if (over) state.sketch.clear();
        state.status = message;
        state.receipt = null;
        if (playing && message.replay) keepOutcome(state, message.replay);
        playing = over ? playing && !message.replay : state.species > 0;
        if (!greeted) claimSeat(state);
        greeted = true;
      } else if (message.type === "unseated") {
        stand(state);
        state.unseated = true;
        notify(state, "The host freed your seat. You are now watching.");
      } else if (message.type === "error") {
        notify(state, message.message);
      }
      state.redraw();
    },
    frame(bytes) {
      if (applyFrame(state.mirror, bytes) === "astray") resync(state);
      if (!state.mirror.overwritten) state.deeds = { undo: [], redo: [] };
      state.counted = false;
      state.redraw();
    },
    // A player's frames are never batched, and a hidden tab has nobody to play them to.
    pace: () =>
      isRunning(state) && !state.species && !document.hidden ? (state.room?.tick_ms ?? 0) : 0,
  };
}

/**
 * @param {State} state
 * @param {string} replay
 */
function keepOutcome(state, replay) {
  const { species } = state;
  if (!species) return;
  recount(state);
  const [place, share] = [placeOf(state, species), groundShare(state, species)];
  saveMatch({ replay, finished: Date.now(), species, place, share });
}

/**
 * Keeps asking if refused, because the board stands still until a snapshot comes.
 * @param {State} state
 */
async function resync(state) {
  if (state.mirror.seq !== null || state.condition !== "open") return;
  const reply = await state.request({ type: "resync" });
  if (reply.type === "error") setTimeout(() => resync(state), RESYNC_RETRY_MS);
}

/** @import { Listener } from "../net/link.js" */
/** @import { State } from "./state.js" */
import { applyFrame } from "../net/frames.js";
import { claimSeat } from "./seat.js";
import { notify } from "./state.js";

const RESYNC_RETRY_MS = 1000;

/**
 * Folds what a link delivers into the state.
 * @param {State} state
 * @returns {Listener}
 */
export function createFeed(state) {
  let greeted = false;
  return {
    condition(condition) {
      state.condition = condition;
      state.seating = true;
      state.stroke = null;
      greeted = false;
      state.redraw();
    },
    message(message) {
      if (message.type === "room") {
        state.room = message;
      } else if (message.type === "status") {
        const over = message.phase === "finished";
        if (over && state.status?.phase !== "finished") state.notice = null;
        if (over) state.sketch.clear();
        state.status = message;
        state.receipt = null;
        if (!greeted) claimSeat(state);
        greeted = true;
      } else if (message.type === "error") {
        notify(state, message.message);
      }
      state.redraw();
    },
    frame(bytes) {
      if (applyFrame(state.mirror, bytes) === "gap") resync(state);
      if (!state.mirror.overwritten) state.deeds = { undo: [], redo: [] };
      state.counted = false;
      state.redraw();
    },
  };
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

// A match's share of the room's page, which a sandbox never loads.

/** @import { State } from "../room/state.js" */
/** @import { View } from "../view/view.js" */
import { withPart } from "../room/parts.js";
import { pickTool } from "../room/tools.js";
import { matchRoom } from "./figures.js";
import { aimingPanel } from "./panels/aiming.js";
import { clockPanel } from "./panels/clock.js";
import { coachPanel } from "./panels/coach.js";
import { cuesPanel } from "./panels/cues.js";
import { curtainPanel } from "./panels/curtain.js";
import { energyPanel } from "./panels/energy.js";
import { timelinePanel } from "./panels/timeline.js";

/**
 * @param {State} state
 * @param {View} view
 */
export function matchPanels(state, view) {
  const { stamps, energy } = matchRoom(state);
  pickTool(state, (stamps.find(({ price = 0 }) => price <= energy.start) ?? stamps[0]).id);
  return [
    timelinePanel(state),
    aimingPanel(state, view),
    cuesPanel(state, view),
    clockPanel(state),
    energyPanel(state),
    curtainPanel(state),
    coachPanel(state),
    lateResultPanel(state),
  ];
}

/**
 * The result's code loads when the first match ends.
 * @param {State} state
 */
function lateResultPanel(state) {
  let update = () => {
    if (state.status?.phase !== "finished") return;
    update = () => {};
    withPart(import("./panels/result.js"), ({ resultPanel }) => {
      update = resultPanel(state);
      state.redraw();
    });
  };
  return () => update();
}

/** @import { View } from "../view/view.js" */
/** @import { State } from "./state.js" */
import { drawHomes } from "../match/guides.js";
import { ripple } from "../view/ripple.js";
import { sheet } from "../view/sheet.js";
import { addCanvas, drawView } from "../view/view.js";

/** A move of more generations than this is a jump, whose placements get no ripple. */
const LONGEST_STRIDE = 8;

/**
 * The board, its homes, and a ripple where each placement lands.
 * @param {State} state
 * @param {View} view
 */
export function boardPanel(state, view) {
  const { reel, replay } = state;
  const homes = sheet(view, addCanvas(view, "homes", view.canvases.afterimage.canvas));
  let shown = -1;
  return () => {
    drawView(view, reel.board, [], state.playing);
    const camera = view.scene?.camera;
    if (camera) homes(replay.homes, (context, all) => drawHomes(context, camera, all));
    if (reel.generation - shown <= LONGEST_STRIDE) {
      while (shown++ < reel.generation) {
        for (const { species, cells, cost } of reel.placements.get(shown) ?? []) {
          ripple(view, species, cells[cells.length >> 1], `−${cost}`);
        }
      }
    }
    shown = reel.generation;
  };
}

/** @import { View } from "../../view/view.js" */
/** @import { State } from "../state.js" */
import { extent } from "../../life/shapes.js";
import { find, show } from "../../page/elements.js";
import { pin } from "../../view/view.js";
import { canAim } from "../state.js";

/**
 * A ring around a parked aim, which has no mouse pointer to be found by.
 * @param {State} state
 * @param {View} view
 */
export function sightPanel(state, view) {
  const ring = find("#sight");
  return () => {
    const cell = state.parked && canAim(state) ? state.hover : null;
    show(ring, cell !== null);
    if (!cell || !view.scene) return;
    const { width, height } = extent(state.held ?? [[0, 0]]);
    const across = (Math.hypot(width, height) * view.scene.camera.scale) / devicePixelRatio;
    ring.style.width = `${across + 16}px`;
    // A stamp with an even side has its middle between two cells.
    pin(view, ring, [cell[0] - ((width + 1) % 2) / 2, cell[1] - ((height + 1) % 2) / 2]);
  };
}

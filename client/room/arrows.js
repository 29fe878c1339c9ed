/** @import { View } from "../view/view.js" */
/** @import { State } from "./state.js" */
import { reveal } from "../view/camera.js";
import { ARROWS } from "../view/navigation.js";
import { cursorOf, park } from "./cursor.js";
import { isFree } from "./keys.js";
import { canAim } from "./state.js";
import { beginStroke, placeStamp } from "./tools.js";

const LONG_STRIDE = 8;

/**
 * The keyboard's pointer: the arrows move it, and Space presses it.
 * @param {State} state
 * @param {View} view
 */
export function bindArrows(state, view) {
  addEventListener("keydown", (event) => {
    const camera = view.scene?.camera;
    const chord = event.altKey || event.ctrlKey || event.metaKey;
    if (!camera || chord || !canAim(state) || !isFree(event)) return;
    const arrow = ARROWS[event.key];
    const [x, y] = cursorOf(state, camera);
    if (arrow) {
      const stride = event.shiftKey ? LONG_STRIDE : 1;
      park(state, [x + arrow[0] * stride, y + arrow[1] * stride]);
      reveal(camera, cursorOf(state, camera));
    } else if (event.key !== " " || (state.hover && !state.parked)) {
      // Under a mouse, Space is the start of a pan.
      return;
    } else if (!state.parked) {
      park(state, [x, y]);
    } else if (!event.repeat) {
      press(state, [x, y]);
    }
    event.preventDefault();
    view.surface.focus({ preventScroll: true });
  });
  addEventListener("keyup", ({ key }) => {
    if (!state.parked || !state.hover || !view.scene) return;
    if (key === " " && state.tool !== "select") state.stroke = null;
    // The key may have zoomed.
    reveal(view.scene.camera, state.hover);
    state.redraw();
  });
}

/**
 * A stroke lasts while the key is down. A selection takes one press for each corner.
 * @param {State} state
 * @param {[number, number]} cell
 */
function press(state, cell) {
  if (state.held) placeStamp(state, cell);
  else if (state.stroke && state.tool === "select") state.stroke = null;
  else beginStroke(state, cell);
  state.redraw();
}

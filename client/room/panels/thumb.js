// Stamps by touch. A finger only ever aims, and a button places. It loads only on a touch screen.

/** @import { Cell } from "../../life/shapes.js" */
/** @import { View } from "../../view/view.js" */
/** @import { State } from "../state.js" */
import { find } from "../../page/elements.js";
import { reveal } from "../../view/camera.js";
import { cellPointedAt } from "../../view/view.js";
import { cursorOf, park } from "../cursor.js";
import { TOUCH_SLOP, travel } from "../pointer.js";
import { canEdit } from "../state.js";
import { placeStamp } from "../tools.js";

/** A second press of the button this soon is a bounce of the thumb, and would cost energy. */
const BOUNCE_MS = 400;

/**
 * @param {State} state
 * @param {View} view
 */
export function thumbPanel(state, view) {
  const place = find("#place-stamp");
  const onlyTouch = matchMedia("(pointer: coarse)");
  let pressed = -BOUNCE_MS;
  bindSteering(state, view, view.surface);
  bindSteering(state, view, find("#pad"));
  place.addEventListener("click", ({ timeStamp }) => {
    if (state.hover && timeStamp - pressed >= BOUNCE_MS) placeStamp(state, state.hover);
    pressed = timeStamp;
  });
  return () => {
    const holding = state.held !== null && canEdit(state);
    if (onlyTouch.matches && holding && !state.hover && view.scene) {
      park(state, cursorOf(state, view.scene.camera));
    }
    place.toggleAttribute("disabled", !holding || !state.hover);
  };
}

/**
 * A drag moves the stamp from where it is, so the finger can stay well away from it. A tap on the
 * board calls it there.
 * @param {State} state
 * @param {View} view
 * @param {HTMLElement} area
 */
function bindSteering(state, view, area) {
  /** @type {{press: PointerEvent, from: Cell, dragged: boolean} | null} */
  let touch = null;
  area.addEventListener("pointerdown", (press) => {
    // A second finger makes it a pinch, which leaves the stamp where it was.
    if (touch) park(state, touch.from);
    const steers = press.pointerType === "touch" && press.isPrimary && state.held && canEdit(state);
    const from = steers && view.scene && cursorOf(state, view.scene.camera);
    touch = from ? { press, from, dragged: false } : null;
  });
  area.addEventListener("pointermove", (event) => {
    if (!touch || !view.scene) return;
    const { press, from } = touch;
    touch.dragged ||= area !== view.surface || travel(press, event) > TOUCH_SLOP;
    if (!touch.dragged) return;
    const side = view.scene.camera.scale / devicePixelRatio;
    /** @type {Cell} */
    const cell = [
      from[0] + Math.round((event.clientX - press.clientX) / side),
      from[1] + Math.round((event.clientY - press.clientY) / side),
    ];
    park(state, cell);
    reveal(view.scene.camera, cell);
  });
  area.addEventListener("pointerup", (event) => {
    const tapped = touch && !touch.dragged && area === view.surface && cellPointedAt(view, event);
    if (tapped) park(state, tapped);
    touch = null;
  });
  area.addEventListener("pointercancel", () => {
    touch = null;
  });
}

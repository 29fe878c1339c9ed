/** @import { Cell } from "../life/shapes.js" */
/** @import { Navigation } from "../view/navigation.js" */
/** @import { View } from "../view/view.js" */
/** @import { State } from "./state.js" */
import { cellPointedAt } from "../view/view.js";
import { beginStroke, extendStroke, placeStamp } from "./tools.js";

/** A lone finger may be the first half of a pinch. It draws once it has moved and waited this much. */
export const TOUCH_SLOP = 8;
const TOUCH_WAIT_MS = 100;

/**
 * Turns the pointer into strokes and stamps.
 * @param {State} state
 * @param {View} view
 * @param {Navigation} navigation
 */
export function bindEditing(state, view, navigation) {
  const { surface } = view;
  /** @type {{event: PointerEvent, cell: Cell, begun: boolean} | null} */
  let press = null;

  /**
   * A finger with a stamp is left to `panels/thumb.js`.
   * @param {PointerEvent} event
   */
  const isSteering = (event) => event.pointerType === "touch" && state.held !== null;
  /** @param {MouseEvent} event */
  const aim = (event) => {
    state.parked = false;
    const cell = cellPointedAt(view, event);
    state.hover = !navigation.active && isOver(surface, event) ? cell : null;
    state.redraw();
    return state.hover;
  };
  const begin = () => {
    if (!press || press.begun || state.held) return;
    press.begun = true;
    beginStroke(state, press.cell);
  };
  const end = () => {
    press = null;
    state.stroke = null;
  };
  const leave = () => {
    if (state.parked) return;
    end();
    state.hover = null;
    state.redraw();
  };

  surface.addEventListener("pointerdown", (event) => {
    if (isSteering(event)) return;
    end();
    const cell = aim(event);
    if (!cell) return;
    press = { event, cell, begun: false };
    keepClear(view.stage, event);
    if (event.pointerType !== "touch") begin();
  });
  surface.addEventListener("pointermove", (event) => {
    if (isSteering(event)) return;
    aim(event);
    if (!press) return;
    if (isDrag(press.event, event)) begin();
    const box = surface.getBoundingClientRect();
    // Past the edge a stroke would wrap and scribble on the far side, so it follows the edge.
    const clientX = Math.max(box.left + 0.5, Math.min(box.right - 1, event.clientX));
    const clientY = Math.max(box.top + 0.5, Math.min(box.bottom - 1, event.clientY));
    const cell = state.hover ?? cellPointedAt(view, { clientX, clientY });
    if (cell) extendStroke(state, cell);
  });
  surface.addEventListener("pointerup", (event) => {
    if (isSteering(event)) return;
    const cell = aim(event);
    if (press && cell && state.held) {
      placeStamp(state, cell);
    } else if (press && !press.begun) {
      begin();
      if (cell && travel(press.event, event) > TOUCH_SLOP) extendStroke(state, cell);
    }
    end();
  });
  surface.addEventListener("pointercancel", leave);
  surface.addEventListener("pointerleave", leave);
  surface.addEventListener("wheel", aim, { passive: true });
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function isDrag(from, to) {
  return travel(from, to) > TOUCH_SLOP && to.timeStamp - from.timeStamp > TOUCH_WAIT_MS;
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
export function travel(from, to) {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}

/**
 * Sends the sketch's bar to the far edge, where the next click cannot land on it by mistake.
 * @param {HTMLElement} stage
 * @param {MouseEvent} event
 */
function keepClear(stage, event) {
  const { top, height } = stage.getBoundingClientRect();
  const depth = (event.clientY - top) / height;
  if (Math.abs(depth - 0.5) > 0.25) stage.classList.toggle("drawing-low", depth > 0.5);
}

/**
 * A captured pointer keeps reporting to the board after it has left it.
 * @param {Element} element
 * @param {MouseEvent} event
 */
export function isOver(element, { clientX, clientY }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX < right && clientY >= top && clientY < bottom;
}

// The aim of keys and fingers, which stays where it is put. Nothing here touches the DOM.

/** @import { Cell } from "../life/shapes.js" */
/** @import { MatchRoom } from "../net/messages.js" */
/** @import { Camera } from "../view/camera.js" */
/** @import { State } from "./state.js" */
import { middleCell } from "../view/camera.js";
import { extendStroke } from "./tools.js";

/**
 * Where the aim is or, before there is one, the middle of the visitor's home or of the view.
 * @param {State} state
 * @param {Camera} camera
 * @returns {Cell}
 */
export function cursorOf({ hover, room, species }, camera) {
  const home = /** @type {Partial<MatchRoom> | null} */ (room)?.homes?.[species - 1];
  if (hover || !home) return hover ?? middleCell(camera);
  return [home.x + (home.width >> 1), home.y + (home.height >> 1)];
}

/**
 * @param {State} state
 * @param {Cell} cell
 */
export function park(state, cell) {
  state.hover = cell;
  state.parked = true;
  extendStroke(state, cell);
  state.redraw();
}

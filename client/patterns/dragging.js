/** @import { State } from "../room/state.js" */
/** @import { View } from "../view/view.js" */
import { isOver, TOUCH_SLOP, travel } from "../room/pointer.js";
import { placeStamp } from "../room/tools.js";
import { cellPointedAt } from "../view/view.js";

/**
 * Lets a stamp be dragged from a button and dropped on the board. The overlay draws it on the way.
 * @param {State} state
 * @param {View} view
 * @param {HTMLElement} button
 * @param {() => void} pickUp Makes it the held stamp, and uncovers the board.
 */
export function bindDragging(state, view, button, pickUp) {
  button.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !press.isPrimary || button.matches(":disabled")) return;
    const listening = new AbortController();
    const { signal } = listening;
    let lifted = false;

    /** @param {PointerEvent} event */
    const move = (event) => {
      if (!lifted && travel(press, event) <= TOUCH_SLOP) return;
      // On a touch screen, an upright drag is about to scroll the list.
      const upright =
        Math.abs(event.clientY - press.clientY) > Math.abs(event.clientX - press.clientX);
      if (!lifted && upright && event.pointerType === "touch") return;
      if (!lifted) pickUp();
      lifted = true;
      const cell = cellPointedAt(view, event);
      state.hover = isOver(view.surface, event) ? cell : null;
      state.redraw();
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      listening.abort();
      // A finger hid where the stamp is, so it stays there to be looked at and confirmed.
      if (lifted) state.parked = event.pointerType === "touch" && state.hover !== null;
      if (lifted && state.hover && !state.parked && event.type === "pointerup") {
        placeStamp(state, state.hover);
      }
      state.redraw();
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  });
}

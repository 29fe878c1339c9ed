// A sandbox's share of the room's page, which a match never loads.

/** @import { State } from "../room/state.js" */
/** @import { View } from "../view/view.js" */
import { find, setAttribute } from "../page/elements.js";
import { withPart } from "../room/parts.js";
import { hostPanel } from "./host.js";
import { populationPanel } from "./population.js";
import { selectionPanel } from "./selection.js";
import { canReverse, isSettled, reverse } from "./undo.js";

/**
 * @param {State} state
 * @param {View} view
 */
export function sandboxPanels(state, view) {
  return [
    populationPanel(state),
    hostPanel(state),
    undoPanel(state),
    selectionPanel(state, view),
    predictionSwitch(state, view),
  ];
}

/**
 * A press waits for the pending edits, since only their answers say what there is to reverse.
 * @param {State} state
 */
function undoPanel(state) {
  const buttons = /** @type {const} */ (["undo", "redo"]).map((way) => ({
    way,
    button: find(`#${way}`),
  }));
  /** @type {("undo" | "redo")[]} */
  const presses = [];
  for (const { way, button } of buttons) {
    button.addEventListener("click", () => {
      presses.push(way);
      state.redraw();
    });
  }
  return () => {
    const pressed = isSettled(state) && presses.shift();
    if (pressed) reverse(state, pressed);
    for (const { way, button } of buttons)
      button.toggleAttribute("disabled", !canReverse(state, way));
  };
}

/**
 * It starts off, so that a class can guess first.
 * @param {State} state
 * @param {View} view
 */
function predictionSwitch(state, view) {
  const button = find("#predict");
  let wanted = false;
  /** @type {((wanted: boolean) => void) | undefined} */
  let update;
  button.addEventListener("click", () => {
    wanted = !wanted;
    withPart(import("./prediction.js"), ({ predictionPanel }) => {
      update ??= predictionPanel(state, view);
      state.redraw();
    });
  });
  return () => {
    setAttribute(button, "aria-pressed", wanted && update !== undefined);
    update?.(wanted);
  };
}

// Shows the next generation on a stopped board. It loads when it is first switched on.

/** @import { Cell } from "../life/shapes.js" */
/** @import { State } from "../room/state.js" */
/** @import { View } from "../view/view.js" */
import { SPECIES } from "../life/species.js";
import { find, setText, show } from "../page/elements.js";
import { isRunning } from "../room/state.js";
import { drawOverlay } from "../view/overlay.js";
import { sheet } from "../view/sheet.js";
import { addCanvas, cellPointedAt, pinLabel } from "../view/view.js";
import { comingChanges, fateOf, neighboursOf } from "./fates.js";

const EMPTY = "#11151e";
const NEIGHBOUR = { fill: "#ffffff14", outline: "#ffffff55" };

/**
 * A dot in each cell that will change, in the colour that it will take, and the reason for one cell.
 * @param {State} state
 * @param {View} view
 */
export function predictionPanel(state, view) {
  const [dots, ring] = ["prediction", "neighbours"].map((name) =>
    sheet(view, addCanvas(view, name, view.canvases.overlay.canvas)),
  );
  const [label, verdict, reason, outlook] = ["#aim", "#aim b", "#aim small", "#outlook"].map(
    (selector) => find(selector),
  );
  const probed = followPointer(state, view);
  /** @type {Cell[][] | null} */
  let changes = null;
  /** @type {unknown[]} */
  let predictedFrom = [];

  /** @param {boolean} wanted */
  return (wanted) => {
    const { board, seq } = state.mirror;
    if (!board || !state.room || !view.scene) return;
    const { camera } = view.scene;
    const { rule } = state.room;
    const from = [wanted && !isRunning(state), board, seq];
    if (from.some((part, at) => part !== predictedFrom[at])) {
      changes = from[0] ? comingChanges(board, rule) : null;
    }
    predictedFrom = from;
    dots(changes, (context, lists) => drawOverlay(context, camera, lists.map(dotsOf)));
    show(outlook, wanted);
    setText(outlook, changes ? summary(changes) : "This shows while the board is stopped.");

    const cell = changes && !state.held && !state.stroke ? probed() : null;
    ring(cell?.join(), (context) =>
      drawOverlay(context, camera, [{ cells: cell ? neighboursOf(cell) : [], ...NEIGHBOUR }]),
    );
    show(label, cell !== null);
    if (!cell) return;
    const fate = fateOf(board, rule, cell);
    setText(verdict, fate.verdict);
    setText(reason, fate.reason);
    pinLabel(view, label, cell);
  };
}

/**
 * Unlike the tools' hover, this serves spectators too, and stays where a finger was lifted.
 * @param {State} state
 * @param {View} view
 */
function followPointer(state, view) {
  let cell = state.hover;
  /** @param {MouseEvent} event */
  const follow = (event) => {
    cell = cellPointedAt(view, event);
    state.redraw();
  };
  view.surface.addEventListener("pointerdown", follow);
  view.surface.addEventListener("pointermove", follow);
  view.surface.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") cell = null;
    state.redraw();
  });
  return () => (state.parked ? state.hover : cell);
}

/**
 * @param {Cell[]} cells
 * @param {number} next
 */
function dotsOf(cells, next) {
  const colour = next ? SPECIES[next].cell : EMPTY;
  return { cells, fill: colour, outline: colour, dotted: true };
}

/** @param {Cell[][]} changes */
function summary([dying, ...born]) {
  const births = born.reduce((total, cells) => total + cells.length, 0);
  return `${births.toLocaleString("en")} will be born (dots) and ${dying.length.toLocaleString("en")} will die (hollow). Point at a cell to see why.`;
}

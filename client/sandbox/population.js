/** @import { State } from "../room/state.js" */
import { find, setText, show } from "../page/elements.js";
import { isRunning, totalPopulation } from "../room/state.js";
import { drawGraph } from "../view/graph.js";

// While the board runs. The graph takes half as long to draw as a 128×128 board does.
const REDRAW_MS = 200;

/** @param {State} state */
export function populationPanel(state) {
  const [total, placeholder] = ["#population", "#graph p"].map((selector) => find(selector));
  const canvas = /** @type {HTMLCanvasElement} */ (find("#graph canvas"));
  let drawn = state.history;
  let drawnAt = 0;
  new ResizeObserver(() => drawGraph(canvas, drawn)).observe(find("#graph"));
  return () => {
    const { history } = state;
    const now = performance.now();
    if (history !== drawn && (!isRunning(state) || now - drawnAt >= REDRAW_MS)) {
      // The graph measures itself, which is cheap only before any text has changed.
      drawGraph(canvas, history);
      [drawn, drawnAt] = [history, now];
    }
    setText(total, totalPopulation(state).toLocaleString("en"));
    show(placeholder, history.length < 2 || !history.some(({ counts }) => counts.some(Boolean)));
  };
}

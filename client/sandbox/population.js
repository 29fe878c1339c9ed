/** @import { State } from "../room/state.js" */
import { find, setText, show } from "../page/elements.js";
import { totalPopulation } from "../room/state.js";
import { drawGraph } from "../view/graph.js";

/** @param {State} state */
export function populationPanel(state) {
  const [total, placeholder] = ["#population", "#graph p"].map((selector) => find(selector));
  const canvas = /** @type {HTMLCanvasElement} */ (find("#graph canvas"));
  let drawn = state.history;
  new ResizeObserver(() => drawGraph(canvas, drawn)).observe(find("#graph"));
  return () => {
    const { history } = state;
    // The graph measures itself, which is cheap only before any text has changed.
    if (history !== drawn) drawGraph(canvas, history);
    drawn = history;
    setText(total, totalPopulation(state).toLocaleString("en"));
    show(placeholder, history.length < 2 || !history.some(({ counts }) => counts.some(Boolean)));
  };
}

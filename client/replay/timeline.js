/** @import { State } from "./state.js" */
import { SPECIES } from "../life/species.js";
import { find, setAttribute } from "../page/elements.js";
import { fitCanvas } from "../view/canvas.js";
import { drawGraph, samplesOf } from "../view/graph.js";
import { goTo, setPlaying, wantedGeneration } from "./state.js";

/**
 * The ground graph, with a mark under it for each placement. A slider lies unseen over both.
 * @param {State} state
 */
export function timelinePanel(state) {
  const { replay, reel } = state;
  const [track, playhead] = [find("#track"), find("#playhead")];
  const slider = /** @type {HTMLInputElement} */ (find("input", track));
  const [graph, marks] = track.querySelectorAll("canvas");
  let resume = false;

  slider.max = String(reel.length);
  slider.addEventListener("input", () => goTo(state, slider.valueAsNumber));
  slider.addEventListener("pointerdown", () => {
    resume = state.playing;
    setPlaying(state, false);
  });
  // A touch can move the slider after its pointer is up, so this waits for `change`.
  slider.addEventListener("change", () => {
    if (resume && state.position < reel.length) setPlaying(state, true);
    resume = false;
  });
  new ResizeObserver(() => {
    drawGraph(graph, samplesOf(replay), reel.length);
    drawMarks(marks, state);
  }).observe(track);

  return () => {
    const generation = wantedGeneration(state);
    slider.value = String(generation);
    setAttribute(slider, "aria-valuetext", `Generation ${generation} of ${reel.length}`);
    playhead.style.left = `${(100 * generation) / reel.length}%`;
  };
}

/**
 * One lane for each species.
 * @param {HTMLCanvasElement} canvas
 * @param {State} state
 */
function drawMarks(canvas, { replay, reel }) {
  const context = fitCanvas(canvas);
  const lane = Math.floor(canvas.height / 4);
  const width = Math.round(2 * devicePixelRatio);
  for (const { generation, species } of replay.placements) {
    const x = Math.round((generation / reel.length) * (canvas.width - width));
    context.fillStyle = SPECIES[species].cell;
    context.fillRect(x, (species - 1) * lane, width, lane - Math.round(devicePixelRatio));
  }
}

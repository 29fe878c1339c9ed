/** @import { State } from "../../room/state.js" */
/** @import { Sample } from "../../view/graph.js" */
import { fetchHistory } from "../../net/api.js";
import { find, show } from "../../page/elements.js";
import { drawGraph, samplesOf } from "../../view/graph.js";
import { matchRoom } from "../figures.js";

const SAMPLES = 180;
/** A stretch of this many samples that the page never saw is fetched from the server. */
const LONGEST_GAP = 10;

/**
 * The graph of ground over the whole match.
 * @param {State} state
 */
export function timelinePanel(state) {
  const [frame, placeholder] = [find("#timeline"), find("#timeline p")];
  const canvas = /** @type {HTMLCanvasElement} */ (find("canvas", frame));
  /** @type {Sample[]} */
  let samples = [];
  const draw = () => {
    drawGraph(canvas, samples, matchRoom(state).generations);
    show(placeholder, samples.length < 2);
  };
  const backfill = async () => {
    const begun = samples;
    const history = await fetchHistory(state.id).catch(() => null);
    if (!history || samples !== begun) return;
    const known = samplesOf(history);
    samples = [
      ...known,
      ...samples.filter(({ generation }) => generation > known[known.length - 1].generation),
    ];
    draw();
  };
  new ResizeObserver(draw).observe(frame);

  return () => {
    const { generation } = state.mirror;
    const every = Math.ceil(matchRoom(state).generations / SAMPLES);
    if (
      generation < (samples.at(-1)?.generation ?? 0) - every * LONGEST_GAP ||
      (!generation && samples.length > 1)
    )
      samples = [];
    const gap = generation - (samples.at(-1)?.generation ?? -every);
    if (gap < every) return;
    samples.push({ generation, counts: state.ground });
    if (gap > every * LONGEST_GAP) backfill();
    draw();
  };
}

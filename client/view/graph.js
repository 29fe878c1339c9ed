/** @import { History } from "../net/messages.js" */
import { NUMBERS, SPECIES } from "../life/species.js";

/** @typedef {{generation: number, counts: number[]}} Sample */

/**
 * One line for each species that has been above 0, from 0 up to the highest count.
 * @param {HTMLCanvasElement} canvas
 * @param {Sample[]} samples
 * @param {number} [end] The generation at the right edge, if not the last sample's.
 */
export function drawGraph(canvas, samples, end) {
  const ratio = devicePixelRatio;
  const context = fitCanvas(canvas);
  if (samples.length < 2) return;
  const first = samples[0].generation;
  const span = (end ?? samples[samples.length - 1].generation) - first;
  const peak = Math.max(...samples.flatMap((sample) => sample.counts));
  const margin = 2 * ratio;
  context.lineWidth = 1.5 * ratio;
  context.lineJoin = "round";
  for (const species of NUMBERS) {
    if (!samples.some((sample) => sample.counts[species - 1])) continue;
    context.beginPath();
    for (const { generation, counts } of samples) {
      context.lineTo(
        ((generation - first) / span) * canvas.width,
        margin + (1 - counts[species - 1] / peak) * (canvas.height - 2 * margin),
      );
    }
    context.strokeStyle = SPECIES[species].cell;
    context.stroke();
  }
}

/**
 * Wipes a canvas, and gives it one pixel for each of the screen's.
 * @param {HTMLCanvasElement} canvas
 */
export function fitCanvas(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {History} history
 * @returns {Sample[]}
 */
export function samplesOf({ every, ground }) {
  return ground.map((counts, index) => ({ generation: index * every, counts }));
}

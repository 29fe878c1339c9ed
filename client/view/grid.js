/** @import { Camera } from "./camera.js" */
import { lineWidth, offset } from "./camera.js";
import { wipe } from "./canvas.js";

const CELL_LINE = "rgb(255 255 255 / 0.045)";
const TENTH_LINE = "rgb(255 255 255 / 0.05)";
const SEAM = "rgb(255 255 255 / 0.2)";

/**
 * A line around every cell, a stronger one every ten, and the seam where the board wraps.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 */
export function drawGrid(context, camera) {
  const thickness = lineWidth(camera);
  wipe(context);
  if (thickness) {
    fillLines(context, camera, CELL_LINE, () => true);
    fillLines(context, camera, TENTH_LINE, (index) => index % 10 === 0);
  }
  fillLines(context, camera, SEAM, (index, at) => index === 0 && at > 0);
}

/**
 * Fills as one path, so that crossings are no brighter than the lines.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {string} colour
 * @param {(index: number, at: number) => boolean} wanted
 */
function fillLines(context, camera, colour, wanted) {
  context.fillStyle = colour;
  context.beginPath();
  for (const { index, at, box } of lines(context.canvas, camera)) {
    if (wanted(index, at)) context.rect(...box);
  }
  context.fill();
}

/**
 * The line before each visible column, then each row: its number, its pixel and its rectangle.
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @returns {Generator<{index: number, at: number, box: [number, number, number, number]}>}
 */
function* lines({ width, height }, camera) {
  const { scale, torus } = camera;
  const start = offset(camera);
  const thickness = lineWidth(camera) || 1;
  for (let column = Math.floor(-start.x / scale); start.x + column * scale < width; column++) {
    const at = Math.round(start.x + column * scale);
    yield { index: column % torus.width, at, box: [at, 0, thickness, height] };
  }
  for (let row = Math.floor(-start.y / scale); start.y + row * scale < height; row++) {
    const at = Math.round(start.y + row * scale);
    yield { index: row % torus.height, at, box: [0, at, width, thickness] };
  }
}

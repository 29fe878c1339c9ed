/** @import { Cell } from "../life/shapes.js" */
/** @import { Camera } from "./camera.js" */
import { wrapCell } from "../life/shapes.js";
import { lineWidth, offset } from "./camera.js";
import { wipe } from "./canvas.js";

/** Below this many pixels a side, an outline would be the whole cell. */
const SMALLEST_OUTLINED = 5;

/**
 * Cells shown above the board, which are not on it.
 * @typedef {object} Mark
 * @property {Cell[]} cells
 * @property {string} fill
 * @property {string} outline
 * @property {boolean} [dotted] Only each cell's middle is marked, so the cell shows around it.
 */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Mark[]} marks
 */
export function drawOverlay(context, camera, marks) {
  const { scale, torus } = camera;
  const start = offset(camera);
  const gap = lineWidth(camera);
  const whole = Math.max(1, Math.round(scale) - gap);
  wipe(context);
  context.lineWidth = gap;
  for (const { cells, fill, outline, dotted } of marks) {
    const inset = dotted ? Math.round((whole - 1) / 4) : 0;
    const side = whole - 2 * inset;
    context.fillStyle = side < SMALLEST_OUTLINED ? outline : fill;
    context.strokeStyle = outline;
    for (const cell of cells) {
      const [column, row] = wrapCell(cell, torus);
      // A cell that is cut by the viewport's edge shows on both sides.
      for (let y = start.y + row * scale; y < context.canvas.height; y += torus.height * scale) {
        for (let x = start.x + column * scale; x < context.canvas.width; x += torus.width * scale) {
          const [left, top] = [Math.round(x) + gap + inset, Math.round(y) + gap + inset];
          context.fillRect(left, top, side, side);
          if (side < SMALLEST_OUTLINED) continue;
          context.strokeRect(left + gap / 2, top + gap / 2, side - gap, side - gap);
        }
      }
    }
  }
}

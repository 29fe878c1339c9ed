// Calm mode's moving board: a picture now and then, each melting into the next. Births fade in over
// the old picture, and only then do deaths fade out, so a cell that stays alive never dims.

import { wipe } from "./canvas.js";

const PICTURE_MS = 800;

/**
 * Calls `draw` to change the canvas, unless the last change is still melting in.
 * @param {CanvasRenderingContext2D} context
 * @param {CanvasRenderingContext2D} afterimage Lies just below it, and is otherwise unseen.
 * @param {() => void} draw
 */
export function dissolve(context, afterimage, draw) {
  if (context.canvas.getAnimations().length) return;
  wipe(afterimage);
  afterimage.drawImage(context.canvas, 0, 0);
  draw();
  context.canvas.animate({ opacity: [0, 1, 1] }, PICTURE_MS);
  afterimage.canvas.animate({ opacity: [1, 1, 0], visibility: ["visible", "visible"] }, PICTURE_MS);
}

/** @param {CanvasRenderingContext2D[]} contexts */
export function endDissolve(...contexts) {
  for (const { canvas } of contexts) for (const fade of canvas.getAnimations()) fade.cancel();
}

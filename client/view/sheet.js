/** @import { View } from "./view.js" */
import { wipe } from "./canvas.js";

/**
 * Redraws a canvas only when its subject or the camera has changed, and wipes it for no subject.
 * @param {View} view
 * @param {CanvasRenderingContext2D} context
 */
export function sheet(view, context) {
  /** @type {unknown} */
  let drawn;
  let drawnFrom = "";
  /**
   * @template T
   * @param {T} subject
   * @param {(context: CanvasRenderingContext2D, subject: NonNullable<T>) => void} draw
   */
  return (subject, draw) => {
    if (subject === drawn && view.drawnFrom === drawnFrom) return;
    [drawn, drawnFrom] = [subject, view.drawnFrom];
    if (subject) draw(context, subject);
    else wipe(context);
  };
}

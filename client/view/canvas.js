/**
 * @param {number} width
 * @param {number} height
 */
export function createCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {CanvasRenderingContext2D} context */
export function wipe(context) {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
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

/** @import { Board, Planes } from "../life/board.js" */
/** @import { Bitmap } from "./bitmap.js" */
/** @import { Camera } from "./camera.js" */
import { createBitmap, repaint } from "./bitmap.js";
import { offset } from "./camera.js";

/**
 * The cells or the ground: a small picture, kept up to date and scaled up onto a canvas.
 * @typedef {object} Layer
 * @property {Bitmap} bitmap
 * @property {ImageData} image The bitmap's memory.
 * @property {CanvasRenderingContext2D} source Holds the image, since only a canvas can be scaled.
 */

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
 * @param {Board} board
 * @param {string[]} colours
 * @returns {Layer}
 */
export function createLayer(board, colours) {
  const bitmap = createBitmap(board, colours);
  const image = new ImageData(bitmap.bytes, board.width);
  return { bitmap, image, source: createCanvas(board.width, board.height) };
}

/**
 * @param {Layer} layer
 * @param {Planes} planes
 * @returns {boolean} Whether anything changed.
 */
export function updateLayer({ bitmap, image, source }, planes) {
  const rows = repaint(bitmap, planes);
  if (rows) source.putImageData(image, 0, 0, 0, rows.top, image.width, rows.height);
  return rows !== null;
}

/**
 * @param {Layer} layer
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 */
export function drawLayer({ source }, context, camera) {
  const start = offset(camera);
  const width = camera.torus.width * camera.scale;
  const height = camera.torus.height * camera.scale;
  wipe(context);
  // With less than a pixel for each cell, sampling would drop whole rows: blend them.
  context.imageSmoothingEnabled = camera.scale < 1;
  for (let y = start.y; y < context.canvas.height; y += height) {
    for (let x = start.x; x < context.canvas.width; x += width) {
      context.drawImage(source.canvas, x, y, width, height);
    }
  }
}

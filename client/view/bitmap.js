/** @import { Board, Planes } from "../life/board.js" */
import { createPlanes, eachChange } from "../life/board.js";
import { channelsOf } from "./tiles.js";

/**
 * A picture of four planes, one pixel a cell.
 * @typedef {object} Bitmap
 * @property {number} width
 * @property {Uint8ClampedArray<ArrayBuffer>} bytes RGBA, as `ImageData` takes it.
 * @property {Uint32Array} pixels The same memory, a pixel at a time.
 * @property {Uint32Array} colours The pixel for each state. State 0 is transparent.
 * @property {Planes} drawn The planes that the pixels show.
 */

/**
 * @param {Board} board
 * @param {string[]} colours `#rrggbb` for each species.
 * @returns {Bitmap}
 */
export function createBitmap({ width, height, stride }, colours) {
  const bytes = new Uint8ClampedArray(width * height * 4);
  const channels = [0, 0, 0, 0, ...colours.flatMap((colour) => [...channelsOf(colour), 255])];
  return {
    width,
    bytes,
    pixels: new Uint32Array(bytes.buffer),
    colours: new Uint32Array(new Uint8Array(channels).buffer),
    drawn: createPlanes(stride * height),
  };
}

/**
 * Repaints the pixels that differ from the planes, however many frames have passed.
 * @param {Bitmap} bitmap
 * @param {Planes} planes
 * @returns {{top: number, height: number} | null} The rows touched, if any.
 */
export function repaint({ width, pixels, colours, drawn }, planes) {
  return eachChange(drawn, planes, pixels.length / width, (x, y, state) => {
    pixels[y * width + x] = colours[state];
  });
}

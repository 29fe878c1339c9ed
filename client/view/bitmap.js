/** @import { Board, Planes } from "../life/board.js" */
import { createPlanes } from "../life/board.js";

/**
 * A picture of four planes, one pixel a cell.
 * @typedef {object} Bitmap
 * @property {number} width
 * @property {number} stride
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
  const channels = ["#00000000", ...colours.map((colour) => `${colour}ff`)].flatMap((colour) =>
    [1, 3, 5, 7].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)),
  );
  return {
    width,
    stride,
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
export function repaint({ width, stride, pixels, colours, drawn }, planes) {
  const [a, b, c, d] = planes;
  const [oldA, oldB, oldC, oldD] = drawn;
  let top = -1;
  let bottom = -1;
  for (let word = 0; word < a.length; word++) {
    let changed =
      (a[word] ^ oldA[word]) |
      (b[word] ^ oldB[word]) |
      (c[word] ^ oldC[word]) |
      (d[word] ^ oldD[word]);
    if (!changed) continue;
    bottom = Math.floor(word / stride);
    if (top < 0) top = bottom;
    const first = bottom * width + (word - bottom * stride) * 32;
    while (changed) {
      const x = 31 - Math.clz32(changed);
      const bit = 1 << x;
      changed ^= bit;
      const state =
        a[word] & bit ? 1 : b[word] & bit ? 2 : c[word] & bit ? 3 : d[word] & bit ? 4 : 0;
      pixels[first + x] = colours[state];
    }
  }
  if (top < 0) return null;
  for (let plane = 0; plane < 4; plane++) drawn[plane].set(planes[plane]);
  return { top, height: bottom - top + 1 };
}

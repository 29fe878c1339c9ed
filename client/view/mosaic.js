/** @import { Board, Planes } from "../life/board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Tiles } from "./tiles.js" */
import { createPlanes, eachChange } from "../life/board.js";
import { offset, viewport } from "./camera.js";

/**
 * What a camera sees of four planes, pixel for pixel, with a tile for each cell.
 * @typedef {object} Mosaic
 * @property {number} width
 * @property {number} height
 * @property {Uint32Array<ArrayBuffer>} pixels
 * @property {Planes} drawn The planes that the pixels show.
 */

/**
 * A blank mosaic. It takes over the memory of the last one where it can, as a pan needs many.
 * @param {Board} board
 * @param {Camera} camera
 * @param {Mosaic} [last]
 * @returns {Mosaic}
 */
export function createMosaic(board, camera, last) {
  const { width, height } = viewport(camera);
  const size = width * height;
  const pixels = last?.pixels.length === size ? last.pixels.fill(0) : new Uint32Array(size);
  return { width, height, pixels, drawn: createPlanes(board.stride * board.height) };
}

/**
 * Lays a new tile on each cell in view that differs from the planes.
 * @param {Mosaic} mosaic
 * @param {Camera} camera Where it was when the mosaic was made. Its scale is a whole number.
 * @param {Tiles} tiles
 * @param {Planes} planes
 * @returns {{top: number, height: number} | null} The rows of pixels touched, if any.
 */
export function retile({ width, height, pixels, drawn }, camera, tiles, planes) {
  const { scale, torus } = camera;
  const start = offset(camera);
  const { span } = tiles;
  const side = span * scale;
  let [first, last] = [height, 0];
  eachChange(drawn, planes, torus.height, (column, row, state) => {
    const tile = tiles.pixels[state];
    const corner = ((row % span) * side + (column % span)) * scale;
    // A cell that is cut by the viewport's edge shows on both sides.
    for (let top = start.y + row * scale; top < height; top += torus.height * scale) {
      for (let left = start.x + column * scale; left < width; left += torus.width * scale) {
        const from = Math.max(0, left);
        const to = Math.min(width, left + scale);
        const bottom = Math.min(height, top + scale);
        if (to <= 0 || bottom <= 0) continue;
        for (let y = Math.max(0, top); y < bottom; y++) {
          const source = corner + (y - top) * side - left;
          for (let x = from; x < to; x++) pixels[y * width + x] = tile[source + x];
        }
        first = Math.min(first, Math.max(0, top));
        last = Math.max(last, bottom);
      }
    }
  });
  return last ? { top: first, height: last - first } : null;
}

/** @import { Board } from "./board.js" */

const GOLDEN = 0x9e3779b1 | 0;

/**
 * Of the cells and the ground, as docs/protocol.md defines it.
 * @param {Board} board
 */
export function checksum({ stride, height, cells, ground }) {
  let total = 0;
  for (const [index, plane] of [...cells, ...ground].entries()) {
    total += sumPlane(plane, index, stride, height);
  }
  return total >>> 0;
}

/**
 * @param {Int32Array} plane
 * @param {number} index
 * @param {number} stride
 * @param {number} height
 */
function sumPlane(plane, index, stride, height) {
  let total = 0;
  for (let y = 0, word = 0; y < height; y++) {
    for (let k = 0; k < stride; k++, word++) {
      const bits = plane[word];
      if (!bits) continue;
      const salted = (bits + Math.imul(GOLDEN, (index * 32 + k) * 1024 + y)) | 0;
      total = (total + fold(Math.imul(GOLDEN, fold(Math.imul(GOLDEN, fold(salted)))))) | 0;
    }
  }
  return total;
}

/** @param {number} value */
function fold(value) {
  return value ^ (value >>> 16);
}

/** @import { Board } from "../life/board.js" */
/** @import { Cell } from "../life/shapes.js" */
/** @import { Home } from "../net/messages.js" */
import { wrapCell } from "../life/shapes.js";
import { fromLeft, fromRight } from "../life/step.js";

/**
 * A plane of the cells within `distance` king's moves of a species' home or ground.
 * @param {Board} board
 * @param {Home} home
 * @param {number} distance
 */
export function reachOf(board, home, distance) {
  const { stride } = board;
  const reach = board.ground[home.species - 1].slice();
  const wide = reach.slice();
  const words = reach.length;
  for (let y = home.y; y < home.y + home.height; y++) {
    for (let x = home.x; x < home.x + home.width; x++)
      reach[y * stride + (x >> 5)] |= 1 << (x & 31);
  }
  for (let move = 0; move < distance; move++) {
    for (let word = 0; word < words; word++) {
      const k = word % stride;
      wide[word] = reach[word] | fromLeft(board, reach, word, k) | fromRight(board, reach, word, k);
    }
    for (let word = 0; word < words; word++) {
      reach[word] =
        wide[word] | wide[(word + stride) % words] | wide[(word + words - stride) % words];
    }
  }
  return reach;
}

/**
 * @param {Board} board
 * @param {Int32Array} reach
 * @param {Cell} cell
 */
export function isWithin(board, reach, cell) {
  const [x, y] = wrapCell(cell, board);
  return (reach[y * board.stride + (x >> 5)] & (1 << (x & 31))) !== 0;
}

// A part of a board, stepped as a small board of its own. Its outermost cells would wrap on to each
// other, so after each step they are copied from the whole board. It is then exact for as long as
// whatever differs from the whole board keeps off that rim.

import { type Board, createBoard, lowestBit } from "./board.ts";
import { type Area, type Cell, wrap } from "./shapes.ts";

/**
 * Whole words that hold these cells and all within `margin` of them. Each way in which that saves
 * nothing, it is the board's whole length.
 */
export function areaRound(board: Board, cells: readonly Cell[], margin: number): Area {
  const span = (axis: number, size: number, grain: number) => {
    const first = cells[0][axis];
    const offsets = cells.map((cell) => wrap(cell[axis] - first + (size >> 1), size) - (size >> 1));
    const [low, high] = [Math.min(...offsets), Math.max(...offsets)];
    return spanOf(first + low - margin, first + high + margin, size, grain);
  };
  const [[x, width], [y, height]] = [span(0, board.width, 32), span(1, board.height, 1)];
  return { x, y, width, height };
}

/** The start and length of whole grains that hold `first` to `last`, or else of the whole side. */
function spanOf(
  first: number,
  last: number,
  size: number,
  grain: number,
): [start: number, length: number] {
  const start = grain * Math.floor(first / grain);
  const end = grain * Math.ceil((last + 1) / grain);
  return size % grain || end - start >= size ? [0, size] : [wrap(start, size), end - start];
}

/** Cuts a window afresh, round the cells and ground in which it differs from the board. */
export function refit(
  board: Board,
  part: Board,
  area: Area,
  margin: number,
): { part: Board; area: Area } {
  let [left, right, top, bottom] = [part.width, -1, part.height, -1];
  for (let row = 0; row < part.height; row++) {
    for (let k = 0; k < part.stride; k++) {
      const [from, to] = [wordAt(board, area, row, k), row * part.stride + k];
      let differs = 0;
      for (let plane = 0; plane < 4; plane++) {
        differs |= part.cells[plane][to] ^ board.cells[plane][from];
        differs |= part.ground[plane][to] ^ board.ground[plane][from];
      }
      if (!differs) continue;
      left = Math.min(left, 32 * k + lowestBit(differs));
      right = Math.max(right, 32 * k + 31 - Math.clz32(differs));
      top = Math.min(top, row);
      bottom = row;
    }
  }
  if (bottom < 0) return { part, area };
  const [x, width] = spanOf(area.x + left - margin, area.x + right + margin, board.width, 32);
  const [y, height] = spanOf(area.y + top - margin, area.y + bottom + margin, board.height, 1);
  const next = cutWindow(board, { x, y, width, height });
  for (let row = top; row <= bottom; row++) {
    const start = wrap(area.y + row - y, board.height) * next.stride;
    for (let k = left >> 5; k <= right >> 5; k++) {
      const to = start + wrap(((area.x - x) >> 5) + k, board.stride);
      for (let plane = 0; plane < 4; plane++) {
        next.cells[plane][to] = part.cells[plane][row * part.stride + k];
        next.ground[plane][to] = part.ground[plane][row * part.stride + k];
      }
    }
  }
  return { part: next, area: { x, y, width, height } };
}

/** It has the board's rock, but no hills. */
export function cutWindow(board: Board, area: Area) {
  const [part, { rock }] = [createBoard(area.width, area.height), board];
  if (rock) {
    part.rock = part.cells[0].map(
      (_, word) => rock[wordAt(board, area, Math.floor(word / part.stride), word % part.stride)],
    );
  }
  for (let row = 0; row < part.height; row++) {
    for (let k = 0; k < part.stride; k++) copyBits(board, part, area, row, k, -1);
  }
  return part;
}

/** Call it when the window and the board have both been stepped. */
export function mendRim(board: Board, part: Board, area: Area) {
  for (let k = 0; part.height < board.height && k < part.stride; k++) {
    copyBits(board, part, area, 0, k, -1);
    copyBits(board, part, area, part.height - 1, k, -1);
  }
  for (let row = 0; part.width < board.width && row < part.height; row++) {
    copyBits(board, part, area, row, 0, 1);
    copyBits(board, part, area, row, part.stride - 1, 1 << 31);
  }
}

function copyBits(board: Board, part: Board, area: Area, row: number, k: number, bits: number) {
  const from = wordAt(board, area, row, k);
  const to = row * part.stride + k;
  for (let plane = 0; plane < 4; plane++) {
    part.cells[plane][to] ^= (part.cells[plane][to] ^ board.cells[plane][from]) & bits;
    part.ground[plane][to] ^= (part.ground[plane][to] ^ board.ground[plane][from]) & bits;
  }
}

/** The board's word that lies under word `k` of a window's row. */
function wordAt({ height, stride }: Board, area: Area, row: number, k: number) {
  return ((area.y + row) % height) * stride + (((area.x >> 5) + k) % stride);
}

// The four rules, 32 cells at a time, with neighbours summed by bitwise adders.
//
// Every sum is over a cell's whole 3×3 block, the cell included. So a live cell survives on a sum
// of 3 or 4, and any other cell has exactly 3 neighbours of a species when that sum is 3.

import { type Board, createPlanes } from "./board.ts";
import { advanceUnder } from "./lifelike.ts";
import { pay } from "./terrain.ts";

export type Rule = "classic" | "fair" | "predator" | "quadlife";

/** Each species' next generation if it were alone. They grow to the largest board. */
let alone = createPlanes(0);

/** Advances the board one generation in place, paints the ground, and lets the hills pay. */
export function step(board: Board, rule: Rule) {
  advance(board, rule);
  paint(board);
  pay(board);
}

/** A step without its painting and paying, which have to wait for the generation's edits. */
export function advance(board: Board, rule: Rule) {
  if (board.rulestring) advanceUnder(board.rulestring, board, rule);
  else advanceLife(board, rule);
  if (board.rock) for (const plane of board.cells) clear(plane, board.rock);
}

function advanceLife(board: Board, rule: Rule) {
  const { cells } = board;
  if (alone[0].length < cells[0].length) alone = createPlanes(cells[0].length);
  if (rule === "quadlife") return stepTogether(board);
  for (let plane = 0; plane < 4; plane++) stepPlane(board, cells[plane], alone[plane]);
  stepApart(board, rule !== "classic", rule === "predator");
}

function clear(plane: Int32Array, rock: Int32Array) {
  for (let word = 0; word < plane.length; word++) plane[word] &= ~rock[word];
}

/**
 * Life on one plane. Each column of three is summed first, as a low and a high bit, so that the sums
 * to its left and right are at hand. With `twosOut`, it gives the two lowest bits of each sum instead.
 */
function stepPlane(board: Board, plane: Int32Array, out: Int32Array, twosOut?: Int32Array) {
  const { stride } = board;
  const [words, end, last] = [plane.length, stride - 1, (board.width - 1) & 31];
  for (let row = 0; row < words; row += stride) {
    const up = (row || words) - stride;
    const down = row + stride < words ? row + stride : 0;
    let a = plane[up + end];
    let b = plane[row + end];
    let c = plane[down + end];
    let westLow = ((a ^ b ^ c) >>> last) & 1;
    let westHigh = (((a & b) | (c & (a ^ b))) >>> last) & 1;
    a = plane[up];
    b = plane[row];
    c = plane[down];
    let low = a ^ b ^ c;
    let high = (a & b) | (c & (a ^ b));
    for (let k = 0; k <= end; k++) {
      const cell = b;
      const next = k < end ? k + 1 : 0;
      const edge = k < end ? 31 : last;
      a = plane[up + next];
      b = plane[row + next];
      c = plane[down + next];
      const eastLow = a ^ b ^ c;
      const eastHigh = (a & b) | (c & (a ^ b));
      const leftLow = (low << 1) | westLow;
      const leftHigh = (high << 1) | westHigh;
      const rightLow = (low >>> 1) | ((eastLow & 1) << edge);
      const rightHigh = (high >>> 1) | ((eastHigh & 1) << edge);
      const ones = leftLow ^ rightLow ^ low;
      const carry = (leftLow & rightLow) | (low & (leftLow ^ rightLow));
      const twos = leftHigh ^ rightHigh ^ high ^ carry;
      const fours = (leftHigh & rightHigh) | (high & (leftHigh ^ rightHigh));
      if (twosOut) twosOut[row + k] = twos;
      out[row + k] = twosOut
        ? ones
        : (ones & twos & ~fours) | (cell & ~(ones | twos) & (fours ^ carry));
      westLow = low >>> 31;
      westHigh = high >>> 31;
      low = eastLow;
      high = eastHigh;
    }
    out[row + end] &= ~(-2 << last);
  }
}

/** The rules in which each species counts only its own. If `fair`, a contested cell stays empty. */
function stepApart({ cells }: Board, fair: boolean, hunting: boolean) {
  const [eats, takesAny] = [hunting ? -1 : 0, fair ? 0 : -1];
  const [planeA, planeB, planeC, planeD] = cells;
  const [aloneA, aloneB, aloneC, aloneD] = alone;
  for (let word = 0; word < planeA.length; word++) {
    const a = planeA[word];
    const b = planeB[word];
    const c = planeC[word];
    const d = planeD[word];
    const nextA = aloneA[word];
    const nextB = aloneB[word];
    const nextC = aloneC[word];
    const nextD = aloneD[word];
    // Eight neighbours leave room for two claims, so an odd number of claims is exactly one.
    const free = ~(a | b | c | d) & ((nextA ^ nextB ^ nextC ^ nextD) | takesAny);
    planeA[word] = nextA & ((a & ~(nextD & eats)) | (b & eats) | free);
    planeB[word] = nextB & ((b & ~(nextA & eats)) | (c & eats) | (free & ~nextA));
    planeC[word] = nextC & ((c & ~(nextB & eats)) | (d & eats) | (free & ~(nextA | nextB)));
    planeD[word] = nextD & ((d & ~(nextC & eats)) | (a & eats) | (free & ~(nextA | nextB | nextC)));
  }
}

/** QuadLife, in which neighbours of every species count. */
function stepTogether(board: Board) {
  const { cells } = board;
  const [live, next] = createPlanes(cells[0].length);
  const twos = createPlanes(live.length);
  for (const plane of cells)
    for (let word = 0; word < live.length; word++) live[word] |= plane[word];
  stepPlane(board, live, next);
  for (let plane = 0; plane < 4; plane++) stepPlane(board, cells[plane], alone[plane], twos[plane]);
  for (let word = 0; word < live.length; word++) {
    const majority = twos[0][word] | twos[1][word] | twos[2][word] | twos[3][word];
    for (let plane = 0; plane < 4; plane++) {
      const heir = twos[plane][word] | ~(majority | alone[plane][word]);
      cells[plane][word] = next[word] & (cells[plane][word] | (heir & ~live[word]));
    }
  }
}

/** Lets every live cell paint the ground under it. */
export function paint({ cells, ground }: Board) {
  const [a, b, c, d] = cells;
  const [groundA, groundB, groundC, groundD] = ground;
  for (let word = 0; word < a.length; word++) {
    const vacant = ~(a[word] | b[word] | c[word] | d[word]);
    groundA[word] = a[word] | (groundA[word] & vacant);
    groundB[word] = b[word] | (groundB[word] & vacant);
    groundC[word] = c[word] | (groundC[word] & vacant);
    groundD[word] = d[word] | (groundD[word] & vacant);
  }
}

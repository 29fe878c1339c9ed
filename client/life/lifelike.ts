// The step under any rulestring. Life has a faster one of its own, in step.ts.

import { type Board, fromLeft, fromRight } from "./board.ts";

export const LIFE = "B3/S23";

/** The counts of neighbours that give a birth, and those with which a cell survives. */
export const countsOf = (rulestring = LIFE) =>
  rulestring.split("/").map((part) => [...part.slice(1)].map(Number));

export function advanceUnder(rulestring: string, board: Board, rule: string) {
  const [births, survivals] = countsOf(rulestring);
  const { cells } = board;
  const live = cells[0].map((a, word) => a | cells[1][word] | cells[2][word] | cells[3][word]);
  const sums = cells.map((plane) => sumBlocks(board, plane));
  const together = rule === "quadlife" && sumBlocks(board, live);
  // A block's sum counts the cell itself.
  const kept = survivals.map((count) => count + 1);
  const claims = new Int32Array(4);
  const before = new Int32Array(4);
  for (let word = 0; word < live.length; word++) {
    let free = ~live[word];
    claims.fill(0);
    if (together) share(free & among(births, together, word), sums, word, claims);
    for (let plane = 0; plane < 4; plane++) {
      before[plane] = cells[plane][word];
      if (!together) claims[plane] = among(births, sums[plane], word);
    }
    const either = (claims[0] | claims[1]) & (claims[2] | claims[3]);
    if (rule !== "classic") free &= ~((claims[0] & claims[1]) | (claims[2] & claims[3]) | either);
    for (let plane = 0; plane < 4; plane++) {
      let next = before[plane] && before[plane] & among(kept, together || sums[plane], word);
      if (rule === "predator") {
        next = (next & ~claims[(plane + 3) & 3]) | (before[(plane + 1) & 3] & claims[plane]);
      }
      cells[plane][word] = next | (free & claims[plane]);
      free &= ~claims[plane];
    }
  }
}

/** Whom a cell takes after, given each species' count of its neighbours. From 0. */
export function heirOf(counts: number[]) {
  const most = Math.max(...counts);
  const isThreeWay = counts.filter((count) => count === most).length === 3;
  return counts.findIndex((count) => (count === most) !== isThreeWay);
}

/** Each 3×3 sum as four bits, the lowest first, at four times its word. */
function sumBlocks(board: Board, plane: Int32Array) {
  const { stride } = board;
  const { length } = plane;
  const [low, high, sums] = [length, length, 4 * length].map((size) => new Int32Array(size));
  for (let word = 0; word < length; word++) {
    const left = fromLeft(board, plane, word, word % stride);
    const right = fromRight(board, plane, word, word % stride);
    low[word] = left ^ right ^ plane[word];
    high[word] = majority(left, right, plane[word]);
  }
  for (let word = 0; word < length; word++) {
    const up = (word + length - stride) % length;
    const down = (word + stride) % length;
    const carry = majority(low[up], low[word], low[down]);
    const twos = high[up] ^ high[word] ^ high[down];
    const fours = majority(high[up], high[word], high[down]);
    sums[4 * word] = low[up] ^ low[word] ^ low[down];
    sums[4 * word + 1] = twos ^ carry;
    sums[4 * word + 2] = fours ^ (twos & carry);
    sums[4 * word + 3] = fours & twos & carry;
  }
  return sums;
}

const majority = (a: number, b: number, c: number) => (a & b) | (c & (a ^ b));

/** The cells of a word whose sum is one of these. */
function among(totals: number[], sums: Int32Array, word: number) {
  let found = 0;
  for (const total of totals) {
    let equal = -1;
    for (let bit = 0; bit < 4; bit++) equal &= sums[4 * word + bit] ^ (((total >> bit) & 1) - 1);
    found |= equal;
  }
  return found;
}

function share(born: number, sums: Int32Array[], word: number, heirs: Int32Array) {
  for (let left = born; left; left &= left - 1) {
    const cell = left & -left;
    const countIn = (sum: Int32Array) =>
      [0, 1, 2, 3].reduce((count, bit) => count + (sum[4 * word + bit] & cell ? 1 << bit : 0), 0);
    heirs[heirOf(sums.map(countIn))] |= cell;
  }
}

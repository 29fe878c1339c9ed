// The four rules, 32 cells at a time, with neighbours summed by bitwise adders.
//
// Every sum is over a cell's whole 3×3 block, the cell included. So a live cell survives on a sum
// of 3 or 4, and any other cell has exactly 3 neighbours of a species when that sum is 3.

import type { Board } from "./board.ts";
import { advanceUnder } from "./lifelike.ts";
import { pay } from "./terrain.ts";

export type Rule = "classic" | "fair" | "predator" | "quadlife";

/** The low and high bits of each cell plus its left and right. They grow to the largest board. */
let lows = new Int32Array(0);
let highs = new Int32Array(0);
/** The three bits of one row's block sums, for each word and species. */
let sums = new Int32Array(0);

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
  const { stride, height, cells } = board;
  if (lows.length < 4 * stride * height) {
    lows = new Int32Array(4 * stride * height);
    highs = new Int32Array(lows.length);
  }
  if (sums.length < 12 * stride) sums = new Int32Array(12 * stride);
  for (let plane = 0; plane < 4; plane++) sumRows(board, cells[plane], plane, lows, highs);
  for (let y = 0; y < height; y++) {
    sumBlocks(board, y, lows, highs, sums);
    if (rule === "quadlife") stepTogether(board, y, sums);
    else stepApart(board, y, sums, rule !== "classic", rule === "predator");
  }
}

function clear(plane: Int32Array, rock: Int32Array) {
  for (let word = 0; word < plane.length; word++) plane[word] &= ~rock[word];
}

function sumRows(
  board: Board,
  plane: Int32Array,
  index: number,
  low: Int32Array,
  high: Int32Array,
) {
  // This is `fromLeft` and `fromRight`, unrolled so that each word is read once.
  const { stride, width } = board;
  const last = (width - 1) & 31;
  for (let first = 0, at = index; first < plane.length; first += stride, at += 4) {
    const end = first + stride - 1;
    let carried = plane[end] >>> last;
    let here = plane[first];
    for (let word = first; word < end; word++, at += 4) {
      const next = plane[word + 1];
      const left = (here << 1) | carried;
      const right = (here >>> 1) | (next << 31);
      low[at] = left ^ right ^ here;
      high[at] = (left & right) | (here & (left ^ right));
      carried = here >>> 31;
      here = next;
    }
    const left = ((here << 1) & ~(-2 << last)) | carried;
    const right = (here >>> 1) | ((plane[first] & 1) << last);
    low[at] = left ^ right ^ here;
    high[at] = (left & right) | (here & (left ^ right));
  }
}

/** Sums of 8 and 9 read as 0 and 1, which no rule tells apart. */
function sumBlocks(
  { stride, height }: Board,
  y: number,
  low: Int32Array,
  high: Int32Array,
  out: Int32Array,
) {
  const row = 4 * stride;
  let up = ((y + height - 1) % height) * row;
  let here = y * row;
  let down = ((y + 1) % height) * row;
  for (let at = 0; at < 3 * row; at += 3, up++, here++, down++) {
    const lowUp = low[up];
    const lowHere = low[here];
    const lowDown = low[down];
    const highUp = high[up];
    const highHere = high[here];
    const highDown = high[down];
    const ones = lowUp ^ lowDown;
    const twos = highUp ^ highDown;
    const carry = (lowUp & lowDown) | (lowHere & ones);
    const fours = (highUp & highDown) | (highHere & twos);
    out[at] = ones ^ lowHere;
    out[at + 1] = twos ^ highHere ^ carry;
    out[at + 2] = fours ^ ((twos ^ highHere) & carry);
  }
}

const three = (sum: Int32Array, at: number) => sum[at] & sum[at + 1] & ~sum[at + 2];

const four = (sum: Int32Array, at: number) => ~sum[at] & ~sum[at + 1] & sum[at + 2];

/** The rules in which each species counts only its own. If `fair`, a contested cell stays empty. */
function stepApart(
  { stride, cells }: Board,
  y: number,
  sum: Int32Array,
  fair: boolean,
  hunting: boolean,
) {
  const eats = hunting ? -1 : 0;
  const [planeA, planeB, planeC, planeD] = cells;
  for (let at = 0, word = y * stride; at < 12 * stride; at += 12, word++) {
    const a = planeA[word];
    const b = planeB[word];
    const c = planeC[word];
    const d = planeD[word];
    const threeA = three(sum, at);
    const threeB = three(sum, at + 3);
    const threeC = three(sum, at + 6);
    const threeD = three(sum, at + 9);
    // Eight neighbours leave room for two claims, so an odd number of claims is exactly one.
    let free = ~(a | b | c | d) & (fair ? threeA ^ threeB ^ threeC ^ threeD : -1);
    planeA[word] =
      (a & (threeA | four(sum, at)) & ~(threeD & eats)) | ((free | (b & eats)) & threeA);
    free &= ~threeA;
    planeB[word] =
      (b & (threeB | four(sum, at + 3)) & ~(threeA & eats)) | ((free | (c & eats)) & threeB);
    free &= ~threeB;
    planeC[word] =
      (c & (threeC | four(sum, at + 6)) & ~(threeB & eats)) | ((free | (d & eats)) & threeC);
    free &= ~threeC;
    planeD[word] =
      (d & (threeD | four(sum, at + 9)) & ~(threeC & eats)) | ((free | (a & eats)) & threeD);
  }
}

/** QuadLife, in which neighbours of every species count. */
function stepTogether({ stride, cells }: Board, y: number, sum: Int32Array) {
  for (let first = 0, word = y * stride; first < 12 * stride; first += 12, word++) {
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let majority = 0;
    for (let at = first; at < first + 12; at += 3) {
      const carry = ones & sum[at];
      ones ^= sum[at];
      fours ^= sum[at + 2] ^ ((twos & sum[at + 1]) | (carry & (twos ^ sum[at + 1])));
      twos ^= sum[at + 1] ^ carry;
      majority |= sum[at + 1];
    }
    const exactly = ones & twos & ~fours;
    const survives = exactly | (~ones & ~twos & fours);
    const born = exactly & ~(cells[0][word] | cells[1][word] | cells[2][word] | cells[3][word]);
    for (let plane = 0, at = first; plane < 4; plane++, at += 3) {
      const heir = sum[at + 1] | (~majority & ~sum[at]);
      cells[plane][word] = (cells[plane][word] & survives) | (born & heir);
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

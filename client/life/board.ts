import { type Area, type Cell, wrapCell } from "./shapes.ts";

/**
 * One bit plane for each species, species 1 first. Cell (x, y) is bit `x & 31` of word
 * `y * stride + (x >> 5)`, so that counting and comparing take 32 cells at a time.
 */
export type Planes = Int32Array[];

export interface Board {
  width: number;
  height: number;
  /** Words in a row. Bits past the width are always 0. */
  stride: number;
  /** Who lives on each cell. */
  cells: Planes;
  /** Who lived there last. */
  ground: Planes;
  /** A plane of the cells on which nothing lives, if there are any. Copies share it. */
  rock?: Int32Array;
  hills?: Hill[];
  /** Such as B36/S23, if it is not Life. */
  rulestring?: string;
}

export interface Hill extends Area {
  /** What it pays after each generation. */
  points: number;
  /** The species that it paid for this generation, or 0. */
  holder: number;
  /** So far, by species. */
  paid: number[];
}

/** A cell's state is one of these, or 0 when it is empty. */
export const SPECIES = [1, 2, 3, 4];

export function createBoard(width: number, height: number): Board {
  const stride = (width + 31) >> 5;
  const words = stride * height;
  return { width, height, stride, cells: createPlanes(words), ground: createPlanes(words) };
}

export function createPlanes(words: number): Planes {
  return Array.from({ length: 4 }, () => new Int32Array(words));
}

/** The species at (x, y), or 0. */
export function cellAt(board: Board, x: number, y: number, planes = board.cells) {
  const word = y * board.stride + (x >> 5);
  const bit = 1 << (x & 31);
  for (let plane = 0; plane < 4; plane++) if (planes[plane][word] & bit) return plane + 1;
  return 0;
}

export const groundAt = (board: Board, x: number, y: number) => cellAt(board, x, y, board.ground);

/** The cell need not be wrapped. */
export function isRock(board: Board, cell: Cell) {
  if (!board.rock) return false;
  const [x, y] = wrapCell(cell, board);
  return Boolean(board.rock[y * board.stride + (x >> 5)] & (1 << (x & 31)));
}

/** Sets a cell to a species or to 0. A live cell also paints the ground under it. */
export function setCell(board: Board, x: number, y: number, state: number) {
  assign(board.cells, y * board.stride + (x >> 5), 1 << (x & 31), state);
  if (state) setGround(board, x, y, state);
}

export function setGround(board: Board, x: number, y: number, state: number) {
  assign(board.ground, y * board.stride + (x >> 5), 1 << (x & 31), state);
}

function assign(planes: Planes, word: number, bit: number, state: number) {
  for (let plane = 0; plane < 4; plane++) planes[plane][word] &= ~bit;
  if (state) planes[state - 1][word] |= bit;
}

/** How many cells each species has in these planes, species 1 first. */
export function census(planes: Planes) {
  return planes.map((plane) => {
    let total = 0;
    for (let word = 0; word < plane.length; word++) total += countBits(plane[word]);
    return total;
  });
}

export function countBits(word: number) {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest bit that is set, from 0. */
export const lowestBit = (word: number) => 31 - Math.clz32(word & -word);

export const copyPlanes = (planes: Planes): Planes => planes.map((plane) => plane.slice());

export function copyBoard(board: Board): Board {
  const copy = { ...board, cells: copyPlanes(board.cells), ground: copyPlanes(board.ground) };
  if (board.hills) copy.hills = board.hills.map((hill) => ({ ...hill, paid: [...hill.paid] }));
  return copy;
}

/** An area as a board of its own, with its rock but no hills. */
export function crop(board: Board, area: Area) {
  const part = createBoard(area.width, area.height);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const source = wrapCell([area.x + x, area.y + y], board);
      setGround(part, x, y, groundAt(board, ...source));
      setCell(part, x, y, cellAt(board, ...source));
      if (!isRock(board, source)) continue;
      part.rock ??= new Int32Array(part.stride * part.height);
      part.rock[y * part.stride + (x >> 5)] |= 1 << (x & 31);
    }
  }
  return part;
}

/** Each cell whose bit is set in what `bitsAt` gives for its word. */
export function cellsWhere({ stride, height }: Board, bitsAt: (word: number) => number) {
  const cells: Cell[] = [];
  for (let word = 0; word < stride * height; word++) {
    for (let bits = bitsAt(word); bits; bits &= bits - 1) {
      cells.push([(word % stride) * 32 + lowestBit(bits), Math.floor(word / stride)]);
    }
  }
  return cells;
}

export type LiveCell = [x: number, y: number, species: number];

export const liveCells = (board: Board) =>
  board.cells.flatMap((plane, at) =>
    cellsWhere(board, (word) => plane[word]).map(([x, y]): LiveCell => [x, y, at + 1]),
  );

/** Calls `visit` with each cell in which two sets of planes differ, and makes `old` the same. */
export function eachChange(
  old: Planes,
  planes: Planes,
  height: number,
  visit: (x: number, y: number, state: number) => void,
) {
  const [a, b, c, d] = planes;
  const [oldA, oldB, oldC, oldD] = old;
  const stride = a.length / height;
  for (let y = 0, word = 0; y < height; y++) {
    for (let k = 0; k < stride; k++, word++) {
      let changed =
        (a[word] ^ oldA[word]) |
        (b[word] ^ oldB[word]) |
        (c[word] ^ oldC[word]) |
        (d[word] ^ oldD[word]);
      if (!changed) continue;
      oldA[word] = a[word];
      oldB[word] = b[word];
      oldC[word] = c[word];
      oldD[word] = d[word];
      while (changed) {
        const x = 31 - Math.clz32(changed);
        const bit = 1 << x;
        changed ^= bit;
        const state =
          a[word] & bit ? 1 : b[word] & bit ? 2 : c[word] & bit ? 3 : d[word] & bit ? 4 : 0;
        visit(32 * k + x, y, state);
      }
    }
  }
}

/** Word `k` of a row, with each cell replaced by the one on its left. */
export function fromLeft({ width, stride }: Board, plane: Int32Array, word: number, k: number) {
  const last = (width - 1) & 31;
  const carried = k ? plane[word - 1] >>> 31 : plane[word + stride - 1] >>> last;
  return ((plane[word] << 1) & (k < stride - 1 ? -1 : ~(-2 << last))) | carried;
}

export const fromRight: typeof fromLeft = ({ width, stride }, plane, word, k) =>
  (plane[word] >>> 1) |
  (k < stride - 1 ? plane[word + 1] << 31 : (plane[word - k] & 1) << ((width - 1) & 31));

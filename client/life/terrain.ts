// A map's rock and hills: laying them on a board, and what the hills pay.

import { type Board, census, countBits, type Hill } from "./board.ts";
import { type Area, wrap } from "./shapes.ts";

export const TILE = 64;
export const LONGEST_HILL = 32;

/** One seat's tile, which repeats from a board's (0, 0). Rock is a `1`. */
export interface Terrain {
  rock: readonly string[];
  hills?: readonly (Area & { points: number })[];
}

/** A part of a board, and where its corner lies on the whole. That is at the start of a word. */
export interface Pane {
  part: Board;
  area: Pick<Area, "x" | "y">;
}

/** The hills are listed tile by tile, as one reads, which is the server's order. */
export function lay(board: Board, terrain?: Terrain | null) {
  if (!terrain) return board;
  const { width, height, stride } = board;
  const [rock, hills] = [new Int32Array(stride * height), [] as Hill[]];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (terrain.rock[y % TILE][x % TILE] === "1") rock[y * stride + (x >> 5)] |= 1 << (x & 31);
      if (x % TILE || y % TILE) continue;
      for (const hill of terrain.hills ?? [])
        hills.push({ ...hill, x: x + hill.x, y: y + hill.y, holder: 0, paid: [0, 0, 0, 0] });
    }
  }
  return Object.assign(board, rock.some(Boolean) && { rock }, hills.length && { hills });
}

/** The one species with the most ground in a hill, or 0. Each word comes from the first pane that has it. */
export function holderOf(
  hill: Area,
  board: Board,
  panes: Pane[] = [{ part: board, area: ORIGIN }],
) {
  const held = [0, 0, 0, 0];
  for (let left = hill.x & ~31; left < hill.x + hill.width; left += 32) {
    const [from, to] = [Math.max(0, hill.x - left), Math.min(32, hill.x + hill.width - left)];
    const mask = (-1 >>> (32 - to + from)) << from;
    for (let y = hill.y; y < hill.y + hill.height; y++) {
      for (const { part, area } of panes) {
        const k = wrap(left - area.x, board.width) >> 5;
        const row = wrap(y - area.y, board.height);
        if (k >= part.stride || row >= part.height) continue;
        for (let plane = 0; plane < 4; plane++)
          held[plane] += countBits(part.ground[plane][row * part.stride + k] & mask);
        break;
      }
    }
  }
  const most = Math.max(...held);
  return held.indexOf(most) === held.lastIndexOf(most) ? held.indexOf(most) + 1 : 0;
}

const ORIGIN = { x: 0, y: 0 };

/** Each hill pays whoever holds it now, for so many generations. */
export function pay(board: Board, generations = 1) {
  for (const hill of board.hills ?? []) {
    hill.holder = holderOf(hill, board);
    if (hill.holder) hill.paid[hill.holder - 1] += generations * hill.points;
  }
  return board;
}

/** After an edit with no step. A generation pays once, for its ground as that ends up. */
export function payAgain(board: Board) {
  for (const { holder, paid, points } of board.hills ?? []) if (holder) paid[holder - 1] -= points;
  return pay(board);
}

/** By species: its ground, plus all that the hills have paid it. */
export function scoresOf({ ground, hills = [] }: Board, held = census(ground)) {
  return held.map((cells, at) => hills.reduce((sum, { paid }) => sum + paid[at], cells));
}

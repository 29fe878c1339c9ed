import { type Board, cellAt, isRock } from "../life/board.ts";
import { type Cell, wrapCell } from "../life/shapes.ts";
import type { Briefing } from "../net/messages.d.ts";

const [PLAYER, FOE] = [1, 2];

/** The goal's figure in this frame. The server's, which is what counts, comes only once a second. */
export function figureOf(
  { measure, regions }: Briefing,
  board: Board,
  { ground, scores: [own, ...others] }: { ground: number[]; scores: number[] },
) {
  if (measure === "lead") return own - Math.max(...others);
  if (measure === "points") return own - ground[0];
  if (measure === "hills")
    return board.hills?.filter(({ holder }) => holder === PLAYER).length ?? 0;
  if (!regions.length) return ground[0];
  let count = 0;
  for (const [left, top, width, height] of regions) {
    for (let n = 0; n < width * height; n++) {
      const cell: Cell = wrapCell([left + (n % width), top + Math.floor(n / width)], board);
      const holder = cellAt(board, ...cell, board.ground);
      count += Number(
        measure === "safe" ? holder !== FOE && !isRock(board, cell) : holder === PLAYER,
      );
    }
  }
  return count;
}

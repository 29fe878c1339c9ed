// Cells that are lifted off a board, and what putting them down again would change.

import {
  type Board,
  cellAt,
  createBoard,
  crop,
  type LiveCell,
  liveCells,
  setCell,
} from "../life/board.ts";
import { type Area, type Cell, type Size, wrapCell } from "../life/shapes.ts";
import { advance, type Rule } from "../life/step.ts";
import type { Change } from "./history.ts";

/** Its cells are counted from its own corner. */
export interface Clip extends Area {
  cells: LiveCell[];
}

export const clipOf = (board: Board, area: Area): Clip => ({
  ...area,
  cells: liveCells(crop(board, area)),
});

export const areaOf = ({ x, y, width, height }: Area): Area => ({ x, y, width, height });

export const mapped = (clip: Clip, each: (...cell: LiveCell) => LiveCell): Clip => ({
  ...clip,
  cells: clip.cells.map((cell) => each(...cell)),
});

/** Where its cells lie on a board. */
export const laid = ({ x: left, y: top, cells }: Clip, torus: Size) =>
  cells.map(([x, y, species]): LiveCell => [...wrapCell([left + x, top + y], torus), species]);

export function holds(area: Area, [x, y]: Cell, torus: Size) {
  const [right, down] = wrapCell([x - area.x, y - area.y], torus);
  return right < area.width && down < area.height;
}

/** A quarter turn clockwise about its middle. Four of them leave it where it was. */
export function rotated(clip: Clip): Clip {
  const { x, y, width, height } = clip;
  const inset = Math.trunc((width - height) / 2);
  const { cells } = mapped(clip, (across, down, species) => [height - 1 - down, across, species]);
  return { x: x + inset, y: y - inset, width: height, height: width, cells };
}

export const flipped = (clip: Clip) =>
  mapped(clip, (x, y, species) => [clip.width - 1 - x, y, species]);

export const upturned = (clip: Clip) =>
  mapped(clip, (x, y, species) => [x, clip.height - 1 - y, species]);

/** To the least box round its cells, and any other corners that it must keep. */
export function fitted(clip: Clip, kept: Cell[] = []): Clip {
  const all = [...clip.cells, ...kept];
  if (!all.length) return clip;
  const [[left, top], [right, bottom]] = [Math.min, Math.max].map((pick) =>
    [0, 1].map((axis) => all.reduce((best, cell) => pick(best, cell[axis]), all[0][axis])),
  );
  const { cells } = mapped(clip, (x, y, species) => [x - left, y - top, species]);
  return {
    x: clip.x + left,
    y: clip.y + top,
    width: right - left + 1,
    height: bottom - top + 1,
    cells,
  };
}

/** One generation on, as if the board held nothing else. It grows to hold whatever is born. */
export function advanced(clip: Clip, board: Board, rule: Rule): Clip {
  const { rock, rulestring } = board;
  const alone = { ...createBoard(board.width, board.height), rock, rulestring };
  for (const cell of laid(clip, board)) setCell(alone, ...cell);
  advance(alone, rule);
  const [left, top] = [Number(clip.width < board.width), Number(clip.height < board.height)];
  const wider = clipOf(alone, {
    x: clip.x - left,
    y: clip.y - top,
    width: Math.min(board.width, clip.width + 2),
    height: Math.min(board.height, clip.height + 2),
  });
  return fitted(wider, [
    [left, top],
    [left + clip.width - 1, top + clip.height - 1],
  ]);
}

/** Takes some cells off a board, if they are still there, and puts others on. */
export function changesTo(board: Board, gone: LiveCell[], come: LiveCell[]): Change[] {
  const wanted = new Map<number, number>();
  for (const [x, y, species] of gone)
    if (cellAt(board, x, y) === species) wanted.set(y * board.width + x, 0);
  for (const [x, y, species] of come) wanted.set(y * board.width + x, species);
  return [...wanted].flatMap(([index, after]) => {
    const cell: Cell = [index % board.width, Math.floor(index / board.width)];
    const before = cellAt(board, ...cell);
    return before === after ? [] : { cell, before, after };
  });
}

// A task's stamps as they lie on the board, and what makes an answer legal.

import { createBoard, setCell } from "../life/board.ts";
import { type Cell, centreOn, extent, flip, rotate, wrapCell } from "../life/shapes.ts";
import { advance } from "../life/step.ts";
import { type Answer, costOf, indexOf, maskOf, placedBy, type Task } from "./task.ts";

export interface Piece {
  /** Its place in the task's list. */
  stamp: number;
  /** Turned and flipped. */
  shape: Cell[];
  centre: Cell;
}

/** The common ships all repeat in so many generations. */
const SHIP_PERIOD = 4;

export const cellsOf = ({ shape, centre }: Piece) => centreOn(shape, centre);

export function boxOf(task: Task, { shape, centre }: Piece) {
  const { width, height } = extent(shape);
  const [x, y] = wrapCell([centre[0] - (width >> 1), centre[1] - (height >> 1)], task);
  return { x, y, width, height };
}

/** The cells, moved so that their least x and y are 0. */
export function shapeOf(cells: Cell[]): Cell[] {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => [x - left, y - top]);
}

/** Each placement as the stamp that it is, or null if it is none, or one that has run out. */
export function piecesOf(task: Task, answer: Answer) {
  const left = task.stamps.map(({ count }) => count);
  return answer.map(({ cells }) => {
    for (const stamp of left.keys()) {
      const piece = left[stamp] > 0 && asPiece(task, stamp, cells);
      if (!piece) continue;
      left[stamp]--;
      return piece;
    }
    return null;
  });
}

function asPiece(task: Task, stamp: number, cells: Cell[]): Piece | null {
  let shape = shapeOf(task.stamps[stamp].cells);
  const wanted = new Set(cells.map((cell) => indexOf(task, cell)));
  if (wanted.size !== new Set(shape.map(String)).size) return null;
  for (let way = 0; way < 8; way++) {
    const { width, height } = extent(shape);
    for (const [x, y] of cells) {
      const [left, top] = [x - shape[0][0], y - shape[0][1]];
      if (shape.every(([u, v]) => wanted.has(indexOf(task, [left + u, top + v])))) {
        return { stamp, shape, centre: [left + (width >> 1), top + (height >> 1)] };
      }
    }
    shape = way === 3 ? flip(shape) : rotate(shape);
  }
  return null;
}

/** The code with which the server would refuse an answer, or null if it is legal. */
export function refusalOf(task: Task, answer: Answer, area = maskOf(task, task.area)) {
  if (costOf(answer) > task.budget) return "no_energy";
  if (!task.draw && piecesOf(task, answer).includes(null)) return "bad_request";
  return placedBy(answer).every(area.has) ? null : "out_of_reach";
}

/** As much of an answer as is still allowed, after the area or the budget has changed. */
export function legalPart(task: Task, answer: Answer) {
  const area = maskOf(task, task.area);
  if (!refusalOf(task, answer, area)) return answer;
  const kept: Answer = [];
  for (const part of task.draw ? placedBy(answer).map((cell) => ({ cells: [cell] })) : answer) {
    if (!refusalOf(task, [...kept, part], area)) kept.push(part);
  }
  return kept;
}

/** Which way a shape travels when it is left alone, or null if it is not a ship. */
export function headingOf(shape: Cell[]): Cell | null {
  const [{ width, height }, margin] = [extent(shape), SHIP_PERIOD + 1];
  function movedBy(right: number, down: number) {
    const board = createBoard(width + 2 * margin, height + 2 * margin);
    for (const [x, y] of shape) setCell(board, x + margin + right, y + margin + down, 1);
    return board;
  }
  const later = movedBy(0, 0);
  for (let n = 0; n < SHIP_PERIOD; n++) advance(later, "fair");
  const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Cell => [x, y]));
  // In that time a ship goes one cell on a diagonal, or two straight on.
  const isTaken = ([x, y]: Cell) =>
    String((x && y ? movedBy(x, y) : movedBy(2 * x, 2 * y)).cells[0]) === String(later.cells[0]);
  return ways.find((way) => (way[0] || way[1]) && isTaken(way)) ?? null;
}

// A task's data, read as boards and masks.

import { cellsWhere, createBoard, setCell, setGround } from "../life/board.ts";
import { type Area, type Cell, type Size, wrapCell } from "../life/shapes.ts";
import type { Task as Authored } from "../net/api.ts";
import type { PlacedCells, Puzzle } from "../net/messages.d.ts";

/** What a puzzle's author decides. Once it is published, it also says what earns its stars. */
export type Task = Authored & Partial<Pick<Puzzle, "stars" | "engine">>;
export type Answer = PlacedCells[];

export const isDaily = (task: Task): task is Task & { engine: number } => task.engine != null;

/** The board at generation 0. A placed cell that lands on a live one is skipped. */
export function boardOf(task: Task, answer: Answer = []) {
  const board = createBoard(task.width, task.height);
  for (const [y, row] of task.ground.entries()) {
    for (const [x, digit] of [...row].entries()) setGround(board, x, y, Number(digit));
  }
  for (const cell of placedBy(answer)) setCell(board, ...wrapCell(cell, task), task.species);
  for (const [x, y, species] of task.cells) setCell(board, x, y, species);
  return board;
}

export const placedBy = (answer: Answer): Cell[] => answer.flatMap(({ cells }) => cells);

export const costOf = (answer: Answer) =>
  answer.reduce((sum, { cells }) => sum + new Set(cells.map(String)).size, 0);

export function isSameAnswer(first: Answer, second: Answer) {
  const [a, b] = [first, second].map((answer) => placedBy(answer).map(String).sort().join(" "));
  return a === b;
}

/** One number for a cell, however often it has been round the torus. */
export function indexOf(torus: Size, cell: Cell) {
  const [x, y] = wrapCell(cell, torus);
  return y * torus.width + x;
}

export function around(torus: Size, [x, y]: Cell) {
  return [0, 1, 2, 3, 5, 6, 7, 8].map((n) =>
    wrapCell([x + (n % 3) - 1, y + Math.floor(n / 3) - 1], torus),
  );
}

/** The cells that are in any of some regions. Null stands for the whole board. */
export function maskOf(torus: Size, regions: (Area | null)[]) {
  const board = createBoard(torus.width, torus.height);
  const [plane] = board.cells;
  for (const region of regions) {
    const { x: left, y: top, width, height } = region ?? { ...board, x: 0, y: 0 };
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++)
        setCell(board, x % board.width, y % board.height, 1);
    }
  }
  return {
    plane,
    cells: () => cellsWhere(board, (word) => plane[word]),
    has(cell: Cell) {
      const [x, y] = wrapCell(cell, torus);
      return (plane[y * board.stride + (x >> 5)] & (1 << (x & 31))) !== 0;
    },
  };
}

/** The cell of the area to place in that is nearest to its middle, which may lie across the seam. */
export function middleOfArea(task: Task) {
  const cells = maskOf(task, task.area).cells();
  const [offX, offY] = [task.width, task.height].map((side, axis) => {
    const angleOf = (cell: Cell) => (2 * Math.PI * cell[axis]) / side;
    const sum = (part: typeof Math.sin) =>
      cells.reduce((all, cell) => all + part(angleOf(cell)), 0);
    const [sines, cosines] = [sum(Math.sin), sum(Math.cos)];
    // An area that goes all the way round has no middle, so the board's serves.
    const middle = Math.hypot(sines, cosines) < 0.01 ? Math.PI : Math.atan2(sines, cosines);
    return (cell: Cell) => 1 - Math.cos(angleOf(cell) - middle);
  });
  const off = (cell: Cell) => offX(cell) + offY(cell);
  return cells.reduce((best, cell) => (off(cell) < off(best) - 1e-9 ? cell : best));
}

import { createBoard, setCell } from "../../client/life/board.ts";

/** A board drawn as rows of text, in which a digit is a species. */
export function boardFrom(rows) {
  const board = createBoard(rows[0].length, rows.length);
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) setCell(board, x, y, Number(mark) || 0);
  }
  return board;
}

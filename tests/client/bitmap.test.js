import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, createBoard, setCell } from "../../client/life/board.js";
import { createBitmap, repaint } from "../../client/view/layer.js";

const COLOURS = ["#010000", "#020000", "#030000", "#040000"];

for (const width of [31, 32, 33, 100]) {
  test(`repainting follows a changing board ${width} wide`, () => {
    const board = createBoard(width, 9);
    const bitmap = createBitmap(board, COLOURS);
    for (let round = 1; round <= 5; round++) {
      for (let n = 0; n < 400; n++)
        setCell(board, (n * 7) % width, (n >> round) % 9, (n * round) % 5);
      repaint(bitmap, board.cells);
      for (let index = 0; index < width * 9; index++) {
        const state = cellAt(board, index % width, Math.floor(index / width));
        assert.deepEqual(
          [...bitmap.bytes.slice(index * 4, index * 4 + 4)],
          [state, 0, 0, state && 255],
        );
      }
    }
  });
}

test("only the rows that changed are reported", () => {
  const board = createBoard(40, 20);
  const bitmap = createBitmap(board, COLOURS);
  setCell(board, 39, 3, 2);
  setCell(board, 0, 5, 4);
  assert.deepEqual(repaint(bitmap, board.cells), { top: 3, height: 3 });
  assert.equal(repaint(bitmap, board.cells), null);
});

test("a block shows its commonest species for as long as any cell in it lives", () => {
  const board = createBoard(41, 20);
  const bitmap = createBitmap(board, COLOURS, 4);
  assert.deepEqual([bitmap.width, bitmap.height], [10, 5]);
  for (const [x, y, state, shown] of [
    [40, 19, 2, 2],
    [39, 19, 3, 2],
    [38, 16, 3, 3],
    [39, 19, 2, 2],
    [39, 19, 0, 2],
    [40, 19, 0, 3],
    [38, 16, 0, 0],
  ]) {
    setCell(board, x, y, state);
    assert.deepEqual(repaint(bitmap, board.cells), { top: 4, height: 1 });
    assert.equal(bitmap.bytes.at(-4), shown);
    assert.equal(bitmap.pixels.filter(Boolean).length, shown ? 1 : 0);
  }
});

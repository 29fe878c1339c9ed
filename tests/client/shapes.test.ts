import assert from "node:assert/strict";
import { test } from "vitest";
import { crop } from "../../client/life/board.ts";
import { areaBetween, flip, line, rotate, wrapCell } from "../../client/life/shapes.ts";
import { boardFrom } from "./boards.ts";

function shape(...rows) {
  return rows
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [[x, y]] : [])))
    .sort();
}

test("a shape turns clockwise", () => {
  assert.deepEqual(rotate(shape("#..", "###")).sort(), shape("##", "#.", "#."));
});

test("a shape flips left to right", () => {
  assert.deepEqual(flip(shape("#..", "###")).sort(), shape("..#", "###"));
});

test("a line in any direction has no gaps and reaches its end", () => {
  for (let x = -7; x <= 7; x++) {
    for (let y = -7; y <= 7; y++) {
      let last = [20, 20];
      for (const cell of line(last, [20 + x, 20 + y])) {
        assert.equal(Math.max(Math.abs(cell[0] - last[0]), Math.abs(cell[1] - last[1])), 1);
        last = cell;
      }
      assert.deepEqual(last, [20 + x, 20 + y]);
    }
  }
});

test("cells wrap in both directions", () => {
  assert.deepEqual(wrapCell([-1, 47], { width: 37, height: 23 }), [36, 1]);
});

test("an area across both seams is cropped as one piece, and holds no cell twice", () => {
  const board = boardFrom(["1...2", ".....", ".....", "33..4"]);
  assert.deepEqual(
    crop(board, areaBetween([1, 1], [-1, -1], board)),
    boardFrom(["433", "21.", "..."]),
  );
  assert.deepEqual(areaBetween([1, 0], [9, 9], board), { x: 1, y: 0, width: 5, height: 4 });
});

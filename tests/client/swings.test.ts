import assert from "node:assert/strict";
import { test } from "vitest";
import { createBoard, setGround } from "../../client/life/board.ts";
import { Swings } from "../../client/match/swings.ts";

/** A board of 10,000 cells, watched by `own`. `paint` gives a species whole rows of 100. */
function watching(own) {
  const [board, swings] = [createBoard(100, 100), new Swings()];
  const paint = (species, top, rows) => {
    for (let at = 0; at < rows * 100; at++)
      setGround(board, at % 100, top + Math.floor(at / 100), species);
  };
  return { board, paint, at: (time) => swings.next(board, time, own) };
}

test("a swing has the net change, the cells that were won, and a centre among most of them", () => {
  const { board, paint, at } = watching(1);
  paint(1, 0, 10);
  assert.equal(at(0), null);
  paint(1, 50, 2);
  setGround(board, 5, 90, 1);
  for (const x of [1, 2, 3]) setGround(board, x, 0, 2);
  const { species, change, cells, centre } = at(500);
  assert.deepEqual([species, change, cells.length], [1, 198, 201]);
  assert.ok([50, 51].includes(centre[1]));
  for (let time = 1000; time < 20_000; time += 500) assert.equal(at(time), null);
});

test("the visitor's loss comes before a rival's larger gain", () => {
  for (const [own, expected] of [
    [1, [1, -100, 100]],
    [0, [2, 300, 300]],
  ]) {
    const { paint, at } = watching(own);
    paint(1, 0, 10);
    at(0);
    paint(2, 9, 3);
    const { species, change, cells } = at(500);
    assert.deepEqual([species, change, cells.length], expected);
  }
});

test("slow growth, growth while nobody looked and a rematch's empty board are no swings", () => {
  const { paint, at } = watching(1);
  for (let row = 0; row < 10; row++) {
    paint(1, row, 1);
    for (let ms = 0; ms < 3000; ms += 100) assert.equal(at(3000 * row + ms), null);
  }
  paint(1, 10, 30);
  assert.equal(at(40_000), null);
  paint(0, 0, 100);
  assert.equal(at(0), null);
});

test("lasting growth shows every four seconds for the visitor, and every eight for a rival", () => {
  for (const [own, expected] of [
    [1, [1000, 5000, 9000]],
    [2, [1000, 9000]],
  ]) {
    const { paint, at } = watching(own);
    const shown = [];
    for (let row = 0; row < 20; row++) {
      paint(1, row, 1);
      if (at(500 * row)) shown.push(500 * row);
    }
    assert.deepEqual(shown, expected);
  }
});

test("a swing is in score, but a hill's pay alone is none", () => {
  const { board, paint, at } = watching(1);
  board.hills = [{ paid: [500, 0, 0, 0] }];
  at(0);
  board.hills[0].paid[0] = 0;
  assert.equal(at(500), null);
  board.hills[0].paid[0] = 900;
  assert.equal(at(1000), null);
  paint(1, 0, 2);
  assert.equal(at(1500).change, 600);
});

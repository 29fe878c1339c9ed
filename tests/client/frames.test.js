import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, census } from "../../client/life/board.js";
import { applyFrame, createMirror } from "../../client/net/frames.js";

function frame(...numbers) {
  const bytes = [];
  for (let number of numbers) {
    for (; number >= 128; number = Math.floor(number / 128)) bytes.push((number % 128) + 128);
    bytes.push(number);
  }
  return new Uint8Array(bytes);
}

/** 37 by 2: Amber at (31, 0) and Rose at (36, 1), with Sky's ground running over the row's end. */
function snapshot(seq = 7) {
  const cells = [31 * 5 + 1, 41 * 5 + 4];
  const ground = [30 * 5, 1, 2 * 5, 3 * 5 + 2, 33 * 5, 4];
  return frame(1, seq, 300, 37, 2, cells.length, ...cells, ...ground);
}

function mirrorAt(seq) {
  const mirror = createMirror();
  applyFrame(mirror, snapshot(seq));
  return mirror;
}

test("a snapshot gives the cells, the ground and the generation", () => {
  const { board, generation } = mirrorAt(7);
  assert.equal(generation, 300);
  assert.deepEqual([cellAt(board, 31, 0), cellAt(board, 32, 0), cellAt(board, 36, 1)], [1, 0, 4]);
  assert.deepEqual([...board.ground[1]], [0, 0b11000, 0b11, 0]);
  assert.deepEqual(census(board.cells), [1, 0, 0, 1]);
  assert.deepEqual(census(board.ground), [1, 4, 0, 1]);
});

test("a cell that dies leaves its ground, and one that is born takes it", () => {
  const mirror = mirrorAt(7);
  assert.equal(applyFrame(mirror, frame(2, 8, 301, 31 * 5, 3 * 5 + 3)), "applied");
  assert.equal(cellAt(mirror.board, 35, 0), 3);
  assert.deepEqual(census(mirror.board.cells), [0, 0, 1, 1]);
  assert.deepEqual(census(mirror.board.ground), [1, 3, 1, 1]);
});

test("a gap is reported once, and diffs are skipped until a snapshot", () => {
  const mirror = mirrorAt(7);
  assert.equal(applyFrame(mirror, frame(2, 9, 302, 1)), "gap");
  assert.equal(applyFrame(mirror, frame(2, 10, 303, 1)), "skipped");
  assert.equal(cellAt(mirror.board, 0, 0), 0);
  applyFrame(mirror, snapshot(10));
  assert.equal(applyFrame(mirror, frame(2, 11, 301, 1)), "applied");
});

test("sequence numbers go past 32 bits", () => {
  const mirror = mirrorAt(2 ** 32 - 1);
  assert.equal(applyFrame(mirror, frame(2, 2 ** 32, 301)), "applied");
});

test("a frame of an unknown kind is ignored", () => {
  const mirror = mirrorAt(7);
  assert.equal(applyFrame(mirror, frame(99, 8, 301, 1)), "skipped");
  assert.equal(mirror.seq, 7);
});

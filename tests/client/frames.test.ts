import assert from "node:assert/strict";
import { test } from "vitest";
import { cellAt, census } from "../../client/life/board.ts";
import { applyFrame, checksum, createMirror } from "../../client/net/frames.ts";
import { boardFrom } from "./boards.ts";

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

/** A diff whose checksum is that of this board. */
function diff(seq, generation, board, ...cells) {
  const sum = new DataView(new ArrayBuffer(4));
  sum.setUint32(0, checksum(board), true);
  const parts = [frame(3, seq, generation), new Uint8Array(sum.buffer), frame(...cells)];
  return new Uint8Array(parts.flatMap((part) => [...part]));
}

const picture = (cells, ground = cells) => ({
  ...boardFrom(cells.split(" ")),
  ground: boardFrom(ground.split(" ")).cells,
});
const BLINKER = "..... ..... .111. ..... .....";

function blinkerAt(seq) {
  return { ...createMirror(), rule: "fair", seq, board: picture(BLINKER) };
}

test("a diff steps, then edits, then paints, so a cell erased at birth paints nothing", () => {
  const mirror = blinkerAt(7);
  const after = picture("..... ..... ..1.. ..1.. .....", "..... ..... .111. ..1.. .....");
  assert.equal(applyFrame(mirror, diff(8, 1, after, 7 * 5)), "applied");
  assert.deepEqual([mirror.board, mirror.overwritten], [after, null]);
});

test("an edit does not step, and keeps what it overwrote", () => {
  const mirror = blinkerAt(7);
  const after = picture("2.... ..... ..11. ..... .....", "2.... ..... .111. ..... .....");
  assert.equal(applyFrame(mirror, diff(8, 0, after, 2, 10 * 5)), "applied");
  assert.deepEqual(Object.fromEntries(mirror.overwritten), { 0: 0, 11: 1 });
  assert.equal(mirror.edits.length, 2);
});

test("one wrong cell of ground is noticed", () => {
  const mirror = blinkerAt(7);
  mirror.board.ground[3][0] = 1;
  assert.equal(applyFrame(mirror, diff(8, 0, picture(BLINKER))), "astray");
});

test("a gap is reported once, and diffs are skipped until a snapshot", () => {
  const mirror = blinkerAt(7);
  assert.equal(applyFrame(mirror, diff(9, 0, mirror.board)), "astray");
  assert.equal(applyFrame(mirror, diff(10, 0, mirror.board)), "skipped");
  applyFrame(mirror, snapshot(10));
  assert.equal(applyFrame(mirror, diff(11, 300, mirror.board)), "applied");
});

test("sequence numbers go past 32 bits", () => {
  const mirror = blinkerAt(2 ** 32 - 1);
  assert.equal(applyFrame(mirror, diff(2 ** 32, 0, mirror.board)), "applied");
});

test("a frame of an unknown kind is ignored", () => {
  const mirror = mirrorAt(7);
  assert.equal(applyFrame(mirror, frame(99, 8, 301, 1)), "skipped");
  assert.equal(mirror.seq, 7);
});

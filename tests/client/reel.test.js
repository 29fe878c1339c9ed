import assert from "node:assert/strict";
import { test } from "node:test";
import { copyBoard, createBoard, setCell } from "../../client/life/board.js";
import { step } from "../../client/life/step.js";
import { createReel, seek, survey } from "../../client/replay/reel.js";

const R_PENTOMINO = [
  [1, 0],
  [2, 0],
  [0, 1],
  [1, 1],
  [1, 2],
];

function reelOf(generations, placements) {
  return createReel({ settings: { width: 64, height: 64, rule: "fair", generations }, placements });
}

test("a seek in either direction gives the board that plain stepping gives", () => {
  const reel = reelOf(100, [{ generation: 0, species: 2, cells: R_PENTOMINO }]);
  const board = createBoard(64, 64);
  for (const [x, y] of R_PENTOMINO) setCell(board, x, y, 2);
  const boards = Array.from({ length: 101 }, (_, generation) => {
    if (generation) step(board, "fair");
    return copyBoard(board);
  });
  survey(reel, () => true);
  for (const generation of [...boards.keys(), ...[...boards.keys()].reverse()]) {
    seek(reel, generation);
    assert.deepEqual(reel.board, boards[generation]);
  }
});

test("a seek does not outrun the survey, and a long match keeps few keyframes", () => {
  const reel = reelOf(36_000, []);
  survey(reel, () => reel.scout.generation < 400);
  seek(reel, 35_999);
  assert.equal(reel.generation, 300);
  assert.equal(
    survey(reel, () => true),
    false,
  );
  seek(reel, 35_999);
  assert.deepEqual([reel.generation, reel.keyframes.length], [35_999, 241]);
});

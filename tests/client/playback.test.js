import assert from "node:assert/strict";
import { test } from "node:test";
import { copyBoard, createBoard, setCell } from "../../client/life/board.js";
import { step } from "../../client/life/step.js";
import { createPlayback, precompute, seek } from "../../client/replay/playback.js";

const R_PENTOMINO = [
  [1, 0],
  [2, 0],
  [0, 1],
  [1, 1],
  [1, 2],
];

function playbackOf(generations, placements) {
  return createPlayback({
    settings: { width: 64, height: 64, rule: "fair", generations },
    placements,
  });
}

test("a seek in either direction gives the board that plain stepping gives", () => {
  const playback = playbackOf(100, [{ generation: 0, species: 2, cells: R_PENTOMINO }]);
  const board = createBoard(64, 64);
  for (const [x, y] of R_PENTOMINO) setCell(board, x, y, 2);
  const boards = Array.from({ length: 101 }, (_, generation) => {
    if (generation) step(board, "fair");
    return copyBoard(board);
  });
  precompute(playback, () => true);
  for (const generation of [...boards.keys(), ...[...boards.keys()].reverse()]) {
    seek(playback, generation);
    assert.deepEqual(playback.board, boards[generation]);
  }
});

test("a seek does not outrun the keyframes, and a long match keeps few keyframes", () => {
  const playback = playbackOf(36_000, []);
  precompute(playback, () => playback.ahead.generation < 400);
  seek(playback, 35_999);
  assert.equal(playback.generation, 300);
  assert.equal(
    precompute(playback, () => true),
    false,
  );
  seek(playback, 35_999);
  assert.deepEqual([playback.generation, playback.keyframes.length], [35_999, 241]);
});

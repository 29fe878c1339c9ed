// @vitest-environment happy-dom

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createBoard, crop, setCell } from "../../client/life/board.ts";
import { step } from "../../client/life/step.ts";
import { lay, scoresOf } from "../../client/life/terrain.ts";
import { applyFrame, createMirror, takePayments } from "../../client/net/frames.ts";
import { Playback } from "../../client/replay/playback.ts";
import { comingChanges, fateOf } from "../../client/sandbox/fate.ts";
import { makePuzzle } from "../../client/sandbox/make-puzzle.ts";
import { tellRace } from "../../client/score/story.ts";

const vectors = JSON.parse(readFileSync("tests/terrain-vectors.json"));
const WALL = {
  rock: Array(64).fill("1".padEnd(64, "0")),
  hills: [{ x: 60, y: 60, width: 16, height: 16, points: 2 }],
};
const BLOCK = [4, 5].flatMap((x) => [4, 5].map((y) => [x, y]));

test.each(vectors)("under $rule, a mirror has the server's board and payments", (vector) => {
  const mirror = { ...createMirror(), rule: vector.rule, terrain: vector.terrain };
  for (const frame of vector.frames)
    expect(applyFrame(mirror, new Uint8Array(Buffer.from(frame, "hex")))).toBe("applied");
  const { hills } = mirror.board;
  expect(hills.map(({ paid }) => paid)).toEqual(vector.paid);
  expect(hills.map(({ holder }) => holder)).toEqual(vector.holders);
  expect(scoresOf(mirror.board)).toEqual(vector.scores);
});

test("a status that is older than the board is brought forward", () => {
  const board = lay(createBoard(64, 64), WALL);
  for (const [x, y] of BLOCK) setCell(board, x, y, 2);
  takePayments({ board, generation: 25 }, { generation: 20, paid: [[6, 30, 0, 0]] });
  step(board, "fair");
  expect(scoresOf(board)).toEqual([6, 4 + 30 + 2 * 6, 0, 0]);
});

test("a replay's hills pay from generation 0, wherever it is sought from", () => {
  const settings = { width: 64, height: 64, rule: "fair", generations: 100, terrain: WALL };
  const playback = new Playback({
    settings,
    placements: [{ generation: 0, species: 3, cells: BLOCK }],
  });
  playback.prepare(() => true);
  for (const generation of [100, 0, 70, 31]) {
    playback.seek(generation);
    expect(scoresOf(playback.board)[2]).toBe(4 + 2 * (generation + 1));
  }
});

test("a sandbox explains rock, and makes no puzzle of it", async () => {
  const board = lay(createBoard(100, 30), { rock: WALL.rock });
  for (const y of [4, 5, 6]) setCell(board, 65, y, 1);
  expect(comingChanges(board, "fair")[1]).toEqual([[66, 5]]);
  expect(fateOf(board, "fair", [64, 5])).toMatchObject({ next: 0, reason: /rock/ });
  await expect(
    makePuzzle({ rulestring: "B3/S23" }, crop(board, { x: 60, y: 0, width: 9, height: 9 })),
  ).rejects.toThrow("rock");
  expect(crop(board, { x: 65, y: 0, width: 9, height: 9 }).rock).toBeUndefined();
});

test("with hills, the story goes by score", () => {
  const settings = { width: 64, height: 64, tick_ms: 1000, team_size: 1, terrain: WALL };
  const result = [
    { species: 2, ground: 10, score: 500 },
    { species: 1, ground: 400, score: 400 },
  ];
  const [start, ground, scores] = [Array(4).fill(0), [400, 10, 0, 0], [400, 500, 0, 0]];
  const race = { every: 10, ground: [start, ground], scores: [start, scores] };
  expect(tellRace(race, { settings, result, own: null })).toEqual([
    "Sky took the lead for good 0:10 in, and won by 100 points.",
  ]);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { effect, signal } from "@preact/signals";
import { test, vi } from "vitest";
import {
  cellAt,
  cellsWhere,
  copyBoard,
  createBoard,
  isRock,
  setCell,
  setGround,
} from "../../client/life/board.ts";
import { step } from "../../client/life/step.ts";
import { lay, payAgain, scoresOf } from "../../client/life/terrain.ts";
import { areaRound, cutWindow, mendRim } from "../../client/life/window.ts";
import { blend, Forecaster } from "../../client/match/forecast.ts";
import { HORIZON, LANDINGS, runTrials } from "../../client/match/trials.ts";
import { scoringOf } from "../../client/score/scoring.ts";

const cellsOf = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
const BLOCK = cellsOf("10,10 11,10 10,11 11,11");
const GLIDER = cellsOf("11,10 12,11 10,12 11,12 12,12");
const question = (cells, more) => ({
  board: createBoard(64, 64),
  rule: "fair",
  species: 2,
  cells,
  left: 999,
  ...more,
});
const forecastText = ({ range }) => scoringOf({ width: 64, height: 64 }).forecast(range);
const outcome = (...gains) => ({ gains, odds: new Float32Array(1) });

test("a block surely wins the ground under it, less what is held already", () => {
  const asked = question(BLOCK);
  setGround(asked.board, 10, 10, 2);
  setGround(asked.board, 11, 10, 3);
  const { gains, odds } = runTrials(asked);
  assert.deepEqual(gains, Array(LANDINGS).fill(3));
  assert.deepEqual([odds[10 * 64 + 10], odds[10 * 64 + 11]], [0, 1]);
});

test("nothing is forecast past the end of the match", () => {
  assert.deepEqual(runTrials(question(GLIDER, { left: 2 })).gains, [7, 5]);
});

test("wrecking one's own glider is a loss", () => {
  const asked = question(cellsOf("15,15 16,15 15,16 16,16"));
  for (const [x, y] of GLIDER) setCell(asked.board, x, y, 2);
  const { gains, odds } = runTrials(asked);
  assert.ok(gains[0] < 0);
  assert.ok(odds[24 * 64 + 24] < 0);
});

/** Each landing is tried on the whole board. Returns the gains, and the votes for each cell. */
function tryEverywhere({ board, rule, species, cells }) {
  const votes = new Map();
  const [now, later] = [copyBoard(board), copyBoard(board)];
  for (let generation = 0; generation < HORIZON; generation++) step(later, rule);
  const gains = Array.from({ length: LANDINGS }, () => {
    for (const each of [now, later]) step(each, rule);
    const trial = copyBoard(now);
    for (const [x, y] of cells)
      if (!cellAt(trial, x, y) && !isRock(trial, [x, y])) setCell(trial, x, y, species);
    payAgain(trial);
    for (let generation = 0; generation < HORIZON; generation++) step(trial, rule);
    const [placed, unplaced] = [trial, later].map(({ ground }) => ground[species - 1]);
    for (const [x, y] of cellsWhere(board, (word) => placed[word] ^ unplaced[word])) {
      const sign = placed[y * board.stride + (x >> 5)] & (1 << (x & 31)) ? 1 : -1;
      votes.set(`${x},${y}`, (votes.get(`${x},${y}`) ?? 0) + sign);
    }
    return scoresOf(trial)[species - 1] - scoresOf(later)[species - 1];
  });
  return { gains, votes: new Map([...votes].filter(([, count]) => count)) };
}

test("on a large board, trials in a window give exactly what the whole board would", () => {
  let seed = 7;
  const random = (size) => {
    seed = (seed * 48271) % 2147483647;
    return seed % size;
  };
  for (const [rule, width, height, left, top] of [
    ["fair", 256, 192, 245, 181],
    ["predator", 256, 128, 83, 20],
    ["quadlife", 200, 160, 60, 149],
    ["fair", 512, 256, 500, 3],
    ["classic", 384, 192, 150, 100],
    ["fair", 128, 128, 117, 116],
    ["fair", 64, 64, 20, 53],
  ]) {
    const board = createBoard(width, height);
    for (let count = 0; count < (width * height) / 3; count++) {
      const [x, y] = [random(width), random(height)];
      setCell(board, x, y, 1 + (((x + 20) >> 6) % 4));
    }
    const cells = GLIDER.map(([x, y]) => [(left + x) % width, (top + y) % height]);
    const asked = question(cells, { board, rule, species: 1 + (((cells[0][0] + 20) >> 6) % 4) });
    const { gains, area, odds } = runTrials(asked);
    const votes = new Map();
    odds.forEach((chance, at) => {
      const [x, y] = [area.x + (at % area.width), area.y + Math.floor(at / area.width)];
      if (chance) votes.set(`${x % width},${y % height}`, chance * LANDINGS);
    });
    assert.ok((width <= 128 || odds.length < width * height) && votes.size > 20, rule);
    assert.deepEqual({ gains, votes }, tryEverywhere(asked));
  }
});

test("on a map, trials know the rock and count what the hills would pay", () => {
  const [{ terrain }] = JSON.parse(readFileSync("tests/terrain-vectors.json"));
  for (const [width, height, left, top] of [
    [128, 64, 110, 46],
    [128, 128, 48, 112],
    [512, 256, 494, 238],
    [512, 256, 116, 44],
  ]) {
    const board = lay(createBoard(width, height), terrain);
    for (const [x, y] of GLIDER) setCell(board, (left + x + 9) % width, (top + y + 8) % height, 3);
    step(board, "fair");
    const cells = cellsOf("11,10 12,10 10,11 11,11 11,12").map(([x, y]) => [left + x, top + y]);
    const { gains, odds } = runTrials(question(cells, { board }));
    assert.deepEqual(gains, tryEverywhere(question(cells, { board })).gains);
    const ground = LANDINGS * odds.reduce((sum, each) => sum + each);
    assert.ok(gains.reduce((sum, each) => sum + each) > ground, `hills paid on ${width}, ${left}`);
  }
});

test("a window's rim follows the board round it", () => {
  const board = createBoard(128, 64);
  for (const [x, y] of GLIDER) setCell(board, x + 12, y + 12, 1);
  for (const [x, y] of GLIDER) setCell(board, x + 45, y + 20, 3);
  const area = areaRound(board, [[48, 36]], 8);
  assert.deepEqual(area, { x: 32, y: 28, width: 32, height: 17 });
  const part = cutWindow(board, area);
  for (let generation = 0; generation < 100; generation++) {
    for (const each of [board, part]) step(each, "fair");
    mendRim(board, part, area);
    assert.deepEqual(part, cutWindow(board, area));
  }
});

test("the range ignores a freak, holds while the pointer rests and jumps when it moves", () => {
  const first = blend(null, "here", outcome(-300, 40, 50, 60, 80, 900));
  assert.equal(forecastText(first), "+40 to +80 ground");
  const other = outcome(0, 55, 60, 70, 100, 100);
  assert.equal(forecastText(blend(first, "here", other)), "+40 to +80 ground");
  assert.equal(forecastText(blend(first, "there", other)), "+55 to +100 ground");
});

test("the range gives way to a lasting change, however small", () => {
  let forecast = blend(null, "here", outcome(200));
  for (let tick = 0; tick < 12; tick++) forecast = blend(forecast, "here", outcome(-50));
  assert.ok(forecast.range[1] < -30);
  for (let tick = 0; tick < 12; tick++) forecast = blend(forecast, "here", outcome(-45));
  assert.equal(forecastText(forecast), "−45 ground");
});

test("at most one draft queues, and answers that come after the pointer left are dropped", async () => {
  const answers = [];
  const forecaster = new Forecaster(() => new Promise((resolve) => answers.push(resolve)));
  const asking = [0, 1, 2, 3].map((x) => forecaster.follow(question([[x, 0]]), {}));
  forecaster.rest();
  for (const answer of answers) answer(outcome(4));
  await Promise.all(asking);
  assert.deepEqual([answers.length, forecaster.forecast.value], [2, null]);
});

test("a resting aim asks again only once it has its answer", () => {
  const ask = vi.fn(() => new Promise(() => {}));
  const forecaster = new Forecaster(ask);
  for (const frame of [{}, {}, {}]) forecaster.follow(question(BLOCK), frame);
  assert.equal(ask.mock.calls.length, 1);
});

test("a forecast starts afresh when the board grows under the same aim", () => {
  const [small, large] = [64, 256].map((side) =>
    runTrials(question(BLOCK, { board: createBoard(side, side) })),
  );
  assert.deepEqual(blend(blend(null, "here", small), "here", large).odds, large.odds);
});

test("a moving aim gets drafts, and all the landings once it rests", async () => {
  vi.useFakeTimers();
  const asked = [];
  const forecaster = new Forecaster(async (each) => {
    asked.push(each.landings);
    return runTrials(each);
  });
  const [frame, x] = [{}, signal(0)];
  const stop = effect(() => void forecaster.follow(question([[x.value, 0]]), frame));
  for (const ms of [20, 20, 20]) {
    await vi.advanceTimersByTimeAsync(ms);
    x.value++;
  }
  await vi.advanceTimersByTimeAsync(1000);
  stop();
  vi.useRealTimers();
  assert.deepEqual(asked, [undefined, 2, 2, 2, undefined]);
});

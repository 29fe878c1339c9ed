import assert from "node:assert/strict";
import { test } from "node:test";
import { createBoard, setCell, setGround } from "../../client/life/board.js";
import { blend, createForecaster, followAim, forecastText } from "../../client/match/forecast.js";
import { LANDINGS, runTrials } from "../../client/match/trials.js";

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

test("questions never queue, and an answer that comes after the pointer left is dropped", async () => {
  const answers = [];
  const forecaster = createForecaster(
    () => new Promise((resolve) => answers.push(resolve)),
    () => {},
  );
  const asking = followAim(forecaster, question(BLOCK), 1);
  followAim(forecaster, question(GLIDER), 1);
  followAim(forecaster, null, 1);
  answers[0](outcome(4));
  await asking;
  assert.deepEqual([answers.length, forecaster.forecast], [1, null]);
});

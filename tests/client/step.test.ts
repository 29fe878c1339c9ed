import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { step } from "../../client/life/step.ts";
import { boardFrom } from "./boards.ts";

const vectors = JSON.parse(readFileSync("tests/vectors.json"));

for (const { rule, rulestring, name, generations, before, after, ground } of vectors) {
  test(`${rule} agrees with the reference: ${name}`, () => {
    const board = { ...boardFrom(before), ...(rulestring !== "B3/S23" && { rulestring }) };
    for (let generation = 0; generation < generations; generation++) step(board, rule);
    assert.deepEqual(board.cells, boardFrom(after).cells);
    assert.deepEqual(board.ground, boardFrom(ground).ground);
  });
}

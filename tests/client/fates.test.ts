// @vitest-environment happy-dom

import assert from "node:assert/strict";
import { test } from "vitest";
import { cellAt, createBoard, setCell } from "../../client/life/board.ts";
import { comingChanges, fateOf, neighboursOf, summary } from "../../client/sandbox/fate.ts";
import { RULES } from "../../client/words/game.ts";
import { boardFrom } from "./boards.ts";

/** Every cell with every mix of neighbours: a rule sees how many of each, not where they are. */
function* neighbourhoods(around = []) {
  if (around.length === 8) yield around;
  else
    for (let state = around.at(-1) ?? 0; state < 5; state++)
      yield* neighbourhoods([...around, state]);
}

const MIXES = Object.keys(RULES).flatMap((rule) => [[rule], [rule, "B1246/S058"]]);

for (const [rule, rulestring] of MIXES) {
  test(`${rule} ${rulestring ?? "Life"}: the explanation agrees with the step in every neighbourhood`, () => {
    let tried = 0;
    for (const around of neighbourhoods()) {
      for (let own = 0; own < 5; own++, tried++) {
        const board = { ...createBoard(16, 16), rulestring };
        setCell(board, 0, 0, own);
        for (const [at, [x, y]] of neighboursOf([0, 0]).entries())
          setCell(board, x & 15, y & 15, around[at]);
        const listed = comingChanges(board, rule).findIndex((cells) =>
          cells.some(([x, y]) => !x && !y),
        );
        assert.equal(fateOf(board, rule, [0, 0]).next, listed < 0 ? cellAt(board, 0, 0) : listed);
      }
    }
    assert.equal(tried, 2475);
  });
}

for (const [rule, rows, words] of [
  ["classic", "111 ... 222", /^Amber is born: .*puts Amber first/],
  ["fair", "111 ... 222", /^Stays empty: .*tie goes to nobody/],
  ["fair", "11. ... ..2", /^Stays empty: It has 2 Amber neighbours and 1 Sky neighbour\./],
  ["fair", "22. .1. ...", /^Dies of loneliness: It has no Amber neighbours.*do not count/],
  ["fair", "111 11. ...", /^Dies of crowding: It has 4 Amber/],
  ["predator", "444 .1. 11.", /^Becomes Rose: .*Rose eats Amber/],
  ["quadlife", "123 ... ...", /^Rose is born: .*takes the fourth/],
  ["quadlife", "23. .1. ...", /^Survives: It has 2 live/],
]) {
  test(`${rule} explains the middle of ${rows}`, () => {
    const { verdict, reason } = fateOf(boardFrom(rows.split(" ")), rule, [1, 1]);
    assert.match(`${verdict}: ${reason}`, words);
  });
}

test("a cell that is eaten is not counted as a birth", () => {
  const board = boardFrom([".....", ".444.", "..1..", ".....", "....."]);
  assert.match(
    summary(board, comingChanges(board, "predator")),
    /^1 will be born \(dots\), 1 will change species and 2 will die/,
  );
});

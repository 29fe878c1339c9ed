import assert from "node:assert/strict";
import { test } from "node:test";
import { rotate } from "../../client/life/shapes.js";
import { place, refusalOf } from "../../client/puzzle/check.js";
import {
  answerOf,
  commit,
  createDraft,
  draw,
  moveTo,
  restore,
  stampAt,
  turn,
} from "../../client/puzzle/draft.js";
import { missOf } from "../../client/puzzle/misses.js";
import { createRun, seek, verdictOf } from "../../client/puzzle/run.js";
import { createState, edit, goTo } from "../../client/puzzle/state.js";
import { missText } from "../../client/puzzle/wording.js";

const picture = (...rows) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [[x, y]] : [])));
const GLIDER = picture(".#.", "..#", "###");
const box = (x, y, width, height) => ({ x, y, width, height });
const sorted = (answer) => answer.map(({ cells }) => cells.map(String).sort());

function task(goal = {}, fields = {}) {
  const usual = { kind: "alive", species: 0, region: null, at_least: null, at_most: null };
  return {
    ...{ rule: "fair", width: 32, height: 32, species: 1, cells: [], ground: [], draw: true },
    ...{ area: [box(29, 29, 9, 9)], stamps: [], budget: 10, generations: 40 },
    goals: [{ ...usual, ...goal }],
    ...fields,
  };
}

test("no edit makes an answer that the server would refuse, or that a refresh would change", () => {
  const stamped = task({}, { draw: false, stamps: [{ name: "Glider", cells: GLIDER, count: 3 }] });
  const draft = createDraft(stamped, []);
  for (let n = 0; n < 300; n++) {
    const cell = [((n * 7) % 19) - 8, ((n * 11) % 17) - 7];
    if (n % 3 === 0) stampAt(draft, cell);
    else if (n % 3 === 1) moveTo(draft, cell);
    else turn(draft, rotate);
    const answer = answerOf(draft);
    assert.equal(refusalOf(stamped, answer), null);
    assert.deepEqual(sorted(answerOf(createDraft(stamped, answer))), sorted(answer));
  }
  assert.equal(draft.layout.pieces.length, 2, "the budget buys two");
});

test("a stamp in a narrow area turns by halves", () => {
  const stamps = [{ name: "Hook", cells: picture("#...", "####"), count: 1 }];
  const draft = createDraft(task({}, { area: [box(0, 0, 4, 2)], stamps }), []);
  stampAt(draft, [0, 0]);
  turn(draft, rotate);
  assert.deepEqual(sorted(answerOf(draft)), sorted([{ cells: picture("####", "...#") }]));
});

test("a stroke stops at the budget, and one undo takes it back", () => {
  const draft = createDraft(task({}, { budget: 2, cells: [[1, 0, 2]] }), []);
  const refusals = [0, 1, 2, 3, 9].map((x) => draw(draft, [x, 0], true)?.slice(0, 12));
  assert.deepEqual(refusals, [
    undefined,
    "That cell is",
    undefined,
    "All 2 cells ",
    "You can only",
  ]);
  commit(draft);
  restore(draft, "past");
  assert.deepEqual(answerOf(draft), []);
  restore(draft, "future");
  assert.deepEqual(answerOf(draft), [{ cells: picture("#.#") }]);
});

test("scrubbing shows the boards that stepping does, and is no new try", () => {
  const tries = [];
  const options = { answer: [{ cells: GLIDER }], onRun: (_, { cost }) => tries.push(cost) };
  const state = createState(task({ at_least: 1 }), options, () => {});
  for (const generation of [40, 3, 33, 16, 15, 40]) {
    goTo(state, generation);
    const fresh = createRun(state.task, options.answer);
    seek(fresh, generation);
    assert.deepEqual(state.run.board, fresh.board);
  }
  edit(state, (draft) => draw(draft, [4, 4], true));
  assert.deepEqual(state.run.board, place(state.task, answerOf(state.draft)));
  goTo(state, 40);
  assert.deepEqual(tries, [5, 6]);
});

const MISSES = [
  [{ kind: "clear", region: box(6, 6, 2, 2) }, GLIDER, "At generation 16, 1 cell got in.", 1],
  [{ kind: "reach", region: box(20, 20, 1, 1) }, GLIDER, "8 cells away, at generation 40.", 1],
  [{ kind: "reach", region: box(9, 9, 1, 1) }, picture("##"), "dead by generation 1.", 0],
  [{ at_most: 3 }, GLIDER, "Generation 40 has 5 live cells, which is 2 too many.", 5],
  [{ kind: "ground", at_least: 9 }, picture("###"), "5 cells of ground, which is 4 too few.", 0],
  [{ kind: "period", at_most: 1 }, picture("###"), "the ringed cells change next.", 4],
  [{ kind: "period", at_least: 3 }, picture("###"), "It repeats every 2 generations.", 0],
  [{ region: box(2, 0, 1, 1), at_least: 1 }, picture("##", "##"), "had 2 live neighbours, and", 2],
  [{ region: box(0, 0, 1, 1), at_most: 0 }, picture("##", "##"), "3 live neighbours, so it sur", 3],
];
for (const [goal, cells, words, ringed] of MISSES) {
  test(`a miss says: ${words}`, () => {
    const run = createRun(task(goal), [{ cells }]);
    const miss = missOf(run, 0);
    const text = missText(run.task, run.task.goals[0], verdictOf(run).goals[0].value, miss);
    assert.ok(text.includes(words), text);
    assert.equal(miss.cells.length, ringed);
  });
}

// @vitest-environment happy-dom

import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { faultOf, opened, taskOf } from "../../client/editor/design.ts";
import { rotate } from "../../client/life/shapes.ts";
import { betterText, goalText } from "../../client/puzzle/goal-words.ts";
import { missText } from "../../client/puzzle/miss-words.ts";
import { missesOf } from "../../client/puzzle/misses.ts";
import { headingOf, legalPart, refusalOf } from "../../client/puzzle/pieces.ts";
import { Placing } from "../../client/puzzle/placing.ts";
import { Run } from "../../client/puzzle/run.ts";
import { Solving } from "../../client/puzzle/solving.ts";
import { middleOfArea } from "../../client/puzzle/task.ts";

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
  const [placing, refreshed] = [new Placing(stamped), new Placing(stamped)];
  for (let n = 0; n < 300; n++) {
    const cell = [((n * 7) % 19) - 8, ((n * 11) % 17) - 7];
    if (n % 3 === 0) placing.stampAt(cell);
    else if (n % 3 === 1) placing.moveTo(cell);
    else placing.turn(rotate);
    expect(refusalOf(stamped, placing.answer.value)).toBe(null);
    refreshed.open(placing.answer.value);
    expect(sorted(refreshed.answer.value)).toEqual(sorted(placing.answer.value));
  }
  expect(placing.pieces, "the budget buys two").toHaveLength(2);
});

test("a stamp in a narrow area turns by halves", () => {
  const stamps = [{ name: "Hook", cells: picture("#...", "####"), count: 1 }];
  const placing = new Placing(task({}, { area: [box(0, 0, 4, 2)], stamps }));
  placing.stampAt([0, 0]);
  placing.turn(rotate);
  expect(sorted(placing.answer.value)).toEqual(sorted([{ cells: picture("####", "...#") }]));
});

test("a stroke stops at the budget, and one undo takes it back", () => {
  const placing = new Placing(task({}, { budget: 2, cells: [[1, 0, 2]] }));
  const refusals = [0, 1, 2, 3, 9].map((x) => placing.draw([x, 0], true)?.slice(0, 12));
  expect(refusals).toEqual([undefined, "That cell is", undefined, "All 2 cells ", "You can only"]);
  placing.restore("past");
  expect(placing.answer.value).toEqual([]);
  placing.restore("future");
  expect(placing.answer.value).toEqual([{ cells: picture("#.#") }]);
});

test("a ship has a heading, and an area has its middle even across the seam", () => {
  const shapes = [
    GLIDER,
    rotate(GLIDER),
    picture("#..#.", "....#", "#...#", ".####"),
    picture("###"),
  ];
  expect(shapes.map(headingOf)).toEqual([[1, 1], [-1, 1], [1, 0], null]);
  expect(middleOfArea(task())).toEqual([1, 1]);
  expect(middleOfArea(task({}, { area: [box(0, 4, 32, 3)] }))).toEqual([16, 5]);
});

function desk() {
  const [kept, tries] = [signal([{ cells: GLIDER }]), []];
  const solving = new Solving(task({ at_least: 1 }), {
    answer: () => kept.value,
    keep: (answer) => (kept.value = answer),
    onRun: ({ verdict }) => tries.push(verdict.cost),
  });
  solving.start();
  return { solving, kept, tries };
}

test("scrubbing shows the boards that stepping does, and is no new try", () => {
  const { solving, kept, tries } = desk();
  for (const generation of [40, 3, 33, 16, 15, 40]) {
    solving.playhead.goTo(generation);
    expect(solving.scene.value.board).toEqual(new Run(solving.task, kept.value).at(generation));
  }
  solving.act((placing) => placing.draw([4, 4], true));
  expect([solving.generation, solving.outcome.value]).toEqual([0, null]);
  solving.playhead.goTo(40);
  solving.playhead.play();
  solving.playhead.goTo(40);
  expect(tries).toEqual([5, 6, 6]);
});

test("an answer that is changed elsewhere is followed, and is no try and no step to undo", () => {
  const { solving, kept, tries } = desk();
  solving.act((placing) => placing.draw([4, 4], true));
  solving.playhead.goTo(40);
  kept.value = [{ cells: [[1, 1]] }];
  solving.act((placing) => placing.restore("past"));
  expect(solving.run.value.answer).toEqual([{ cells: [[1, 1]] }]);
  expect([tries, solving.outcome.value]).toEqual([[6], null]);
});

const A = box(1, 1, 4, 4);

test.each([
  [{ kind: "reach", region: A }, "Reach box A with any live cell within 40 generations."],
  [
    { kind: "clear", region: A, species: 2 },
    "Keep every Sky cell out of box A for 40 generations.",
  ],
  [{ region: box(1, 1, 1, 1), at_least: 1 }, "Have cell A alive after 40 generations."],
  [{ at_most: 0, species: 3, region: A }, "Have no Moss cells in box A after 40 generations."],
  [{ at_least: 1 }, "Have at least 1 live cell after 40 generations."],
  [{ at_least: 2, at_most: 1000 }, "Have 2 to 1,000 live cells after 40 generations."],
  [
    { kind: "ground", species: 1, at_most: 9 },
    "Have at most 9 cells of Amber ground after 40 generations.",
  ],
  [
    { kind: "distance", at_least: 3, at_most: 3 },
    "Have the farthest live cell exactly 3 cells from the start after 40 generations.",
  ],
  [{ kind: "period", at_most: 1 }, "Make the live cells stay still from generation 40 on."],
  [
    { kind: "period", at_most: 5, region: A },
    "Make the live cells in box A repeat every 1 to 5 generations from generation 40 on.",
  ],
])("a goal reads whole: %j", (goal, words) => {
  const made = task(goal);
  expect(goalText(made, made.goals[0])).toBe(words);
});

test("the next star is named truly", () => {
  const better = (fields, stars) => betterText(task({}, fields), { stars });
  expect(better({ stars: [1, 3] }, 1)).toBe("Use 3 cells or fewer for two stars.");
  expect(better({ stars: [1, 1] }, 1)).toBe("Use 1 cell for three stars.");
  expect(better({ engine: 101 }, 1)).toBe("Win 61 cells for two stars.");
  expect(better({ engine: 101 }, 3)).toBe("");
});

test("a draft keeps what still fits when its board or its budget shrinks", () => {
  const first = opened({ start: { width: 40, height: 40 }, design: null });
  const made = taskOf(opened({ ...first, start: { width: 8, height: 8 } }));
  expect([made.area, made.goals[0].region]).toEqual([[box(4, 4, 8, 8)], box(2, 2, 6, 6)]);
  const kept = legalPart(task({}, { budget: 2 }), [{ cells: [[9, 9], ...picture("###")] }]);
  expect(sorted(kept)).toEqual([["0,0"], ["1,0"]]);
});

test.each([
  [{}, "needs a least or a most"],
  [{ kind: "period", at_most: 0 }, "its most is under 1"],
  [{ at_most: 3 }, "solves itself"],
  [{ at_least: 3 }, "needs a title"],
])("a task that cannot be published says why: %j", (goal, words) => {
  expect(faultOf(task(goal, { title: " " }))).toContain(words);
});

const of = (species, ...cells) => cells.map((cell) => [...cell, species]);
const block = (species, x, y) => of(species, [x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]);
const marked = (x, y, limits) => ({ region: box(x, y, 1, 1), ...limits });
const target = (x, y) => ({ kind: "reach", species: 1, region: box(x, y, 1, 1) });
const BLOCK = picture("##", "##");
const BITE = { rule: "predator", cells: block(2, 1, 1), generations: 1 };
const AMBER = marked(1, 1, { species: 1, at_least: 1 });

// The goal, the cells placed, the words, how many cells are ringed, and the rest of the task.
const MISSES = [
  [{ kind: "clear", region: box(6, 6, 2, 2) }, GLIDER, "generation 16, 1 live cell got in.", 1],
  [{ kind: "clear", region: box(0, 0, 2, 2) }, BLOCK, "generation 1, 4 live cells were inside.", 4],
  [target(20, 20), GLIDER, "8 cells away, at generation 40.", 1],
  [target(29, 0), BLOCK, "3 cells away, across the board's edge, at generation 1.", 1],
  [target(9, 9), picture("##"), "Every Amber cell was dead by generation 1.", 0],
  [target(9, 9), [], "There was no Amber cell to send.", 0],
  [
    target(20, 20),
    GLIDER,
    "Amber ran into Sky. Every Amber cell was",
    1,
    { cells: block(2, 6, 6) },
  ],
  [{ at_most: 3 }, GLIDER, "Generation 40 has 5 live cells, which is 2 too many.", 5],
  [
    { kind: "ground", species: 1, at_least: 9 },
    picture("###"),
    "5 cells of Amber ground, which is 4 too few.",
    0,
  ],
  [{ kind: "period", at_most: 1 }, picture("###"), "the ringed cells change next.", 4],
  [{ kind: "period", at_least: 3 }, picture("###"), "It repeats every 2 generations.", 0],
  [{ kind: "period", at_least: 2 }, GLIDER, "have not all settled into a period of 30 or less.", 0],
  [{ kind: "period", at_least: 2 }, picture("##", "#."), "It stays still.", 0],
  [
    { kind: "period", at_least: 2 },
    picture("###", ".#."),
    "until generation 9, and then it repeats every 2",
    0,
    { generations: 3 },
  ],
  [{ kind: "period", region: box(9, 9, 3, 3), at_most: 1 }, BLOCK, "has no live cell in box A", 0],
  [
    { kind: "distance", at_least: 12 },
    GLIDER,
    "15 cells from the start, but it ends 2 away.",
    0,
    { generations: 120 },
  ],
  [{ kind: "distance", at_most: 3 }, GLIDER, "which is 7 too far.", 0],
  [marked(2, 0, { at_least: 1 }), BLOCK, "had 2 live neighbours, and a birth needs exactly 3.", 2],
  [marked(0, 0, { at_most: 0 }), BLOCK, "3 live neighbours, so it survived.", 3],
  [AMBER, picture("###", "#.."), "had 4 Amber neighbours, and a bite needs exactly 3.", 4, BITE],
  [
    AMBER,
    picture("###"),
    "was Sky, and Amber cannot take a live Sky cell.",
    0,
    { ...BITE, rule: "fair" },
  ],
  [
    AMBER,
    picture("###"),
    "a tie is no birth.",
    6,
    { cells: of(2, [0, 2], [1, 2], [2, 2]), generations: 1 },
  ],
  [
    AMBER,
    picture("##"),
    "had 2 Amber neighbours, and a birth needs exactly 3 of one species.",
    2,
    { cells: of(2, [0, 2]), generations: 1 },
  ],
];
for (const [goal, cells, words, ringed, fields] of MISSES) {
  test(`a miss says: ${words}`, () => {
    const run = new Run(task(goal, fields), [{ cells }]);
    const miss = missesOf(run, 0).at(-1);
    const text = missText(run.task, run.task.goals[0], miss);
    expect(text).toContain(words);
    expect(miss.cells).toHaveLength(ringed);
  });
}

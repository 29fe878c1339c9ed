// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { mergeMatches } from "../../client/score/matches.tsx";
import { BOT_CHOICES, holderName, RIVALS, rivalOf } from "../../client/score/rivals.tsx";
import { tellDesertions, tellPlacements, tellRace, winnersText } from "../../client/score/story.ts";

const settings = { width: 40, height: 25, tick_ms: 1000, team_size: 1 };
const resultOf = (...score) => score.map((each, at) => ({ species: at + 1, score: each }));

test("the story tells a comeback, and names no winner of a tie", () => {
  const history = {
    every: 10,
    ground: [
      [0, 0],
      [50, 10],
      [60, 300],
      [400, 310],
    ],
  };
  const outcome = { settings, result: resultOf(400, 310), own: { species: 2 } };
  expect(tellRace(history, outcome)).toEqual([
    "Amber took the lead for good 0:30 in, and won by 90 cells.",
    "The lead changed hands 2 times.",
    "Amber came back from 240 cells behind, 0:20 in.",
  ]);
  expect(tellRace(history, { ...outcome, result: resultOf(9, 9) })).toEqual([]);
  const opening = (changes) =>
    tellRace(history, { ...outcome, own: { species: 1 }, ...changes })[0].split(" took")[0];
  const readers = [
    {},
    { own: { species: 1, left: true } },
    { settings: { ...settings, team_size: 2 } },
  ];
  expect(readers.map(opening)).toEqual(["You", "Amber", "Your team"]);
  expect([[2], [1, 3]].map(winnersText)).toEqual(["Sky wins", "Amber and Moss share the win"]);
});

test("placements are credited to whoever made them", () => {
  const own = { species: 2, seat: 1, player: "a", placements: 1, spent: 12, held: [[0, 90]] };
  const bot = { species: 2, seat: 1, player: null, placements: 6, spent: 99 };
  const late = { ...own, held: [[40, 90]] };
  expect(tellPlacements({ result: [own, bot], own })).toEqual([
    "You placed 1 shape for 12 energy.",
    "While you were away, a bot placed 6 shapes for 99 energy.",
  ]);
  expect(tellPlacements({ result: [late, bot], own: late })[1]).toBe(
    "A bot also played your seat, and placed 6 shapes for 99 energy.",
  );
  expect(tellPlacements({ result: [own, bot], own: null })).toEqual([
    "Sky placed 7 shapes for 111 energy.",
  ]);
  expect(tellPlacements({ result: [], own: null })).toEqual([]);
});

test("leaving is mentioned only where it lowered a place", () => {
  const lowered = { name: "Ada", species: 1, score: 90, place: 3 };
  const result = [{ name: "Bob", species: 2, score: 50, place: 2, stood: 1 }, lowered];
  expect(tellDesertions({ result, own: lowered })).toEqual([
    expect.stringMatching(/^You were .* 3rd/),
  ]);
  expect(tellDesertions({ result, own: null })).toEqual([
    expect.stringMatching(/^.Ada. was .* 3rd/),
  ]);
});

test("a match that both the server and the browser have is listed once, even with no replay", () => {
  const played = { replay: "a", finished_at: 100, species: 3, place: 1, ground: 31, area: 100 };
  const saved = { replay: "a", finished: 99_000, species: 3, place: 2, share: "31.0%" };
  const older = { ...saved, replay: "b", species: 1, finished: 5 };
  for (const replay of ["a", null]) {
    const rows = mergeMatches([{ ...played, replay }], [older, saved]);
    expect(rows.map((row) => [row.replay, row.place])).toEqual([
      [replay, 1],
      ["b", 2],
    ]);
  }
});

test("each level has its own name and a square face, and a person has neither", () => {
  expect(new Set(RIVALS.map(({ name }) => name)).size).toBe(8);
  for (const { face } of RIVALS) expect(face).toMatch(/^(\S{6} ){11}\S{6}$/);
  expect(BOT_CHOICES.map(([bots]) => rivalOf(bots)?.level ?? 0).join("")).toBe("123456782370");
  const holders = [
    { level: "level8" },
    { level: "hard" },
    { level: null },
    { level: "constructor" },
  ];
  expect(holders.map((holder) => holderName({ name: "Ada", ...holder }))).toEqual([
    "Oracle",
    "Hard bot",
    "Ada",
    "Ada",
  ]);
});

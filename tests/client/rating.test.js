import assert from "node:assert/strict";
import { test } from "node:test";
import { gridLines } from "../../client/profile/graph.js";
import {
  changeText,
  ratingHistory,
  ratingText,
  tellDesertions,
} from "../../client/score/rating.js";
import { isRatedPlayer } from "../../client/state/match.js";

test("a rating is marked while it is uncertain, and a change has its sign", () => {
  assert.equal(ratingText({ rating: 1184, provisional: true }), "1184?");
  assert.equal(ratingText({ rating: 0, provisional: false }), "0");
  assert.equal(ratingText({ rating: null, provisional: true }), "Unrated");
  assert.deepEqual([12, -7, 0].map(changeText), ["+12", "−7", "±0"]);
});

test("the history works back through the rated matches alone", () => {
  const matches = [30, null, 0, -80].map((change) => ({ rating_change: change }));
  assert.deepEqual(ratingHistory({ rating: 950, matches }), [1000, 920, 920, 950]);
  assert.deepEqual(ratingHistory({ rating: null, matches: [] }), []);
});

test("the graph's grid takes in every rating, even if none differs", () => {
  assert.deepEqual(gridLines([1000, 1000]), [1010, 1000]);
  assert.deepEqual(gridLines([1000, 1310, 940]), [1400, 1300, 1200, 1100, 1000, 900]);
  assert.deepEqual(gridLines([-30, 120]), [150, 100, 50, 0, -50]);
});

test("leaving is mentioned only where it lowered a place", () => {
  const ground = [90, 50, 50, 10];
  const lowered = { name: "Ada", ground: 90, place: 3 };
  const result = [{ name: "Bob", ground: 50, place: 2, stood: 1 }, lowered];
  assert.match(tellDesertions(result, ground, lowered).join("|"), /^You were [^|]* 3rd[^|]*$/);
  assert.match(tellDesertions(result, ground, null).join("|"), /^.Ada. was [^|]* 3rd[^|]*$/);
});

test("a guest is never rated, and a latecomer is from the rematch on", () => {
  const server = { room: { seed: 7 }, status: { rated: true } };
  const seat = { species: 2, last: { guest: false }, unratedIn: null };
  const changes = [{}, { last: { guest: true } }, { unratedIn: 7 }, { unratedIn: 6 }];
  const rated = changes.map((change) => isRatedPlayer({ server, seat: { ...seat, ...change } }));
  assert.deepEqual(rated, [true, false, false, true]);
});

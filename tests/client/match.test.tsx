// @vitest-environment happy-dom

import { render } from "preact";
import { expect, test } from "vitest";
import { census, createBoard, setCell, setGround } from "../../client/life/board.ts";
import { line, rotate } from "../../client/life/shapes.ts";
import { lay } from "../../client/life/terrain.ts";
import { Aim, reachOf } from "../../client/match/aim.ts";
import { arrivals } from "../../client/match/field.tsx";
import { Forecaster } from "../../client/match/forecast.ts";
import { Countdown } from "../../client/match/lobby.tsx";
import { Covered, HeldClock, Tips } from "../../client/match/prompts.tsx";
import { Result } from "../../client/match/result.tsx";
import { badgeOf } from "../../client/match/scores.tsx";
import { Team } from "../../client/match/team.ts";
import { Trouble } from "../../client/room/prompts.tsx";
import { Watching } from "../../client/room/seats.tsx";
import { DOT, HOME, playing, wait } from "./playing.ts";

const aimIn = (match) => new Aim(match, new Forecaster(() => new Promise(() => {})));

/** Gives the function that reads what it shows now. */
function shown(part) {
  const holder = document.createElement("div");
  render(part, holder);
  return () => holder.textContent;
}

test("reach spreads from home and ground, round both edges, and not from a rival's ground", () => {
  const board = createBoard(70, 64);
  setGround(board, 69, 0, 1);
  setGround(board, 50, 50, 2);
  const reach = reachOf(board, [HOME], 4);
  expect(census([reach])).toEqual([18 * 18 + 9 * 9]);
  expect(reach[60 * board.stride]).toBe(0b1111);
});

test("energy grows from the status or a later receipt, up to its cap", async () => {
  const { match, frame, answer } = await playing();
  await frame(215);
  expect(match.energy).toBe(13);
  match.stampAt([22, 22]);
  await answer({ placed: 1, cost: 11, energy: 1 });
  await frame(220);
  expect(match.energy).toBe(2);
  await frame(900);
  expect(match.energy).toBe(60);
});

test("an aim says what is in its way, whatever lies under it", async () => {
  const { match, board, frame, update } = await playing();
  const aim = aimIn(match);
  match.view.point([34, 25]);
  expect(aim.words.note).toMatch(/^Out of reach/);
  setCell(board, 33, 25, 3);
  match.view.point([33, 25]);
  expect(aim.words.note).toBe("Energy ready in 1 s");
  update({ waiting: true });
  expect(aim.words.note).toMatch(/start with a cheaper shape$/);
  update({ waiting: false, generation: 998 });
  await frame(998);
  expect(aim.words.note).toMatch(/time runs out first$/);
});

test("an aim says how much of its shape is on rock", async () => {
  const { match, board } = await playing({ energy: 60 });
  lay(board, { rock: Array(64).fill("1".padStart(33, "0").padEnd(64, "0")) });
  const aim = aimIn(match);
  aim.forecaster.forecast.value = { range: [0, 0] };
  match.view.point([32, 25]);
  expect(aim.words.note).toBe("1 cell on rock will not land");
});

test("a sketch waits for its price, asks again if refused, and costs more as a repeat", async () => {
  const { match, sent, status, update, answer, refuse } = await playing({ energy: 60 });
  const aim = aimIn(match);
  match.tools.pick("draw");
  match.tools.sketching([20, 20]).paint(line([19, 20], [22, 20]));
  await wait(200);
  await refuse();
  expect([aim.sketchText, aim.placeSketch]).toEqual([
    "3 cells · waiting for its price…",
    undefined,
  ]);
  await wait(700);
  await answer({ price: 23, growth: 10 });
  expect(aim.sketchText).toBe("3 cells in 2 pieces · 23 energy");
  status.seats[0].last_growth = 10;
  update();
  aim.placeSketch();
  expect(sent).toMatchObject([{ type: "place", max_cost: 26 }]);
});

test("a sketch wraps, can be corrected, and if refused comes back beside what is new", async () => {
  const { match, sent, refuse } = await playing();
  const { tools } = match;
  const draw = (...cells) => tools.sketching(cells[0]).paint(cells);
  draw([68, 0], [69, 0], [0, 0]);
  draw([69, 0]);
  tools.placeSketch((cells) => match.place(cells, DOT));
  expect(sent[0].cells.join(" ")).toBe("68,0 0,0");
  draw([2, 2]);
  await refuse();
  expect(tools.sketch.value.join(" ")).toBe("2,2 68,0 0,0");
});

test("a placement is capped at the price shown, and a double click places once", async () => {
  const { match, sent } = await playing();
  for (const x of [22, 23, 28]) match.stampAt([x, 22]);
  expect(sent.map(({ max_cost }) => max_cost)).toEqual([11, 14]);
});

test("a stamp is not turned if it would then wrap on to itself", async () => {
  const { tools } = (await playing()).match;
  const cells = line([-1, 0], [65, 0]);
  tools.hold({ name: "Bar", cells });
  tools.turn(rotate);
  expect(tools.held.value).toBe(cells);
});

test("each species that placed in a tick gets one ripple, in the middle of its cells", () => {
  const edits = [3, 4, 5].map((x) => [x, 3, 4]);
  expect(arrivals([...edits, [9, 9, 1]])).toEqual([
    { species: 1, at: [9, 9] },
    { species: 4, at: [4, 3] },
  ]);
});

test("a guest is never rated, and a latecomer is from the rematch on", async () => {
  const rated = { settings: { kind: "public" }, status: { rated: true } };
  expect(badgeOf((await playing(rated)).match)).toBe("Rated");
  expect(badgeOf((await playing({ ...rated, joined: { player: "guest" } })).match)).toBe("Unrated");
  const { match, tell } = await playing({ ...rated, joined: { rated: false } });
  expect(badgeOf(match)).toBe("Unrated");
  tell({ ...match.settings, seed: 8 });
  expect(badgeOf(match)).toBe("Rated");
});

test("a retry is marked as one", async () => {
  const settings = { origin: { replay: "r", generation: 200 } };
  const { match } = await playing({ settings, status: { waiting: true } });
  expect(badgeOf(match)).toBe("Retry from 0:20");
  expect(shown(<HeldClock match={match} />)()).toMatch(/^You are trying again from 0:20/);
});

test("a player who loses the room is told that a bot may play, and then what it did", async () => {
  const { match, drop, connect } = await playing();
  const [trouble, covered] = [shown(<Trouble room={match} />), shown(<Covered match={match} />)];
  drop();
  await wait();
  expect(trouble()).toMatch(/^Connection lost.*a bot plays for you/);
  await connect({ covered: { placements: 2, cost: 31 } });
  await wait(60_000);
  expect(trouble()).toBe("");
  expect(covered()).toMatch(/a bot placed 2 shapes for you, for 31 energy/);
});

test("a pause gives its cause", async () => {
  const outage = { message: "The server cannot save just now." };
  const { match } = await playing({ status: { paused: true, outage } });
  expect(shown(<Trouble room={match} />)()).toContain(`paused. ${outage.message} It will go on`);
});

test("a rematch's countdown asks the undecided, and counts them for the rest", async () => {
  const status = { phase: "countdown", countdown: 5, rated: true, undecided: [0, 2] };
  const { match, update } = await playing({ status });
  const countdown = shown(<Countdown match={match} />);
  expect(countdown()).toMatch(
    /wants a rematch.*is rated. 1 player has yet to accept.Map: Open.*Play the/,
  );
  update({ undecided: [2] });
  await wait();
  expect(countdown()).toMatch(/You are Amber.*1 player has yet to accept/);
  expect(countdown()).not.toContain("Play the rematch");
});

test("a large party's result says who may start the next match", async () => {
  const bench = [..."abcde"].map((player) => ({ player, name: player }));
  const status = { phase: "finished", bench, winners: [2], result: [{ species: 2, ground: 9 }] };
  const { match, update } = await playing({ settings: { party: true, series: [] }, status });
  const result = shown(<Result match={match} />);
  expect(result()).toContain("The host starts the next match.");
  expect(result()).not.toContain("Rematch");
  update({ host_gone: true });
  await wait();
  expect(result()).toMatch(/Rematch.*The host is away/);
});

test("someone who left is offered their own seat back, and no other", async () => {
  const { match, status, update, answer, sent } = await playing();
  const watching = shown(<Watching room={match} />);
  status.seats[0].open = false;
  update();
  match.seat.leave();
  await answer();
  expect([1, 2, 3, 4].filter((species) => match.seat.mayTake(species))).toEqual([1]);
  expect(watching()).toMatch(/You left Amber.*Take your seat back/);
  match.seat.take();
  await wait();
  expect(sent).toMatchObject([{ type: "join", species: 1, token: "token" }]);
  await answer({ type: "error", code: "seat_taken", message: "Taken." });
  Object.assign(status.seats[0], { held: true, player: "another" });
  update();
  await wait();
  expect(watching()).toMatch(/Someone has taken your seat. You can join the rematch.$/);
});

test("each tip gives way to a placement or to time, and they outlast a refresh", async () => {
  const { match, answer, frame } = await playing();
  const tips = shown(<Tips match={match} />);
  for (const x of [20, 24, 28]) {
    match.stampAt([x, 22]);
    await wait(200);
    await answer({ placed: 1, cost: 11 });
  }
  expect(tips()).toContain("4 of 6");
  await frame(300);
  expect(shown(<Tips match={match} />)()).toContain("5 of 6");
});

test("a teammate's marks pass, a late aim hides no placement, and aims are sent sparingly", async () => {
  const players = ["ada", "bo"].map((player) => ({ species: 1, player, name: player }));
  const { match, tell, sent } = await playing({ settings: { team_size: 2 }, status: { players } });
  const team = new Team(match);
  tell({ type: "team", placed: [[1, 5, 5]], marks: [[1, 9, 9]], aims: [[0, 1, 1]] });
  tell({ type: "team", aims: [[1, 6, 6]] });
  expect(team.spots.value.map(({ kind }) => kind)).toEqual(["placed", "marks"]);
  for (const x of [1, 2, -1]) match.view.point([x, 0]);
  await wait(2500);
  expect([team.spots.value.length, team.pings]).toEqual([1, [[9, 9]]]);
  expect(sent.map(({ x }) => x)).toEqual([1, 69]);
});

test("More gives way when a countdown begins", async () => {
  const { match, update } = await playing({ status: { phase: "lobby" } });
  match.dialog.value = "more";
  update({ phase: "countdown" });
  expect(match.dialog.value).toBe("");
});

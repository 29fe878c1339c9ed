// @vitest-environment happy-dom

import { expect, onTestFinished, test } from "vitest";
import { setGround } from "../../client/life/board.ts";
import { Moments } from "../../client/match/moments.ts";
import { calmChoice } from "../../client/storage/settings.ts";
import { playing } from "./playing.ts";

/** In a match of 100 s. `run` gives each cue or piece of news up to a generation, with its own. */
async function listening({ from = 200, energy = 0, gain = 0, ground = [] } = {}) {
  const settings = { energy: { start: 20, gain, max: 60 } };
  const server = await playing({ settings, status: { generation: from }, energy });
  const moments = new Moments(server.match);
  const look = () => moments.next().cues;

  /** By species. Each has 16 rows to itself. */
  function hold(...counts) {
    for (const plane of server.board.ground) plane.fill(0);
    for (const [index, count] of counts.entries()) {
      for (let at = 0; at < count; at++)
        setGround(server.board, at >> 4, 16 * index + (at & 15), index + 1);
    }
  }

  async function run(to, each = (_) => {}, kind = "cues") {
    const found = [];
    for (let now = server.match.scene.generation + 1; now <= to; now++) {
      each(now);
      await server.frame(now);
      found.push(...[moments.next()[kind] ?? []].flat().map((what) => `${what} ${now}`));
    }
    return found;
  }

  hold(...ground);
  await server.frame(from);
  expect(look()).toEqual([]);
  return { ...server, look, hold, run };
}

test("a placement and each refusal sound once", async () => {
  const { match, look, answer, refuse } = await listening();
  match.stampAt([22, 22]);
  await answer({ placed: 1, cost: 11 });
  expect([look(), look()]).toEqual([["placed"], []]);
  for (let again = 0; again < 2; again++) {
    match.stampAt([28, 28]);
    await refuse();
    expect([look(), look()]).toEqual([["refused"], []]);
  }
});

test("energy sounds as it fills, and not for a full seat that is taken over", async () => {
  expect(await (await listening({ energy: 50, gain: 0.25 })).run(260)).toEqual(["full 240"]);
  const { status, update, tell, run } = await listening();
  status.seats[1].energy = 60;
  update();
  tell({ type: "seated", species: 2, seat: 1 });
  expect(await run(210)).toEqual([]);
});

test("a lead that flickers sounds once in ten seconds, and one between rivals never", async () => {
  const { hold, run } = await listening();
  const flicker = (one, other) => (generation) => hold(...(generation % 7 < 4 ? one : other));
  expect(await run(400, flicker([300, 200], [200, 300]))).toEqual(["ahead 203", "behind 305"]);
  expect(await run(800, flicker([0, 300, 200], [0, 200, 300]))).toEqual([]);
});

test("a clear new leader, a new player and the last seconds are each told once", async () => {
  const { hold, run, status, update } = await listening({ ground: [100, 200] });
  const changes = {
    290: () => hold(203, 200),
    310: () => hold(250, 200),
    380: () => hold(250, 300),
    500: () => [Object.assign(status.seats[2], { held: true, name: "Bo" }), update()],
  };
  expect(await run(720, (now) => changes[now]?.(), "news")).toEqual([
    "You take the lead! 311",
    "Sky takes the lead. 411",
    "Moss is now played by \u2068Bo\u2069. 500",
    "30 seconds left! 700",
  ]);
});

test("a match that its host cuts short does not say that no seconds are left", async () => {
  const { match, tell, run } = await listening();
  tell({ ...match.settings, generations: 201 });
  expect(await run(201, undefined, "news")).toEqual([]);
});

test("the last ten seconds tick, and in calm mode only the first of them", async () => {
  const seconds = Array.from({ length: 10 }, (_, at) => `tick ${900 + 10 * at}`);
  expect(await (await listening({ from: 880 })).run(1000)).toEqual(seconds);
  const { run } = await listening({ from: 880 });
  calmChoice.value = "on";
  onTestFinished(() => calmChoice.erase());
  expect(await run(1000)).toEqual(["tick 900"]);
});

test.each([
  [{ player: "me", species: 1 }, "won"],
  [{ player: "me", species: 2 }, "ended"],
  [{ player: "me", species: 1, left: true }, "ended"],
  [{ player: "another", species: 1 }, "ended"],
])("the result is a win only for a player who stayed and won: %o", async (row, cue) => {
  const { update, look } = await listening({ from: 1000, ground: [300] });
  update({ phase: "finished", winners: [1], result: [row] });
  expect([look(), look()]).toEqual([[cue], []]);
});

test("what the page finds on arriving or coming back is silent", async () => {
  expect(await (await listening({ energy: 60, ground: [300] })).run(220)).toEqual([]);
  const hidden = await listening({ energy: 59, gain: 0.25 });
  hidden.hold(300);
  await hidden.frame(905);
  expect(await hidden.run(910)).toEqual(["tick 910"]);
  const { drop, connect, status, look } = await listening({ from: 999 });
  drop();
  look();
  status.phase = "finished";
  await connect();
  expect(look()).toEqual([]);
});

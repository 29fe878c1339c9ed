// @vitest-environment happy-dom

import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createBoard, setCell } from "../../client/life/board.ts";
import { line, rotate } from "../../client/life/shapes.ts";
import { transaction } from "../../client/sandbox/history.ts";
import { makePuzzle } from "../../client/sandbox/make-puzzle.ts";
import { Sandbox } from "../../client/sandbox/sandbox.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout"] }));
afterEach(() => vi.useRealTimers());

/** Sky's player, in a room that gives this reply to everything, or else never answers. */
function setUp({ phase = "stopped", height = 100, reply = null, id = "room" } = {}) {
  const room = new Sandbox(`/r/${id}`);
  const { feed } = room;
  feed.mirror.board = createBoard(100, height);
  feed.room.value = { width: 100, height, stamps: [] };
  feed.status.value = { phase };
  feed.scene.value = { board: feed.mirror.board, generation: 0 };
  feed.connection.condition.value = "open";
  vi.spyOn(room.seat, "species", "get").mockReturnValue(2);
  vi.spyOn(room, "refuse");
  const commands = [];
  room.request = async (command) => commands.push(command) && (reply ?? new Promise(() => {}));
  const drag = (from, to = from) => room.stroke(from).paint([from, ...line(from, to)]);
  return { room, commands, drag, wait: vi.advanceTimersByTimeAsync };
}

test("a fast drag stays well under the rate limit and loses no cell", async () => {
  const { room, commands, wait } = setUp();
  const stroke = room.stroke([0, 0]);
  for (let x = 0; x < 100; x++) {
    stroke.paint([[x, 0]]);
    await wait(10);
  }
  await wait(50);
  expect(commands.length).toBeLessThanOrEqual(30);
  expect(commands.flatMap((command) => command.cells)).toHaveLength(100);
});

test("no command holds more cells than the server takes", async () => {
  const { room, commands, wait } = setUp();
  const cells = Array.from({ length: 5000 }, (_, n) => [n % 100, Math.floor(n / 100)]);
  room.edits.queue({ cells, species: 2, erase: false, transaction: transaction() });
  await wait(100);
  expect(commands.map((command) => command.cells.length)).toEqual([4096, 904]);
});

test("a second click erases a cell that is still pending", async () => {
  const { commands, drag, wait } = setUp();
  drag([5, 5]);
  drag([5, 5]);
  await wait(100);
  expect(commands.map((command) => command.erase)).toEqual([false, true]);
});

test("a click on another species' cell sends nothing and says why", async () => {
  const { room, commands, drag, wait } = setUp();
  setCell(room.scene.board, 5, 5, 4);
  drag([5, 5]);
  await wait(100);
  expect(commands).toEqual([]);
  expect(room.refuse).toHaveBeenCalledWith({ message: expect.stringContaining("Rose") });
});

test("a sketch can be corrected, goes as one command, and comes back if it is refused", async () => {
  const reply = { type: "error", code: "rate_limited", message: "Too many." };
  const { room, commands, drag, wait } = setUp({ phase: "running", reply });
  drag([1, 0], [3, 0]);
  drag([2, 0]);
  room.placeSketch();
  drag([9, 9]);
  await wait(100);
  expect(commands.map((command) => command.cells.join(" "))).toEqual(["1,0 3,0"]);
  expect(room.tools.sketch.value.join(" ")).toBe("9,9 1,0 3,0");
  expect(room.edits.pending.value).toEqual([]);
});

test("a stamp is not turned if it would then wrap on to itself", () => {
  const { room } = setUp({ height: 20 });
  const cells = line([-1, 0], [29, 0]);
  room.tools.hold({ name: "bar", cells });
  room.tools.turn(rotate);
  expect(room.tools.held.value).toBe(cells);
});

test("a cell that somebody else reached first is not mine to undo, even by a hasty press", async () => {
  const { room, commands, drag, wait } = setUp({ reply: { type: "ok", placed: 1 } });
  drag([0, 0], [2, 0]);
  room.undo.press("undo");
  for (const [x, species] of [2, 4, 2].entries()) setCell(room.scene.board, x, 0, species);
  room.feed.mirror.overwritten = new Map([0, 1].map((index) => [index, 0]));
  await wait(100);
  expect(commands[1]).toMatchObject({ type: "change", cells: [[0, 0, 2, 0]] });
});

test("an edit that the last release kept in a tab can be undone", async () => {
  const id = "lunar-clover-fluffy-violet-8569";
  const key = `multilife:undo:${id}`;
  const stored = JSON.parse(readFileSync("tests/client/stored/format-2.json"));
  sessionStorage.setItem(key, stored.sessionStorage[key]);
  const { room, commands, wait } = setUp({ id });
  vi.spyOn(room.seat, "species", "get").mockReturnValue(1);
  setCell(room.scene.board, 3, 3, 1);
  room.undo.press("undo");
  await wait(100);
  expect(commands).toMatchObject([{ type: "change", cells: [[3, 3, 1, 0]] }]);
});

test("a board that cannot be a puzzle is refused with its figures", async () => {
  const room = { id: "room", rule: "classic", rulestring: "B3/S23" };
  await expect(makePuzzle(room, createBoard(7, 30))).rejects.toThrow("this is 7 × 30");
  const full = createBoard(256, 256);
  full.cells[0].fill(-1);
  await expect(makePuzzle(room, full)).rejects.toThrow(
    "at most 20,000 live cells, and this has 65,536",
  );
});

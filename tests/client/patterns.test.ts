// @vitest-environment happy-dom

import { beforeEach, expect, test, vi } from "vitest";
import { crop } from "../../client/life/board.ts";
import { areaBetween } from "../../client/life/shapes.ts";
import { importPattern } from "../../client/patterns/import.ts";
import { writeRle } from "../../client/patterns/rle.ts";
import { MOST_STAMPS, stamps } from "../../client/storage/stamps.ts";
import { boardFrom } from "./boards.ts";

test("a selection across both seams is written as one piece", () => {
  const board = boardFrom(["1...2", ".....", ".....", "33..4"]);
  const part = crop(board, areaBetween([1, 1], [-1, -1], board));
  expect(writeRle(part, "R")).toBe("x = 3, y = 3, rule = R\nD2C$BA!\n");
});

test("a drag longer than the board selects no cell twice", () => {
  const area = areaBetween([1, 0], [9, 9], { width: 3, height: 2 });
  expect(area).toEqual({ x: 1, y: 0, width: 3, height: 2 });
});

test("long RLE is folded between runs, never inside one", () => {
  const [, ...lines] = writeRle(boardFrom([`1${"2233".repeat(40)}`]), "R").split("\n");
  expect(lines.every((line) => line.length <= 70 && !/\d$/.test(line))).toBe(true);
  expect(lines.join("")).toBe(`A${"2B2C".repeat(40)}!`);
});

const TERMS = { board: { width: 80, height: 80 }, rule: "classic", species: 1, hold() {} };

/** Brings in a full box of cells, as the server would have read it. */
function bring(width, height, terms = {}, parsed = {}) {
  const cells = Array.from({ length: width * height }, (_, at) => [
    at % width,
    Math.floor(at / width),
    1,
  ]);
  const pattern = { name: "", width, height, cells, notes: [], ...parsed };
  vi.stubGlobal("fetch", async () => Response.json(pattern));
  return importPattern(new File([""], "bar.cells.gz"), { ...TERMS, ...terms });
}

beforeEach(() => stamps.erase());

test("a file is held and kept under its own name, with both of a match's prices", async () => {
  const hold = vi.fn();
  const prices = { most: 10, repeat: 4, quote: async () => ({ price: 12, growth: 9 }) };
  expect((await bring(3, 1, { hold, prices })).sentences).toEqual([
    "3 × 1, 3 cells, 12 energy, or 16 as a repeat.",
    "You can never hold more than 10 energy.",
  ]);
  expect(hold).toHaveBeenCalledWith({ ...stamps.value[0], name: "bar", price: 12, growth: 9 });
});

test("what cannot be a stamp is refused, unless it can be the board", async () => {
  const load = async () => ({ rule: "predator", notes: [{ message: "Mind the torus." }] });
  await expect(bring(81, 1, { load })).rejects.toThrow("It is 81 × 1, and this board is 80 × 80.");
  await expect(bring(70, 70)).rejects.toThrow("4,900 cells, and a stamp holds at most 4,096");
  await expect(bring(0, 0)).rejects.toThrow("It is an empty board");
  const loaded = async (side) =>
    (await (await bring(side, side, { load })).offers["Load as the whole board"]()).sentences;
  expect((await loaded(70)).join(" ")).toMatch(
    /^It is now the board. It was made for the Predator rule. This room runs Classic.* Mind the torus.$/,
  );
  expect(await loaded(0)).toEqual(["It is now the board."]);
  expect(stamps.value).toEqual([]);
});

test("a full library loses no stamp, and says that it kept no more", async () => {
  const full = Array.from({ length: MOST_STAMPS }, (_, at) => ({ name: "old", cells: [[at, 9]] }));
  stamps.value = full;
  expect((await bring(3, 1, { species: 0 })).sentences[1]).toContain("Your library is full");
  expect(stamps.value).toEqual(full);
});

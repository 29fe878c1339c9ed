// @vitest-environment happy-dom

import { readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Drafting } from "../../client/maps/drafting.ts";
import { BLANK, images, TORUS, withRock } from "../../client/maps/tile.ts";
import { eraseVisitor } from "../../client/storage/forget.ts";
import { allDrawings, isSaved } from "../../client/storage/maps.ts";
import { player } from "../../client/storage/players.ts";
import { MAP_WORDS } from "../../client/words/maps.ts";

const PICTURES = "server/multilife/maps/pictures";
const rockIn = ({ rock }) => rock.join("").replaceAll("0", "").length;

function open(tool = "rock") {
  localStorage.clear();
  const drafting = new Drafting("one");
  drafting.view.frame({ width: 640, height: 640 }, TORUS);
  drafting.toolName.value = tool;
  return drafting;
}

function drag({ tool }, from, to, ending = "end") {
  const gesture = tool.value.press(from, "mouse");
  if (to) gesture.move(to);
  gesture[ending]();
}

test("the game's maps have the words that their files give them", () => {
  const files = readdirSync(PICTURES).map((name) => {
    const [, title, lesson] = readFileSync(`${PICTURES}/${name}`, "utf8").match(
      /^title: (.*)\nlesson: (.*)/,
    );
    return [name.replace(/^\d+-|\.txt$/g, ""), { title, lesson }];
  });
  expect(MAP_WORDS).toEqual(Object.fromEntries(files));
});

test("a symmetry leaves the tile the same when it is mirrored, or turned", () => {
  const drawn = (symmetry) =>
    withRock(BLANK, images({ x: 61, y: 5, width: 7, height: 2 }, symmetry), true).rock;
  const [mirrored, turned] = [drawn("mirror"), drawn("turn")];
  expect(mirrored).toEqual(mirrored.toReversed());
  expect(mirrored).toEqual(mirrored.map((row) => [...row].reverse().join("")));
  expect(turned).toEqual(turned.map((_, y) => turned.map((row) => row[63 - y]).join("")));
  expect(rockIn({ rock: turned })).toBe(4 * 14);
});

test("a stroke keeps out of the home, is one step to undo, and is taken back if cancelled", () => {
  const drafting = open();
  drafting.symmetry.value = "none";
  drag(drafting, [12, 30], [40, 31]);
  expect(rockIn(drafting.tile)).toBe(10 * 4);
  drag(drafting, [4, 4], [30, 4], "cancel");
  expect(rockIn(drafting.tile)).toBe(10 * 4);
  drafting.set({ title: "Mine" });
  drafting.undo();
  expect(drafting.tile).toEqual({ ...BLANK, title: "Mine" });
  drafting.redo();
  expect(rockIn(new Drafting("one").tile)).toBe(10 * 4);
});

test("hills keep to the sizes and the number that the server takes, and never overlap", () => {
  const drafting = open("hill");
  drag(drafting, [0, 32]);
  expect(drafting.tile.hills).toEqual([{ x: 56, y: 24, width: 16, height: 16, points: 2 }]);
  drag(drafting, [60, 30], [61, 32]);
  expect(drafting.tile.hills).toMatchObject([{ x: 57, y: 26 }]);
  drafting.symmetry.value = "none";
  drag(drafting, [10, 2], [60, 2]);
  expect(drafting.tile.hills[1]).toMatchObject({ width: 32, height: 4 });
  drag(drafting, [12, 3], [0, 30]);
  expect(drafting.tile.hills[1]).toMatchObject({ x: 10, y: 2 });
  drafting.symmetry.value = "mirror";
  drag(drafting, [12, 12], [15, 15]);
  expect(drafting.tile.hills).toHaveLength(4);
});

test("a drawing is one map however often it is saved, and a new one if that was deleted", async () => {
  const drafting = open();
  player.value = { id: "me", key: "key", name: "Ada" };
  let [stored, made] = [null, 0];
  vi.stubGlobal("fetch", async (path, { method }) => {
    if (path === "/api/maps") stored = `own-${++made}`;
    const isGone = method === "PUT" && !stored;
    return Response.json(isGone ? { code: "no_such_map" } : { id: stored }, {
      status: isGone ? 404 : 200,
    });
  });
  drag(drafting, [4, 4]);
  expect(await Promise.all([drafting.save(), drafting.save()])).toEqual(["own-1", "own-1"]);
  expect(isSaved(drafting.drawing)).toBe(true);
  drag(drafting, [10, 10]);
  expect(isSaved(drafting.drawing)).toBe(false);
  stored = null;
  expect(await drafting.save()).toBe("own-2");
  eraseVisitor();
  expect(allDrawings()).toEqual([]);
});

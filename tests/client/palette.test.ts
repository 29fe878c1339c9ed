import { describe, expect, test } from "vitest";
import { channelsOf, paletteOf } from "../../client/board/palette.ts";
import { cellTiles, groundTiles } from "../../client/board/tiles.ts";
import { cellsWhere, SPECIES, setGround } from "../../client/life/board.ts";
import { FRONT_GENERATIONS, Front } from "../../client/life/front.ts";
import { boardFrom } from "./boards.ts";

/** As WCAG defines them. */
function luminance(colour) {
  const linear = channelsOf(colour).map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

function contrast(one, other) {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const least = (ones, others) =>
  Math.min(...ones.flatMap((one) => others.map((other) => contrast(one, other))));

test("contrast is measured as WCAG does", () => {
  expect(
    [contrast("#000000", "#ffffff"), contrast("#767676", "#ffffff")].map((ratio) =>
      ratio.toFixed(2),
    ),
  ).toEqual(["21.00", "4.54"]);
});

describe.each(["light", "dark"])("in the %s theme", (theme) => {
  const { empty, cell, ground, weave, front } = paletteOf(theme, "ground");

  test("every species' ground stands out from the empty board", () => {
    expect(least([...ground, ...weave, ...front], [empty])).toBeGreaterThanOrEqual(3);
  });

  test("live cells stand out from their own ground and from any rival's", () => {
    expect(least(cell, [...ground, ...weave, empty])).toBeGreaterThanOrEqual(3);
    expect(least(cell, front)).toBeGreaterThanOrEqual(2);
  });

  test("ground that is changing hands is of another lightness than the rest", () => {
    for (const [at, colour] of front.entries())
      expect(contrast(colour, ground[at])).toBeGreaterThanOrEqual(1.6);
  });

  test("where the ground is faded, live cells stand out from all of it", () => {
    const faded = paletteOf(theme, "cells");
    expect(least(faded.cell, [...faded.ground, ...faded.weave, empty])).toBeGreaterThanOrEqual(3);
  });

  test.each([
    [4, 1],
    [6, 1],
    [9, 3],
  ])("with no colour, no two species look alike at %i px and a ratio of %i", (scale, ratio) => {
    const palette = paletteOf(theme, "ground");
    const shapes = SPECIES.map((species) =>
      cellTiles(palette, scale)
        .of(species)
        .map((pixel) => pixel >>> 30),
    );
    const weaves = SPECIES.map((species) => groundTiles(palette, scale, ratio).of(species)).map(
      (tile) => tile.map((pixel) => pixel !== tile[0]),
    );
    for (const looks of [shapes, weaves]) expect(new Set(looks.map(String)).size).toBe(4);
  });
});

test("ground is changing hands for a while after a rival takes it, and never if it was empty", () => {
  const [board, front] = [boardFrom(["11.."]), new Front()];
  front.follow(board, 0);
  for (const x of [1, 2]) setGround(board, x, 0, 2);
  const taken = [];
  for (let generation = 1; generation <= FRONT_GENERATIONS + 1; generation++) {
    front.follow(board, generation);
    const plane = front.plane(board);
    taken.push(String(cellsWhere(board, (word) => plane[word])));
  }
  expect(taken).toEqual([...Array(FRONT_GENERATIONS).fill("1,0"), ""]);
});

// The board's colours. tests/client/palette.test.ts holds them to their contrasts.

import type { Theme } from "../storage/settings.ts";

/**
 * What a board is about. `ground` makes it the picture, for a match. `cells` fades it, for a sandbox
 * or a puzzle, and `bare` leaves it out. `map` leaves out the cells.
 */
export type Look = "ground" | "cells" | "bare" | "map";

/** Each list is by species, from species 1. Every colour is `#rrggbb`, so that an alpha can follow. */
export interface Palette {
  empty: string;
  /** What stands out on anything: outlines, and marks that are nobody's. */
  ink: string;
  good: string;
  bad: string;
  rock: string;
  rockEdge: string;
  /** A hill that nobody holds. */
  hill: string;
  cell: string[];
  ground: string[];
  /** The pattern on the ground. */
  weave: string[];
  /** Ground that has just been taken from a rival. */
  front: string[];
  /** The species' own hue, at full strength. */
  hue: string[];
}

const THEMES = {
  dark: {
    empty: "#0a0d16",
    ink: "#ffffff",
    good: "#63e6a0",
    bad: "#ff6b5e",
    rock: "#434a5c",
    rockEdge: "#8890a6",
    hill: "#b9a0ff",
    hue: ["#f5a81c", "#4cb2f5", "#22c88f", "#f078b4"],
    cell: ["#fff0b8", "#dff4ff", "#d2ffe9", "#ffe6f3"],
    ground: ["#b06a00", "#1668b8", "#0b7550", "#ad3574"],
    weave: ["#b06a00", "#2677c7", "#18845d", "#c04886"],
    front: ["#e09000", "#3fa0f5", "#1cb37c", "#f06aae"],
  },
  light: {
    empty: "#fffdf7",
    ink: "#10131f",
    good: "#0b6e3d",
    bad: "#d11a10",
    rock: "#b3aea2",
    rockEdge: "#6f6a60",
    hill: "#6a3fd0",
    hue: ["#b86a00", "#1475d1", "#0b8555", "#d1327f"],
    cell: ["#331700", "#04183f", "#012213", "#3b031c"],
    ground: ["#d47f00", "#3796ee", "#17a56c", "#f05ea2"],
    weave: ["#d47f00", "#2786df", "#0f9660", "#de4990"],
    front: ["#a85200", "#1461c8", "#067646", "#bf216d"],
  },
};

export function paletteOf(theme: Theme, look: Look): Palette {
  const strong = THEMES[theme];
  if (look === "ground" || look === "map") return strong;
  const faint = (share: number) => strong.hue.map((hue) => mix(strong.empty, hue, share));
  return {
    ...strong,
    cell: strong.hue,
    ground: faint(0.14),
    weave: faint(0.2),
    front: faint(0.14),
  };
}

export const channelsOf = (colour: string) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

export function mix(from: string, to: string, share: number) {
  const end = channelsOf(to);
  const channels = channelsOf(from).map((start, at) =>
    Math.round(start + share * (end[at] - start)),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** As one element of a `Uint32Array` over an image's bytes. */
export function pixelOf(colour: string, alpha = 255) {
  return new Uint32Array(Uint8ClampedArray.of(...channelsOf(colour), alpha).buffer)[0];
}

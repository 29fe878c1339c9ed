// The changes that can be made to one seat's tile. Each gives a new tile.

import { type Area, type Cell, overlap, wrap } from "../life/shapes.ts";
import { LONGEST_HILL, TILE } from "../life/terrain.ts";
import type { Hill } from "../net/messages.d.ts";
import type { Tile } from "../storage/maps.ts";

export const TORUS = { width: TILE, height: TILE };
export const HOME = { x: 20, y: 20, width: 24, height: 24 };
/** On a board of four seats. */
export const HOMES = [0, 1, 3, 2].map((tile, at) => ({
  ...HOME,
  species: at + 1,
  x: HOME.x + TILE * (tile & 1),
  y: HOME.y + TILE * (tile >> 1),
}));
export const [MOST_HILLS, SHORTEST_HILL] = [4, 4];
export const BLANK: Tile = { title: "", rock: Array(TILE).fill("0".repeat(TILE)), hills: [] };

export type Symmetry = "mirror" | "turn" | "none";

/** An area, and the three others that a symmetry makes of it. */
export function images(area: Area, symmetry: Symmetry): Area[] {
  const { x, y, width, height } = area;
  const [right, bottom] = [TILE - x - width, TILE - y - height];
  const turned = { width: height, height: width };
  const others = {
    mirror: [{ x: right }, { y: bottom }, { x: right, y: bottom }],
    turn: [
      { x: bottom, y: x, ...turned },
      { x: right, y: bottom },
      { x: y, y: right, ...turned },
    ],
    none: [],
  }[symmetry];
  return [area, ...others.map((moved) => ({ ...area, ...moved }))].map(wrapped);
}

const wrapped = <T extends Area>(area: T): T => ({
  ...area,
  x: wrap(area.x, TILE),
  y: wrap(area.y, TILE),
});

/** The square that a brush covers. It keeps to even cells, so that an unsteady hand draws straight. */
export function dab(at: Cell, side: number): Area {
  const [x, y] = at.map((along) =>
    side > 1 ? 2 * Math.round((along + 0.5 - side / 2) / 2) : along,
  );
  return { x, y, width: side, height: side };
}

export const covers = (area: Area, [x, y]: Cell) =>
  overlap(area, { x, y, width: 1, height: 1 }, TORUS);

/** The home stays clear. */
export function withRock(tile: Tile, areas: Area[], isRock: boolean): Tile {
  const rows = tile.rock.map((row) => [...row]);
  for (const area of areas) {
    for (let at = 0; at < area.width * area.height; at++) {
      const [x, y] = [
        (area.x + (at % area.width)) % TILE,
        (area.y + Math.floor(at / area.width)) % TILE,
      ];
      rows[y][x] = isRock && !covers(HOME, [x, y]) ? "1" : "0";
    }
  }
  return { ...tile, rock: rows.map((row) => row.join("")) };
}

/** The nearest size that a hill may have. */
export function hillSized(area: Area): Area {
  const side = (cells: number) => Math.max(SHORTEST_HILL, Math.min(LONGEST_HILL, cells));
  return { ...area, width: side(area.width), height: side(area.height) };
}

/** Leaves out each that would overlap another, or be one too many. */
export function withHills(tile: Tile, added: Hill[]): Tile {
  const hills = [...tile.hills];
  for (const hill of added.map(wrapped)) {
    if (hills.length < MOST_HILLS && !hills.some((other) => overlap(hill, other, TORUS)))
      hills.push(hill);
  }
  return { ...tile, hills };
}

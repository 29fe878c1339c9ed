// Finds swings: big gains and losses of ground within a few seconds.

import { type Board, cellsWhere, census, copyPlanes, type Planes } from "../life/board.ts";
import type { Cell } from "../life/shapes.ts";
import { scoresOf } from "../life/terrain.ts";

const SPAN_MS = 3000;
const SAMPLE_MS = 500;
/** The least swings, as shares of the board. Ground is lost more slowly than empty ground is won. */
const BIG_GAIN = 0.015;
const BIG_LOSS = 0.0075;
/** A rival's swing waits this long after any other, and longer after the same species' last. */
const REST_MS = 4000;
const RIVAL_REST_MS = 8000;
/** A swing is labelled in the square of this side that has the most of it. */
const PATCH = 12;

export interface Swing {
  species: number;
  /** In its score: the ground that it won, less what it lost, and what hills paid it meanwhile. */
  change: number;
  /** Those that it won, or for a loss those that it lost. */
  cells: Cell[];
  /** One of them, where they lie thickest. */
  centre: Cell;
}

/** Times are the match's own, in milliseconds. */
export class Swings {
  #samples: { time: number; ground: Planes; counts: number[]; scores: number[] }[] = [];
  /** When each species last had one. */
  #shownAt = new Map<number, number>();

  /**
   * The swing to show now, if any: that of the visitor's `own` species, or else the largest. No two
   * of one species count the same seconds. All but two calls a second return at once.
   */
  next(board: Board, time: number, own: number): Swing | null {
    const since = time - (this.#samples.at(-1)?.time ?? -Infinity);
    if (since < 0) [this.#samples, this.#shownAt] = [[], new Map()];
    else if (since < SAMPLE_MS) return null;
    const counts = census(board.ground);
    const scores = scoresOf(board, counts);
    this.#samples = this.#samples.filter((sample) => time - sample.time <= SPAN_MS);
    this.#samples.push({ time, counts, scores, ground: copyPlanes(board.ground) });
    const [[then], area] = [this.#samples, board.width * board.height];
    // It takes ground to make a swing, as a hill's steady pay is no news.
    const isBig = (...changes: number[]) =>
      Math.min(...changes) >= BIG_GAIN * area || -Math.max(...changes) >= BIG_LOSS * area;
    const due = scores
      .map((score, at) => ({ species: at + 1, change: score - then.scores[at] }))
      .filter(({ change }, at) => isBig(change, counts[at] - then.counts[at]))
      .filter(({ species }) => this.#hasRested(time, species, own))
      .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
    const swing = due.find(({ species }) => species === own) ?? due[0];
    if (!swing) return null;
    this.#shownAt.set(swing.species, time);
    const [before, after] = [then.ground, board.ground].map((planes) => planes[swing.species - 1]);
    const [has, lacks] = swing.change > 0 ? [after, before] : [before, after];
    const cells = cellsWhere(board, (word) => has[word] & ~lacks[word]);
    return { ...swing, cells, centre: thickest(cells) };
  }

  #hasRested(time: number, species: number, own: number) {
    const rested = time - (this.#shownAt.get(species) ?? -Infinity);
    if (species === own) return rested >= REST_MS;
    return rested >= RIVAL_REST_MS && time - Math.max(...this.#shownAt.values()) >= REST_MS;
  }
}

/** A mean would fall between two patches, or across the board from one that lies on the seam. */
function thickest(cells: Cell[]) {
  const patches: Record<string, Cell[]> = {};
  for (const cell of cells)
    (patches[cell.map((at) => Math.floor(at / PATCH)).join()] ??= []).push(cell);
  const [fullest] = Object.values(patches).sort((a, b) => b.length - a.length);
  return fullest[fullest.length >> 1];
}

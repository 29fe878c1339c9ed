import { type Board, copyBoard, createBoard, isRock, setCell } from "../life/board.ts";
import { FRONT_GENERATIONS, Front } from "../life/front.ts";
import { advance, paint } from "../life/step.ts";
import { lay, pay } from "../life/terrain.ts";
import type { Replay, ReplayPlacement } from "../net/messages.d.ts";

/** The largest board takes 64 kB, so the keyframes never pass 16 MB. */
const MOST_KEYFRAMES = 240;
const LEAST_SPACING = 30;

/** A finished match's board at any generation: a keyframe, stepped forward. */
export class Playback {
  board: Board;
  generation = 0;
  front = new Front();
  /** The last generation. */
  readonly length: number;
  /** Those made so far, from generation 0 on. */
  readonly keyframes: Board[];
  readonly #spacing: number;
  readonly #placements = new Map<number, ReplayPlacement[]>();
  /** It runs ahead to make the keyframes. */
  readonly #ahead: { board: Board; generation: number };

  constructor(readonly replay: Pick<Replay, "settings" | "placements">) {
    const { generations } = replay.settings;
    for (const each of replay.placements)
      this.#placements.set(each.generation, [...this.placedAt(each.generation), each]);
    this.length = generations;
    this.#spacing = Math.max(LEAST_SPACING, Math.ceil(generations / MOST_KEYFRAMES));
    this.board = this.#begin(this.placedAt(0));
    this.keyframes = [copyBoard(this.board)];
    this.#ahead = { board: copyBoard(this.board), generation: 0 };
  }

  /** How far the keyframes have been worked out. */
  get prepared() {
    return this.#ahead.generation;
  }

  placedAt(generation: number) {
    return this.#placements.get(generation) ?? [];
  }

  /** Makes keyframes for as long as it is allowed to. */
  prepare(isAllowed: () => boolean) {
    const ahead = this.#ahead;
    while (ahead.generation < this.length && isAllowed()) {
      this.#play(ahead.board, this.placedAt(++ahead.generation));
      if (ahead.generation % this.#spacing === 0) this.keyframes.push(copyBoard(ahead.board));
    }
  }

  /** Goes to a generation, or as near as the keyframes reach so far. */
  seek(wanted: number) {
    const generation = Math.min(wanted, this.prepared);
    // It starts early enough to see where the ground is changing hands.
    const start = this.#keyframeBefore(generation - FRONT_GENERATIONS);
    if (this.generation < start.generation || this.generation > generation) {
      Object.assign(this, {
        board: copyBoard(start.board),
        generation: start.generation,
        front: new Front(),
      });
    }
    while (this.generation < generation) {
      this.front.follow(this.board, this.generation);
      this.#play(this.board, this.placedAt(++this.generation));
    }
    this.front.follow(this.board, generation);
  }

  /** The board at a placement's generation, had it not been made. The keyframes must reach that far. */
  without(placement: ReplayPlacement) {
    const others = (generation: number) =>
      this.placedAt(generation).filter((each) => each !== placement);
    if (!placement.generation) return this.#begin(others(0));
    const start = this.#keyframeBefore(placement.generation - 1);
    const board = copyBoard(start.board);
    for (let at = start.generation + 1; at <= placement.generation; at++)
      this.#play(board, others(at));
    return board;
  }

  #keyframeBefore(generation: number) {
    const index = Math.max(0, Math.floor(generation / this.#spacing));
    return { board: this.keyframes[index], generation: index * this.#spacing };
  }

  #begin(placements: ReplayPlacement[]) {
    const { width, height, terrain } = this.replay.settings;
    return pay(place(lay(createBoard(width, height), terrain), placements));
  }

  #play(board: Board, placements: ReplayPlacement[]) {
    advance(board, this.replay.settings.rule);
    paint(place(board, placements));
    pay(board);
  }
}

export function place(board: Board, placements: Pick<ReplayPlacement, "species" | "cells">[]) {
  for (const { species, cells } of placements)
    for (const [x, y] of cells) if (!isRock(board, [x, y])) setCell(board, x, y, species);
  return board;
}

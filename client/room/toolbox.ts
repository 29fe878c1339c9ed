// What the visitor has in hand: a pen or a stamp, and a sketch.

import { t } from "@lingui/core/macro";
import { batch, signal } from "@preact/signals";
import { isBounce, type Stroke } from "../board/tools.ts";
import { type Cell, centreOn, extent, wrapCell } from "../life/shapes.ts";
import type { Stamp } from "../net/messages.d.ts";
import { arrival } from "../patterns/arrival.tsx";
import { fits, MOST_CELLS, type Pattern, sizeText } from "../patterns/terms.ts";
import { keptSketch } from "../storage/rooms.ts";
import { toast } from "../ui/toasts.tsx";
import { number } from "../words/formats.ts";
import type { Room } from "./room.ts";

export class Toolbox {
  /** A stamp's id, or a pen of the page's own, such as "draw". */
  readonly tool = signal("draw");
  /** The stamp as it is now turned, if the tool is one. */
  readonly held = signal<Cell[] | null>(null);
  /** Cells that are drawn to be placed together, wrapped. */
  readonly sketch = signal<Cell[]>([]);
  /** The last stamp that came from the library or a file. */
  readonly #extra = signal<Stamp[]>([]);
  #stamped: { held: Cell[]; at: Cell; time: number } | null = null;

  constructor(readonly room: Room) {
    const kept = keptSketch(room.id);
    this.sketch.value = kept.value?.cells ?? [];
    this.sketch.subscribe((cells) => (kept.value = cells.length ? { cells } : null));
  }

  get stamps() {
    return [...this.room.settings.stamps, ...this.#extra.value];
  }

  get stamp() {
    return this.stamps.find(({ id }) => id === this.tool.value);
  }

  pick(tool: string) {
    batch(() => {
      this.tool.value = tool;
      this.held.value = this.stamp?.cells ?? null;
      arrival.value = null;
    });
  }

  /** Puts a pattern in the bar's last place, and in hand. */
  hold = (pattern: Pattern) => {
    this.#extra.value = [{ ...pattern, id: "extra", hint: "" }];
    this.pick("extra");
  };

  turn(how: (shape: Cell[]) => Cell[]) {
    const turned = this.held.value && how(this.held.value);
    if (!turned) return;
    const [size, board] = [extent(turned), this.room.settings];
    const [own, whole] = [size, board].map(sizeText);
    if (fits(size, board)) this.held.value = turned;
    else toast(t`Turned, it would be ${own}, and this board is ${whole}.`);
  }

  /**
   * Hands the held stamp's cells to `place`, which gives whether they were taken. On a running board
   * a double click's second stamp would wreck the first, so that one is dropped.
   */
  async stampAt(at: Cell, place: (cells: Cell[]) => Promise<unknown>) {
    const [held, last] = [this.held.value, this.#stamped];
    if (!held || (this.room.isRunning && last?.held === held && isBounce(at, last))) return;
    this.#stamped = { held, at, time: Date.now() };
    arrival.value = null;
    const cells = centreOn(held, at).map((cell) => wrapCell(cell, this.room.settings));
    if (!(await place(cells))) this.#stamped = null;
  }

  isSketched([x, y]: Cell) {
    return this.sketch.value.some((cell) => cell[0] === x && cell[1] === y);
  }

  /** For `drawing`. A stroke that starts on the sketch rubs it out. */
  sketching = (first: Cell): Stroke => {
    const [before, rubs] = [this.sketch.value, this.isSketched(first)];
    const paint = (cells: Cell[]) => {
      const path = new Set(cells.map(String));
      if (rubs) this.sketch.value = this.sketch.value.filter((cell) => !path.has(String(cell)));
      else this.#addToSketch(cells);
    };
    return { paint, cancel: () => (this.sketch.value = before) };
  };

  /** Hands the sketch to `place`. If that gives false it comes back, beside whatever is new. */
  async placeSketch(place: (cells: Cell[]) => Promise<unknown>) {
    const cells = this.sketch.value;
    const placing = place(cells);
    this.sketch.value = [];
    if (!(await placing)) this.#addToSketch(cells);
  }

  #addToSketch(cells: Cell[]) {
    const all = new Map([...this.sketch.value, ...cells].map((cell) => [String(cell), cell]));
    const most = number(MOST_CELLS);
    if (all.size > MOST_CELLS) toast(t`A sketch holds at most ${most} cells.`);
    if (all.size > this.sketch.value.length)
      this.sketch.value = [...all.values()].slice(0, MOST_CELLS);
  }
}

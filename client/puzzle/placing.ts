// An answer while it is being made. It is always legal: an edit that cannot be made gives the reason.

import { plural, t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import { type Cell, extent, rotate, wrapCell } from "../life/shapes.ts";
import { boxOf, cellsOf, type Piece, piecesOf, refusalOf, shapeOf } from "./pieces.ts";
import { type Answer, costOf, indexOf, maskOf, placedBy, type Task } from "./task.ts";

/** The tool that is not a stamp. */
export const PEN = -1;
const MOST_UNDONE = 200;
const OUTSIDE = t`You can only place inside the lit area.`;

type Layout = { drawn: Cell[]; pieces: Piece[] };

export class Placing {
  readonly layout = signal<Layout>({ drawn: [], pieces: [] });
  /** `present` is the layout from before the gesture that is under way. */
  readonly history = signal({
    past: [] as Layout[],
    present: this.layout.value,
    future: [] as Layout[],
  });
  /** A stamp's place in the task's list, or `PEN`. */
  readonly tool = signal(PEN);
  /** The way that each stamp will next be placed. */
  readonly held = signal<Cell[][]>([]);
  /** The piece that is moved, turned and removed, or -1. */
  readonly selected = signal(-1);
  readonly area;

  readonly answer = computed((): Answer => {
    const { drawn, pieces } = this.layout.value;
    const parts = [...pieces.map(cellsOf), drawn].filter((cells) => cells.length);
    return parts.map((cells) => ({ cells: cells.map((cell) => wrapCell(cell, this.task)) }));
  });
  readonly spent = computed(() => costOf(this.answer.value));

  constructor(readonly task: Task) {
    this.area = maskOf(task, task.area);
    this.held.value = task.stamps.map(({ cells }) => shapeOf(cells));
    if (task.stamps.length) this.tool.value = 0;
  }

  get pieces() {
    return this.layout.value.pieces;
  }

  get chosen(): Piece | undefined {
    return this.pieces[this.selected.value];
  }

  left(stamp: number) {
    return (
      this.task.stamps[stamp].count - this.pieces.filter((each) => each.stamp === stamp).length
    );
  }

  /** Whether there is one more of a stamp, and the budget for it. */
  canAdd(stamp = this.tool.value) {
    const cost = this.spent.value + this.held.value[stamp].length;
    return this.left(stamp) > 0 && cost <= this.task.budget;
  }

  /** The piece with a cell here or else, unless the pen is in hand, the one whose box is here. */
  pieceAt(cell: Cell) {
    const on = this.pieces.findLastIndex((piece) => cellsOf(piece).some(this.#isAt(cell)));
    if (on >= 0 || this.tool.value === PEN) return on;
    return this.pieces.findLastIndex((piece) => {
      const box = boxOf(this.task, piece);
      const [x, y] = wrapCell([cell[0] - box.x, cell[1] - box.y], this.task);
      return x < box.width && y < box.height;
    });
  }

  isDrawn(cell: Cell) {
    return this.layout.value.drawn.some(this.#isAt(cell));
  }

  /** A stamp that has run out selects its last piece. */
  pick(tool: number) {
    this.tool.value = tool;
    this.select(tool === PEN || this.canAdd() ? -1 : this.#lastOfTool());
  }

  select(index: number) {
    const piece = this.pieces[index];
    this.selected.value = piece ? index : -1;
    if (!piece) return;
    this.tool.value = piece.stamp;
    this.held.value = this.held.value.with(piece.stamp, piece.shape);
  }

  draw(cell: Cell, alive: boolean) {
    if (alive === this.isDrawn(cell)) return;
    const [{ budget, cells }, isHere] = [this.task, this.#isAt(cell)];
    const drawn = this.layout.value.drawn.filter((each) => !isHere(each));
    if (alive) {
      if (!this.area.has(cell)) return OUTSIDE;
      const isTaken = cells.some(([x, y]) => isHere([x, y])) || this.pieceAt(cell) >= 0;
      if (isTaken) return t`That cell is already alive.`;
      // An only cell has nowhere to be but the last place pressed.
      if (budget === 1 && drawn.length) drawn.pop();
      else if (this.spent.value >= budget) {
        return plural(budget, {
          one: "Your # cell is used. Press it to take it back.",
          other: "All # cells are used. Press one of yours to take it back.",
        });
      }
      drawn.push(cell);
    }
    this.layout.value = { ...this.layout.value, drawn };
  }

  /** The held stamp as it would land from here, if it would. */
  landing(centre: Cell) {
    const [stamp, shape] = [this.tool.value, this.held.value[this.tool.value]];
    const piece = { stamp, shape, centre };
    return this.#nudged(piece) ?? this.#nudged({ ...piece, shape: rotate(shape) });
  }

  /** Places the held stamp and selects it. If there is no other, the last one placed moves here. */
  stampAt(centre: Cell) {
    const piece = this.landing(centre);
    if (!piece) return OUTSIDE;
    const moved = this.chosen ? this.selected.value : this.#lastOfTool();
    const index = this.canAdd() ? this.pieces.length : moved;
    if (index < 0) return t`The budget has no room for that stamp. Remove something first.`;
    this.#put(index, piece);
  }

  /** Moves the chosen piece as near to a cell as the area allows. */
  moveTo(centre: Cell) {
    const from = this.chosen;
    const piece = from && this.#nudged({ ...from, centre });
    if (piece && String(piece.centre) !== String(from.centre))
      this.#put(this.selected.value, piece);
  }

  /** Turns or flips the chosen piece, or else the held stamp. */
  turn(change: (shape: Cell[]) => Cell[]) {
    const [from, shape] = [this.chosen, change(this.held.value[this.tool.value])];
    if (!from) return void (this.held.value = this.held.value.with(this.tool.value, shape));
    // In a narrow area, a half turn may fit where a quarter does not.
    const piece =
      this.#nudged({ ...from, shape }) ?? this.#nudged({ ...from, shape: change(shape) });
    if (!piece) return t`It does not fit the lit area that way round.`;
    this.#put(this.selected.value, piece);
  }

  remove() {
    const pieces = this.pieces.filter((piece) => piece !== this.chosen);
    this.layout.value = { ...this.layout.value, pieces };
    this.select(-1);
  }

  /** An answer that is not legal leaves the board empty. */
  replace(answer: Answer) {
    const legal = refusalOf(this.task, answer, this.area) ? [] : answer;
    const pieces = piecesOf(this.task, legal);
    const loose = placedBy(legal.filter((_, n) => !pieces[n]));
    this.layout.value = {
      drawn: [...new Map(loose.map((cell) => [indexOf(this.task, cell), cell])).values()],
      pieces: pieces.filter((piece) => piece !== null),
    };
    this.select(this.pieces.length - 1);
  }

  /** The same, with nothing left to undo. */
  open(answer: Answer) {
    this.replace(answer);
    this.history.value = { past: [], present: this.layout.value, future: [] };
  }

  /** Ends a gesture, so that one undo takes all of it back. */
  commit() {
    const [{ past, present }, layout] = [this.history.value, this.layout.value];
    if (layout === present) return;
    this.history.value = {
      past: [...past, present].slice(-MOST_UNDONE),
      present: layout,
      future: [],
    };
  }

  /** Takes back the gesture that is under way. */
  cancel() {
    this.layout.value = this.history.value.present;
    this.select(this.selected.value);
  }

  /** The past undoes, and the future redoes. */
  restore(from: "past" | "future") {
    this.commit();
    const [history, to] = [this.history.value, from === "past" ? "future" : "past"] as const;
    const present = history[from].at(-1);
    if (!present) return;
    const changed = present.pieces.findIndex((piece) => !this.pieces.includes(piece));
    const moved = { [from]: history[from].slice(0, -1), [to]: [...history[to], history.present] };
    this.history.value = { ...history, ...moved, present };
    this.layout.value = present;
    this.select(changed);
  }

  #isAt(cell: Cell) {
    const index = indexOf(this.task, cell);
    return (other: Cell) => indexOf(this.task, other) === index;
  }

  #lastOfTool() {
    return this.pieces.findLastIndex(({ stamp }) => stamp === this.tool.value);
  }

  #put(index: number, piece: Piece) {
    const pieces = [...this.pieces];
    pieces[index] = piece;
    this.layout.value = { ...this.layout.value, pieces };
    this.select(index);
  }

  /** The piece at the nearest spot that is wholly in the area, if one is within its own length. */
  #nudged(piece: Piece): Piece | null {
    const [{ width, height }, cells] = [extent(piece.shape), cellsOf(piece)];
    const reach = Math.max(width, height);
    let best: Cell | null = null;
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++) {
        if (best && Math.hypot(right, down) >= Math.hypot(best[0], best[1])) continue;
        if (cells.every(([x, y]) => this.area.has([x + right, y + down]))) best = [right, down];
      }
    }
    return best && { ...piece, centre: [piece.centre[0] + best[0], piece.centre[1] + best[1]] };
  }
}

// The visitor's edits, kept with the board that they were made on. The server keeps the boards that
// the host replaced, and this keeps a list of edits in step with each.

import { signal } from "@preact/signals";
import { cellAt } from "../life/board.ts";
import type { Area, Cell } from "../life/shapes.ts";
import type { Mirror } from "../net/frames.ts";
import type { Replaced } from "../net/messages.d.ts";
import { undoHistory } from "../storage/rooms.ts";

export type Way = "undo" | "redo";

export type Change = { cell: Cell; before: number; after: number };

/** One stroke, stamp or action on a selection, however many commands it took. */
export interface Transaction {
  changes: Change[];
  reverses: Way | null;
  /** What was selected before it, if it was made on a selection. */
  selection?: Area | null;
}

export interface Edit {
  cells: Cell[];
  species: number;
  erase: boolean;
  transaction: Transaction;
}

type Stacks = Record<Way, Transaction[]> & { generation: number };

const MOST_UNDOS = 200;
/** As many as the server keeps, at most. */
const MOST_BOARDS = 110;

export const transaction = (reverses: Way | null = null): Transaction => ({
  changes: [],
  reverses,
});
const noEdits = (generation = 0): Stacks => ({ generation, undo: [], redo: [] });

export class History {
  /** As a tab stores it. `replacedAt` and `untouchedAt` are frames' `seq`. */
  readonly #state = signal({
    current: noEdits(),
    board: 0,
    others: [] as { board: number; edits: Stacks }[],
    replacedAt: -1,
    untouchedAt: -1,
  });
  /** Several edits can share a frame, and each of its cells belongs to the first that names it. */
  readonly #recorded = new WeakMap<object, Set<number>>();

  constructor(readonly mirror: Mirror) {}

  /** Carries it over a refresh. */
  keep(room: string) {
    const entry = undoHistory<object>(room);
    this.#change({ ...entry.value?.slice });
    // If the next save is too large to keep, this one must not stand in for it.
    entry.erase();
    addEventListener("pagehide", () => (entry.value = { slice: this.#state.value }));
  }

  /** A step puts every edit out of reach. */
  has(way: Way, generation = this.mirror.generation) {
    const { current } = this.#state.value;
    return current.generation === generation && current[way].length > 0;
  }

  take(way: Way) {
    const taken = this.has(way) ? this.#state.value.current[way].pop() : undefined;
    this.#change({});
    return taken;
  }

  /** Nothing has happened to the board since it was replaced. */
  get isUntouched() {
    return this.mirror.seq === this.#state.value.untouchedAt;
  }

  /**
   * Call it on an edit's answer, when the last frame is the one that shows the edit. That frame, and
   * not the command, says what changed: somebody else may have reached a cell first.
   */
  record({ cells, species, erase, transaction }: Edit) {
    const { board, overwritten } = this.mirror;
    if (!board || !overwritten) return;
    const recorded = this.#recorded.get(overwritten) ?? new Set();
    this.#recorded.set(overwritten, recorded);
    const after = erase ? 0 : species;
    const changes = cells.flatMap((cell) => {
      const index = cell[1] * board.width + cell[0];
      const before = overwritten.get(index);
      if (before === undefined || cellAt(board, ...cell) !== after || recorded.has(index))
        return [];
      recorded.add(index);
      return { cell, before, after };
    });
    this.add(transaction, changes);
  }

  /** Changes that the server has made. */
  add(transaction: Transaction, changes: Change[]) {
    const [last, { generation }] = [this.#state.value.current, this.mirror];
    const current = last.generation === generation ? last : noEdits(generation);
    const stack = transaction.reverses === "undo" ? current.redo : current.undo;
    if (!stack.includes(transaction)) {
      transaction.changes = [];
      if (stack.push(transaction) > MOST_UNDOS) stack.shift();
    }
    if (!transaction.reverses) current.redo = [];
    transaction.changes.push(...changes);
    this.#change({ current });
  }

  /** Turns to the edits of the board that has been put up. Gives false if that is no news. */
  followReplacement({ seq, board = 0 }: Replaced) {
    const old = this.#state.peek();
    if (seq === old.replacedAt) return false;
    const kept = [...old.others, { board: old.board, edits: old.current }];
    const current = kept.findLast((each) => each.board === board)?.edits ?? noEdits();
    const others = kept.filter((each) => each.board !== board).slice(-MOST_BOARDS);
    this.#change({ current, others, board, replacedAt: seq, untouchedAt: seq });
    return true;
  }

  /** Call it after each frame. A second press of Single glider sends the same board again. */
  followFrame() {
    const { seq, generation, overwritten } = this.mirror;
    const isRepeat = !generation && !overwritten && seq === this.#state.peek().untouchedAt + 1;
    if (isRepeat) this.#change({ untouchedAt: seq });
  }

  #change(changes: object) {
    this.#state.value = { ...this.#state.peek(), ...changes };
  }
}

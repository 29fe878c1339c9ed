// An edit shows as pending until its answer, which follows the frame that shows its effect, so a
// placed cell never blinks.

import { signal } from "@preact/signals";
import { cellAt } from "../life/board.ts";
import type { Cell } from "../life/shapes.ts";
import { pause } from "../net/retry.ts";
import { MOST_CELLS } from "../patterns/terms.ts";
import { type Change, type Edit, type Transaction, transaction } from "./history.ts";
import type { Sandbox } from "./sandbox.ts";

/** 25 commands a second leaves most of the server's 60 for everything else. */
const REST_MS = 40;
/** As many as fit in one message. */
const MOST_CHANGES = 3600;

type Sent = [x: number, y: number, before: number, after: number];

export class Edits {
  /** In order. `answer` gives whether the server took it. */
  readonly pending = signal<{ edit: Edit; answer: Promise<boolean> }[]>([]);
  /** The last edit, until it is sent. More cells may still join it. */
  #open: Edit | null = null;
  #rested: Promise<unknown> = Promise.resolve();
  #turns: Promise<unknown> = Promise.resolve();

  constructor(readonly room: Sandbox) {}

  /** Sends a shape as one command, so that it lands in one generation. */
  place(cells: Cell[]) {
    return this.#add({
      cells,
      species: this.room.species,
      erase: false,
      transaction: transaction(),
    });
  }

  /** Sends any number of cells, in as few commands as it can. */
  queue({ cells, ...kind }: Edit) {
    for (const cell of cells) {
      const open = this.#open;
      const isAlike =
        open?.transaction === kind.transaction &&
        open.erase === kind.erase &&
        open.species === kind.species;
      if (isAlike && open.cells.length < MOST_CELLS) open.cells.push(cell);
      else this.#add({ ...kind, cells: [cell] });
    }
    this.pending.value = [...this.pending.value];
  }

  /** What a cell will hold once the pending edits land, so that a quick second click undoes the first. */
  expectedAt([x, y]: Cell) {
    const { board } = this.room.feed.mirror;
    let expected = board ? cellAt(board, x, y) : 0;
    for (const { edit } of this.pending.value) {
      if (!edit.cells.some((cell) => cell[0] === x && cell[1] === y)) continue;
      if (!edit.erase) expected ||= edit.species;
      else if (this.room.mayErase(expected)) expected = 0;
    }
    return expected;
  }

  /** For work that reads the board, and so must wait until all before it has been answered. */
  inTurn<T>(work: () => T | Promise<T>) {
    const turn = this.#turns.then(async () => {
      while (this.pending.value.length) await this.pending.value[0].answer;
      return work();
    });
    this.#turns = turn.catch(() => {});
    return turn;
  }

  /** Gives whether all were made. If it takes several commands, cells go only after others have come. */
  async change(changes: Change[], transaction: Transaction) {
    const { room } = this;
    const all = changes.toSorted((a, b) => b.after - a.after);
    for (let sent = 0; sent < all.length; sent += MOST_CHANGES) {
      if (sent) await pause(REST_MS);
      const some = all.slice(sent, sent + MOST_CHANGES);
      const cells = some.map(({ cell, before, after }): Sent => [...cell, before, after]);
      if (!(await room.attempt({ type: "change", cells, host_token: room.hostKey }))) return false;
      room.history.add(transaction, some);
    }
    return true;
  }

  #add(edit: Edit) {
    const turn = this.#rested;
    const answer = turn.then(() => this.#send(edit));
    this.#rested = turn.then(() => pause(REST_MS));
    this.#open = edit;
    this.pending.value = [...this.pending.value, { edit, answer }];
    return answer;
  }

  async #send(edit: Edit) {
    const { room } = this;
    const { cells, species, erase } = edit;
    if (this.#open === edit) this.#open = null;
    // A host who names no species erases them all.
    const asHost = room.hostKey && { host_token: room.hostKey, ...(!erase && { species }) };
    const reply = await room.request({ type: "place", cells, erase, ...asHost });
    if (reply.type === "error") room.refuse(reply);
    else if (reply.placed) room.history.record(edit);
    else if (reply.placed === 0 && !erase) room.refuseAsCovered();
    this.pending.value = this.pending.value.filter((each) => each.edit !== edit);
    return reply.type === "ok";
  }
}

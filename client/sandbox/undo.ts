// Undo, Redo and Rewind. An edit is reversed by another edit, and a replaced board by the server.

import { t } from "@lingui/core/macro";
import { computed } from "@preact/signals";
import { cellAt } from "../life/board.ts";
import type { Replaced } from "../net/messages.d.ts";
import { toast } from "../ui/toasts.tsx";
import { type Transaction, transaction, type Way } from "./history.ts";
import type { Sandbox } from "./sandbox.ts";

const NEW_BOARDS = ["clear", "glider", "random", "load"];

/** What the host is told, and what everyone else is. A load has its own report. */
const NEWS: Record<Replaced["action"], [own: string, others: string]> = {
  clear: [t`You cleared the board. Undo takes that back.`, t`The host cleared the board.`],
  glider: [
    t`You replaced the board with one glider. Undo takes that back.`,
    t`The host replaced the board with one glider.`,
  ],
  random: [
    t`You replaced the board with random patches. Undo takes that back.`,
    t`The host replaced the board with random patches.`,
  ],
  load: ["", t`The host loaded a new board.`],
  jump: [
    t`You went back to before an edit. Undo takes that back.`,
    t`The host went back to before an edit.`,
  ],
  reset: [
    t`You rewound to the starting board. Undo takes that back.`,
    t`The host rewound to the starting board.`,
  ],
  undo: [
    t`You brought back the earlier board. Redo takes that back.`,
    t`The host brought back the earlier board.`,
  ],
  redo: [
    t`You went on to the later board again. Undo takes that back.`,
    t`The host went on to the later board again.`,
  ],
};

export class Undo {
  readonly can = {
    undo: computed(() => this.#can("undo")),
    redo: computed(() => this.#can("redo")),
  };
  #isRewinding = false;

  constructor(readonly room: Sandbox) {
    room.history.keep(room.id);
    room.feed.scene.subscribe(() => room.history.followFrame());
    room.listen((message, before) => {
      const replaced = message.type === "status" && message.replaced;
      if (!replaced || !room.history.followReplacement(replaced) || !before) return;
      const news = NEWS[replaced.action][room.hostKey ? 0 : 1];
      if (news) toast(news);
    });
  }

  /** Each press waits for what is pending, since only the answers say what there is to reverse. */
  press(way: Way) {
    const { room } = this;
    room.edits.inTurn(async () => {
      if (!room.canEdit) return;
      const edits = room.isRunning ? undefined : room.history.take(way);
      if (edits) await this.#reverse(edits, way);
      else if (this.#hasBoard(way)) await room.control({ action: way });
    });
  }

  /** A new board that nothing has happened to has no start to go back to, so the old one is meant. */
  async rewind() {
    const { room } = this;
    if (this.#isRewinding) return;
    const isBlank = room.scene.board.ground.every((plane) => !plane.some(Boolean));
    const isUntouched = !room.edits.pending.value.length && (isBlank || room.history.isUntouched);
    const isNew = isUntouched && NEW_BOARDS.includes(room.status.replaced?.action ?? "");
    if (!isNew || !this.#hasBoard("undo")) return void room.control({ action: "reset" });
    this.#isRewinding = true;
    await Promise.all([room.control({ action: "stop" }), room.control({ action: "undo" })]);
    this.#isRewinding = false;
  }

  #can(way: Way) {
    const { canEdit, isRunning, edits, history, scene } = this.room;
    const hasEdits = edits.pending.value.length > 0 || history.has(way, scene.generation);
    return canEdit && ((hasEdits && !isRunning) || this.#hasBoard(way));
  }

  #hasBoard(way: Way) {
    return Boolean(this.room.hostKey && this.room.status[way]);
  }

  /** Cells that have changed since are left alone. */
  async #reverse({ changes, selection }: Transaction, way: Way) {
    const { room } = this;
    const standing = changes.filter(
      ({ cell, before, after }) =>
        cellAt(room.scene.board, ...cell) === after &&
        [before, after].every((each) => !each || room.mayErase(each)),
    );
    if (!standing.length) {
      toast(
        way === "undo"
          ? t`Nothing to undo there: those cells have changed since.`
          : t`Nothing to redo there: those cells have changed since.`,
      );
    }
    const reversal = transaction(way);
    if (selection !== undefined && room.isSelecting) {
      reversal.selection = room.selection.area.value;
      room.selection.select(selection);
    }
    const undone = standing.map(({ cell, before, after }) => ({
      cell,
      before: after,
      after: before,
    }));
    await room.edits.change(undone, reversal);
  }
}

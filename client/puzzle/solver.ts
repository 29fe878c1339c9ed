// Who is solving: where their answer in progress is kept, where their tries go, and their record.

import { type ReadonlySignal, signal } from "@preact/signals";
import { fetchProgress } from "../net/api.ts";
import type { Puzzle } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { saveAnswer, savedAnswer } from "../storage/answers.ts";
import type { Fate } from "../storage/tries.ts";
import { addTry, followTry, lastReply } from "../visitor/outbox.ts";
import { asPlayer } from "../visitor/player.ts";
import { OWN_WORK } from "../visitor/puzzles.ts";
import type { Run } from "./run.ts";
import { classId } from "./sequence.ts";
import type { Keeper } from "./solving.ts";
import type { Answer } from "./task.ts";

/** The browser's player, at one puzzle. Its own id is used, as `daily` means another at midnight. */
export class Solver implements Keeper {
  readonly progress;
  readonly #latest = signal<ReadonlySignal<Fate | "sending" | "waiting"> | null>(null);

  constructor(readonly puzzle: Puzzle) {
    const { id } = puzzle;
    this.progress = new Remote(() => asPlayer((player) => fetchProgress(player, id)), OWN_WORK);
    // A first answer is saved before its player has been made, and must then become theirs.
    lastReply.subscribe((reply) => {
      const saved = reply?.puzzle === id && savedAnswer(id);
      if (saved) saveAnswer(id, saved);
    });
  }

  /** Of the latest try on this page. */
  get fate() {
    return this.#latest.value?.value;
  }

  answer() {
    return savedAnswer(this.puzzle.id) ?? this.progress.value?.placements ?? [];
  }

  keep(answer: Answer) {
    saveAnswer(this.puzzle.id, answer);
  }

  onRun({ answer, verdict: { solved } }: Run) {
    const { id: puzzle, title } = this.puzzle;
    this.keep(answer);
    this.#latest.value = followTry(addTry({ puzzle, title, classId, answer, solved }));
  }
}

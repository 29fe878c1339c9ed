// Who is solving: where their answer in progress is kept, where their tries go, and their record.

import { type ReadonlySignal, signal } from "@preact/signals";
import { fetchProgress } from "../net/api.ts";
import { putPresence } from "../net/classes.ts";
import type { Progress, Puzzle, Sitting } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { isAway } from "../pupil/sitting.ts";
import { saveAnswer, savedAnswer } from "../storage/answers.ts";
import type { Fate } from "../storage/tries.ts";
import { keepBoard, loadBoard } from "../visitor/boards.ts";
import { addTry, followTry, lastReply } from "../visitor/outbox.ts";
import { asPlayer } from "../visitor/player.ts";
import { OWN_WORK } from "../visitor/puzzles.ts";
import { legalPart } from "./pieces.ts";
import type { Run } from "./run.ts";
import type { Keeper } from "./solving.ts";
import type { Answer } from "./task.ts";

const PRESENCE_MS = 60_000;

/** Someone at one puzzle. Its own id is used, as `daily` means another at midnight. */
export abstract class Solver implements Keeper {
  abstract readonly progress: Remote<Progress | null>;
  readonly #latest = signal<ReadonlySignal<Fate | "sending" | "waiting"> | null>(null);

  constructor(readonly puzzle: Puzzle) {}

  abstract saved(): Answer | undefined;
  abstract keep(answer: Answer): void;

  /** Of the latest try on this page. */
  get fate() {
    return this.#latest.value?.value;
  }

  /** The puzzle may have been corrected since it was saved. */
  answer() {
    return legalPart(this.puzzle, this.saved() ?? this.progress.value?.placements ?? []);
  }

  onRun({ answer, verdict: { solved } }: Run) {
    const { id: puzzle, title, revision } = this.puzzle;
    this.keep(answer);
    this.#latest.value = followTry(addTry({ puzzle, title, revision, answer, solved }));
  }
}

/** The browser's player, whose answers stay in the browser. */
export class PlayerSolver extends Solver {
  readonly progress;

  constructor(puzzle: Puzzle) {
    super(puzzle);
    const { id } = puzzle;
    this.progress = new Remote(() => asPlayer((player) => fetchProgress(player, id)), OWN_WORK);
    // A first answer is saved before its player has been made, and must then become theirs.
    lastReply.subscribe((reply) => {
      const saved = reply?.puzzle === id && savedAnswer(id);
      if (saved) saveAnswer(id, saved);
    });
  }

  saved = () => savedAnswer(this.puzzle.id);
  keep = (answer: Answer) => saveAnswer(this.puzzle.id, answer);
}

/** A pupil, whose answers go to the server, and stay in no browser. */
export class PupilSolver extends Solver {
  readonly progress;
  readonly #board;

  static async open(puzzle: Puzzle, pupil: Sitting) {
    return new PupilSolver(puzzle, pupil, (await loadBoard(pupil, puzzle.id)) ?? undefined);
  }

  constructor(
    puzzle: Puzzle,
    readonly pupil: Sitting,
    board?: Answer,
  ) {
    super(puzzle);
    this.#board = signal(board);
    this.progress = new Remote(() => fetchProgress(pupil, puzzle.id), {
      after: () => lastReply.value,
    });
  }

  saved = () => this.#board.value;

  keep(answer: Answer) {
    this.#board.value = answer;
    keepBoard(this.pupil, this.puzzle.id, answer);
  }

  /** Keeps them on their teacher's wall. Gives the function that stops it. */
  attend() {
    const tell = () =>
      isAway.peek() || document.hidden || putPresence(this.pupil, this.puzzle.id).catch(() => {});
    tell();
    const timer = setInterval(tell, PRESENCE_MS);
    return () => clearInterval(timer);
  }
}

// One task, with an answer on its board and a place in that answer's run. It talks to no server.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Camera, centre, fit, zoomBy } from "../board/camera.ts";
import { Playhead } from "../board/playhead.ts";
import { View } from "../board/view.ts";
import { toast } from "../ui/toasts.tsx";
import { missesOf } from "./misses.ts";
import { PEN, Placing } from "./placing.ts";
import { Run } from "./run.ts";
import { type Answer, isSameAnswer, middleOfArea, type Task } from "./task.ts";

/** A run takes about this long, unless a generation would then be too slow or too quick to follow. */
const RUN_MS = 3500;
const [QUICKEST_MS, SLOWEST_MS] = [8, 450];
/** In CSS pixels. If the whole board has smaller cells, it opens close in, with cells of the second size. */
const [SMALLEST_CELL, CLOSE_CELL] = [4, 6.5];

export interface Keeper {
  /** The board follows any signal that this reads, as when another tab changes the answer. */
  answer(): Answer;
  /** Gets the answer after each edit. Without it, the answer can only be watched. */
  keep?(answer: Answer): void;
  /** Gets each run that reaches its last generation. */
  onRun?(run: Run): void;
}

export class Solving {
  readonly view = new View();
  readonly placing;
  readonly playhead;
  /** The next generation's births and deaths are marked. */
  readonly isPredicting = signal(false);
  readonly #ended = signal<Run | null>(null);
  #unsay = () => {};

  readonly run = computed((): Run => new Run(this.task, this.placing.answer.value));
  readonly scene = computed(() => ({ board: this.run.value.at(this.generation) }));

  /** Null until the answer on the board has been run to its end. */
  readonly outcome = computed(() => {
    const run = this.run.value;
    if (run !== this.#ended.value) return null;
    const missed = (index: number) => missesOf(run, index).map((miss) => ({ index, miss }));
    return { ...run.verdict, misses: [...this.task.goals.keys()].flatMap(missed) };
  });

  /** The stamp that a press at the aim would place. */
  readonly ghost = computed(() => {
    const [{ placing }, aim] = [this, this.view.aim.value];
    if (!aim || !this.keeper.keep || this.generation || placing.tool.value === PEN) return null;
    return placing.pieceAt(aim) < 0 ? placing.landing(aim) : null;
  });

  constructor(
    readonly task: Task,
    readonly keeper: Keeper,
  ) {
    const pace = Math.max(QUICKEST_MS, Math.min(SLOWEST_MS, RUN_MS / task.generations));
    this.playhead = new Playhead(task.generations, pace);
    this.placing = new Placing(task);
    untracked(() => this.placing.open(keeper.answer()));
  }

  get generation(): number {
    return this.playhead.generation.value;
  }

  /** Goes back to generation 0, where all edits are made, and makes one. Gives false if it is refused. */
  edit(change: (placing: Placing) => unknown) {
    const before = this.placing.answer.value;
    const refusal = batch(() => {
      this.playhead.goTo(0);
      const result = change(this.placing);
      if (this.placing.answer.value !== before) this.keeper.keep?.(this.placing.answer.value);
      return result;
    });
    this.#unsay();
    if (typeof refusal !== "string") return true;
    this.#unsay = toast(refusal, { trouble: true });
    return false;
  }

  /** An edit that one undo takes back. */
  act(change: (placing: Placing) => unknown) {
    this.placing.commit();
    this.edit(change);
    this.placing.commit();
  }

  /** Gives the function that stops it. */
  start() {
    const stops = [this.#followKeeper(), this.#countRuns(), this.#keepCellsLarge()];
    return () => {
      for (const stop of stops) stop();
      this.playhead.pause();
    };
  }

  /** Undo does not go back past such a change, as the answer before it may be someone else's. */
  #followKeeper() {
    return computed(() => this.keeper.answer()).subscribe((answer) => {
      if (isSameAnswer(answer, this.placing.answer.value)) return;
      this.playhead.goTo(0);
      this.placing.open(answer);
    });
  }

  /** To arrive at the end by any means is a run. To scrub back there is not another. */
  #countRuns() {
    let counted: Run | null = null;
    return effect(() => {
      const run = this.run.value;
      if (this.playhead.isPlaying.value && !this.generation) counted = null;
      if (this.generation < this.task.generations || run === counted) return;
      this.#ended.value = counted = run;
      untracked(() => this.keeper.onRun?.(run));
    });
  }

  /** It starts afresh when a phone is turned, unless the visitor has moved the camera. */
  #keepCellsLarge() {
    let [opened, last]: (Camera | null)[] = [null, null];
    return this.view.camera.subscribe((camera) => {
      if (!camera || camera.stage === last?.stage || last !== opened) return void (last = camera);
      const whole = fit(camera);
      const side = whole.scale / devicePixelRatio;
      const isSmall = side < SMALLEST_CELL && this.keeper.keep;
      opened = isSmall ? centre(zoomBy(whole, CLOSE_CELL / side), middleOfArea(this.task)) : whole;
      this.view.camera.value = last = opened;
    });
  }
}

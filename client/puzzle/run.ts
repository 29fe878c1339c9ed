// Plays an answer, and checks it. `puzzles/check.py` does the same, and is tested against this.

import { type Board, cellsWhere, census, copyBoard, type Planes, SPECIES } from "../life/board.ts";
import type { Cell, Size } from "../life/shapes.ts";
import { step } from "../life/step.ts";
import type { Attempt, Goal } from "../net/messages.d.ts";
import {
  type Answer,
  around,
  boardOf,
  costOf,
  indexOf,
  isDaily,
  maskOf,
  type Task,
} from "./task.ts";

export type Verdict = Pick<Attempt, "solved" | "score" | "stars" | "cost" | "goals">;

export const MAX_PERIOD = 30;
/** Of the engine's ground, for three stars and for two. */
export const DAILY_STARS = [1, 0.6];
const CHECKPOINT_EVERY = 16;

/** Whether a goal looks at every generation. The others look at the last. */
export const isWatched = ({ kind }: Pick<Goal, "kind">) => kind === "reach" || kind === "clear";

/** The ground that a daily's species ends with if nothing is placed. */
export const unplayedGround = ({ goals }: Task) => (goals[0].at_least || 1) - 1;

/** What becomes of one legal answer. It works out only what it is asked for. */
export class Run {
  readonly #checkpoints: Board[];
  #latest: { generation: number; board: Board };
  #gauges?: Gauge[];
  #verdict?: Verdict;

  constructor(
    readonly task: Task,
    readonly answer: Answer,
  ) {
    this.#checkpoints = [boardOf(task, answer)];
    this.#latest = { generation: 0, board: this.#checkpoints[0] };
  }

  /** The board is shared, so copy it before changing it. */
  at(wanted: number) {
    const checkpoints = this.#checkpoints;
    const nearest = Math.min(checkpoints.length - 1, Math.floor(wanted / CHECKPOINT_EVERY));
    let { generation, board } = this.#latest;
    if (wanted < generation || nearest * CHECKPOINT_EVERY > generation) {
      [generation, board] = [nearest * CHECKPOINT_EVERY, checkpoints[nearest]];
    }
    while (generation < wanted) {
      board = copyBoard(board);
      step(board, this.task.rule);
      if (++generation === checkpoints.length * CHECKPOINT_EVERY) checkpoints.push(board);
    }
    this.#latest = { generation, board };
    return board;
  }

  /** One for each goal. */
  get gauges() {
    return (this.#gauges ??= this.task.goals.map((goal) => new Gauge(this, goal)));
  }

  get verdict() {
    return (this.#verdict ??= judge(this));
  }

  /** Whether a goal is met, or null if that is still open at this generation. */
  isMet(index: number, generation: number) {
    const isEnded = generation === this.task.generations;
    if (!isEnded && !(generation && isWatched(this.task.goals[index]))) return null;
    const { met, value } = this.verdict.goals[index];
    return isEnded || (value && value <= generation) ? met : null;
  }

  /** A goal's figure so far. A period has none until the end. */
  figure(index: number, generation: number) {
    if (this.isMet(index, generation) !== null) return this.verdict.goals[index].value;
    const goal = this.task.goals[index];
    if (isWatched(goal)) return 0;
    return goal.kind === "period" ? null : this.gauges[index].figure(generation);
  }
}

/** A run as one goal sees it: only its species, and only its region. */
export class Gauge {
  readonly #region: Int32Array;
  #moves?: Int16Array;

  constructor(
    readonly run: Run,
    readonly goal: Goal,
  ) {
    this.#region = maskOf(run.task, [goal.region]).plane;
  }

  planes(generation: number, part: "cells" | "ground" = "cells"): Planes {
    const [planes, { species }] = [this.run.at(generation)[part], this.goal];
    return SPECIES.map((each) =>
      !species || each === species
        ? planes[each - 1].map((bits, word) => bits & this.#region[word])
        : new Int32Array(this.#region.length),
    );
  }

  cells(generation: number) {
    const [a, b, c, d] = this.planes(generation);
    return cellsWhere(this.run.at(generation), (word) => a[word] | b[word] | c[word] | d[word]);
  }

  count(generation: number, part?: "ground") {
    return census(this.planes(generation, part)).reduce((sum, each) => sum + each);
  }

  /** What the goal would measure if the run ended then. A watched one gives its first entry, or 0. */
  figure(generation: number): number {
    const { task } = this.run;
    switch (this.goal.kind) {
      case "alive":
        return this.count(generation);
      case "ground":
        return this.count(generation, "ground");
      case "period":
        return this.#period(generation);
      case "distance": {
        const moves = (this.#moves ??= movesFrom(task, this.cells(0)));
        const farther = (most: number, cell: Cell) => Math.max(most, moves[indexOf(task, cell)]);
        return this.cells(generation).reduce(farther, 0);
      }
      default:
        for (let each = 1; each <= generation; each++) if (this.count(each)) return each;
        return 0;
    }
  }

  /** The least period with which the live cells repeat twice over, or 0 if they don't. */
  #period(from: number) {
    if (!this.count(from)) return 0;
    const seen = Array.from({ length: 2 * MAX_PERIOD + 1 }, (_, n) => this.planes(from + n));
    for (let gap = 1; gap <= MAX_PERIOD; gap++) {
      if (seen.slice(gap).every((later, n) => isSame(later, seen[n]))) return gap;
    }
    return 0;
  }
}

/** A score is the ground won in a daily, and the stars in any other puzzle. */
function judge({ task, answer, gauges }: Run): Verdict {
  const goals = gauges.map((gauge) => {
    const value = gauge.figure(task.generations);
    return { met: meets(gauge.goal, value), value };
  });
  const [solved, cost] = [goals.every(({ met }) => met), costOf(answer)];
  const won = goals[0].value - unplayedGround(task);
  const earned = isDaily(task)
    ? DAILY_STARS.filter((share) => won >= share * task.engine)
    : (task.stars ?? []).filter((most) => cost <= most);
  const stars = solved ? 1 + earned.length : 0;
  return { solved, score: isDaily(task) ? won : stars, stars, cost, goals };
}

/** The least figure that meets a goal. A period of 0 is none at all. */
export const leastOf = (goal: Goal) => Math.max(goal.at_least ?? 0, Number(goal.kind === "period"));

function meets(goal: Goal, value: number) {
  if (isWatched(goal)) return value > 0 === (goal.kind === "reach");
  return leastOf(goal) <= value && value <= (goal.at_most ?? Infinity);
}

export const isSame = (first: Planes, second: Planes) =>
  first.every((plane, n) => plane.every((bits, word) => bits === second[n][word]));

/** King's moves from the nearest of these cells to each of the board's, or -1 if there are none. */
export function movesFrom(torus: Size, cells: Cell[]) {
  const moves = new Int16Array(torus.width * torus.height).fill(-1);
  const queue = [...cells];
  for (const cell of queue) moves[indexOf(torus, cell)] = 0;
  for (const cell of queue) {
    for (const next of around(torus, cell)) {
      if (moves[indexOf(torus, next)] >= 0) continue;
      moves[indexOf(torus, next)] = moves[indexOf(torus, cell)] + 1;
      queue.push(next);
    }
  }
  return moves;
}

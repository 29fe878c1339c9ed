// The forecast at the aim: it follows a moving pointer at once, and settles under a still one.

import { signal } from "@preact/signals";
import type { Area } from "../life/shapes.ts";
import { pause } from "../net/retry.ts";
import type { Question, Trials } from "./trials.ts";

/** The weight of each new outcome while the pointer rests. */
const EASING = 0.3;
/** A figure on the screen holds until the estimate is this far from it, in cells or as a share. */
const SLACK = { cells: 12, share: 0.2 };
const RETRY_MS = 2000;
/** An aim that moves twice within this time gets a draft, of so few landings, until it rests. */
const DRAFT = { ms: 150, landings: 2 };

export interface Forecast {
  /** The shape, place and count of landings that it is for. */
  aim: string;
  area: Area;
  /** As the trials give them, eased. */
  odds: Float32Array;
  /** The low and high end of the likely gain, eased. */
  estimate: number[];
  /** The same, as shown. */
  range: number[];
}

export class Forecaster {
  /** The last one stays until the next is ready, so that it never blinks. */
  readonly forecast = signal<Forecast | null>(null);
  readonly hasFailed = signal(false);
  /** How many questions are out. */
  readonly #waiting = signal(0);
  #asked: { aim: string; frame: object } | null = null;
  /** How often the aim has moved since it last rested. */
  readonly #moves = signal(0);
  #spot = "";
  #resting?: ReturnType<typeof setTimeout>;

  constructor(readonly ask = askWorker()) {}

  rest() {
    this.#asked = this.forecast.value = null;
  }

  /** Call it in an effect, which then runs again whenever the worker is free. */
  async follow(question: Question, frame: object) {
    const spot = question.cells.join(" ");
    if (spot !== this.#spot) this.#move(spot);
    const landings = this.#moves.value > 1 ? DRAFT.landings : undefined;
    const aim = `${spot} ${landings}`;
    const isKnown = this.#asked?.aim === aim && (landings || this.#asked.frame === frame);
    // A slow page hears of an answer a frame late, so the next draft does not wait for that.
    if (this.#waiting.value >= (landings ? 2 : 1) || isKnown) return;
    this.#asked = { aim, frame };
    this.#waiting.value++;
    const trials = await this.ask({ ...question, landings }).catch(() => null);
    this.hasFailed.value = !trials;
    if (!trials) {
      this.rest();
      await pause(RETRY_MS);
    } else if (this.#asked) {
      this.forecast.value = blend(this.forecast.value, aim, trials);
    }
    this.#waiting.value--;
  }

  #move(spot: string) {
    this.#spot = spot;
    this.#moves.value = Math.min(2, this.#moves.peek() + 1);
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => (this.#moves.value = 0), DRAFT.ms);
  }
}

/** A spectator never loads the worker. One that fails is replaced at the next question. */
function askWorker() {
  let worker: Worker | undefined;
  const waiting: { resolve(trials: Trials): void; reject(error: unknown): void }[] = [];
  return (question: Question) =>
    new Promise<Trials>((resolve, reject) => {
      worker ??= new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => waiting.shift()?.resolve(data);
      worker.onerror = (error) => {
        worker?.terminate();
        worker = undefined;
        for (const each of waiting.splice(0)) each.reject(error);
      };
      waiting.push({ resolve, reject });
      worker.postMessage(question);
    });
}

export function blend(last: Forecast | null, aim: string, { gains, area, odds }: Trials): Forecast {
  const sorted = gains.toSorted((a, b) => a - b);
  // One freak landing at either end would stretch the range until it said nothing.
  const trim = sorted.length > 4 ? 1 : 0;
  const likely = [sorted[trim], sorted[sorted.length - 1 - trim]];
  // A lobby can change the board's size under an aim that stays where it is.
  if (last?.aim !== aim || JSON.stringify(last.area) !== JSON.stringify(area)) {
    return { aim, area, odds, estimate: likely, range: likely.map(roughly) };
  }
  const estimate = likely.map((end, at) => ease(last.estimate[at], end));
  // Without this, a figure that is a little out would stay so for ever on a quiet board.
  const isSettled = likely.every((end, at) => Math.abs(estimate[at] - end) < 0.5);
  const holds = last.range.every(
    (shown, at) =>
      Math.abs(estimate[at] - shown) < Math.max(SLACK.cells, SLACK.share * Math.abs(shown)),
  );
  const range = isSettled ? likely.map(roughly) : holds ? last.range : estimate.map(roughly);
  return {
    aim,
    area,
    odds: odds.map((chance, at) => ease(last.odds[at], chance)),
    estimate,
    range,
  };
}

const ease = (from: number, to: number) => from + (to - from) * EASING;

function roughly(gain: number) {
  const unit = Math.abs(gain) < 20 ? 1 : Math.abs(gain) < 100 ? 5 : 10;
  return Math.round(gain / unit) * unit;
}

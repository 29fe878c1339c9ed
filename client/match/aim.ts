// The shape that the visitor is about to place: where it may go, its price and its forecast.

import { plural, t } from "@lingui/core/macro";
import { computed, effect, signal } from "@preact/signals";
import { type Board, fromLeft, fromRight, isRock } from "../life/board.ts";
import { type Cell, centreOn, wrapCell } from "../life/shapes.ts";
import type { Home, Tag } from "../net/messages.d.ts";
import { OUT_OF_REACH } from "../room/room.ts";
import { cellsText } from "../words/game.ts";
import { Forecaster } from "./forecast.ts";
import type { Match } from "./match.ts";
import { HORIZON } from "./trials.ts";

/** A hand that is still drawing would outrun the server's limit on commands. */
const QUOTE_PAUSE_MS = 150;
const QUOTE_RETRY_MS = 700;

export class Aim {
  /** The server's price for the sketch. Without one, it cannot be placed. */
  readonly quote = signal<Tag | null>(null);

  /** A plane of the cells on which the visitor may place. */
  readonly reach = computed(() => {
    const { mayAim, settings, seat } = this.match;
    const homes = settings.homes.filter(({ species }) => species === seat.species);
    return mayAim && homes.length ? reachOf(this.match.scene.board, homes, settings.reach) : null;
  });

  /** The stamp at the aim, or else the sketch. `beyond` are its cells that are out of reach. */
  readonly shape = computed(() => {
    const { tools, view } = this.match;
    const [held, at] = [tools.held.value, view.aim.value];
    const shape = held && at ? centreOn(held, at) : tools.sketch.value;
    const reach = shape.length > 0 && this.reach.value;
    if (!reach) return null;
    const { board } = this.match.scene;
    const cells = shape.map((cell) => wrapCell(cell, board));
    const beyond = cells.filter(
      ([x, y]) => !(reach[y * board.stride + (x >> 5)] & (1 << (x & 31))),
    );
    const isSketch = !(held && at);
    const tag = isSketch ? this.quote.value : tools.stamp;
    const obstacle = beyond.length ? OUT_OF_REACH : this.#delay(tag ? this.match.priceOf(tag) : 0);
    return { cells, beyond, obstacle, isSketch, anchor: (held && at) || cells[cells.length - 1] };
  });

  constructor(
    readonly match: Match,
    readonly forecaster = new Forecaster(),
  ) {
    effect(() => this.#askPrice(match.tools.sketch.value));
    effect(() => {
      if (!match.seat.species && !match.seat.isSeating) match.tools.sketch.value = [];
    });
    // It does not wait for a frame, or the forecast would trail the pointer by two more.
    effect(() => {
      const shape = match.isReady && this.shape.value;
      if (!shape || shape.beyond.length || match.generationsLeft <= 0) return forecaster.rest();
      const { scene, settings, seat, generationsLeft: left } = match;
      if (document.hidden) return;
      const { cells } = shape;
      forecaster.follow(
        { board: scene.board, rule: settings.rule, species: seat.species, cells, left },
        scene,
      );
    });
  }

  /** What the label at the aim says, if there is one. */
  get words() {
    const [shape, { forecast, hasFailed }] = [this.shape.value, this.forecaster];
    if (!shape || !(forecast.value || hasFailed.value || shape.obstacle)) return null;
    const seconds = this.match.secondsFor(HORIZON);
    const horizon =
      this.match.generationsLeft < HORIZON ? t`by the end` : t`in the next ${seconds} s`;
    const [figure, note] = hasFailed.value
      ? [t`No forecast`, t`It did not load. Trying again…`]
      : [forecast.value ? this.match.scoring.forecast(forecast.value.range) : "", horizon];
    const onRock = shape.cells.filter((cell) => isRock(this.match.scene.board, cell)).length;
    const warning =
      onRock > 0 &&
      plural(onRock, {
        one: "# cell on rock will not land",
        other: "# cells on rock will not land",
      });
    return { figure, note: shape.obstacle || warning || note, isBlocked: Boolean(shape.obstacle) };
  }

  /** It names the sketch's pieces, since each is charged for. */
  get sketchText() {
    const [quote, count] = [this.quote.value, this.match.tools.sketch.value.length];
    const cells = cellsText(count);
    if (!quote?.price) return t`${cells} · waiting for its price…`;
    const price = this.match.priceOf(quote);
    const pieces = Math.max(
      1,
      Math.floor((quote.price - count) / this.match.settings.prices.max_growth),
    );
    return plural(pieces, {
      one: `${cells} · ${price} energy`,
      other: `${cells} in # pieces · ${price} energy`,
    });
  }

  /** It is undefined while the sketch cannot be placed. */
  get placeSketch() {
    const [{ match }, quote, shape] = [this, this.quote.value, this.shape.value];
    if (!quote || !shape || (shape.isSketch && shape.obstacle)) return undefined;
    return () =>
      match.tools.placeSketch(
        async (cells) =>
          (await match.place(cells, quote)) || !match.isRunning || !match.seat.species,
      );
  }

  #delay(cost: number) {
    const { match } = this;
    const [{ max }, seconds] = [match.settings.energy, match.secondsUntil(cost)];
    if (!match.isRunning) return t`Wait for the start`;
    if (cost > max) return t`Costs ${cost} energy, and you can hold only ${max}`;
    if (seconds === Infinity) return t`Costs ${cost} energy, and time runs out first`;
    if (seconds && match.status.waiting) return t`Costs ${cost} energy: start with a cheaper shape`;
    return seconds ? t`Energy ready in ${seconds} s` : "";
  }

  /** Asks until there is an answer, or until the function that it gives is called. */
  #askPrice(cells: Cell[]) {
    this.quote.value = null;
    if (!cells.length) return;
    let isWanted = true;
    const ask = async () => {
      const reply = isWanted && (await this.match.request({ type: "quote", cells }));
      if (!reply || !isWanted) return;
      if (reply.type === "ok") this.quote.value = reply;
      else setTimeout(ask, QUOTE_RETRY_MS);
    };
    setTimeout(ask, QUOTE_PAUSE_MS);
    return () => void (isWanted = false);
  }
}

/** A plane of the cells within `distance` king's moves of one species' homes or ground. */
export function reachOf(board: Board, homes: Home[], distance: number) {
  const { stride } = board;
  const reach = board.ground[homes[0].species - 1].slice();
  const [wide, words] = [reach.slice(), reach.length];
  for (const home of homes) {
    for (let y = home.y; y < home.y + home.height; y++) {
      for (let x = home.x; x < home.x + home.width; x++)
        reach[y * stride + (x >> 5)] |= 1 << (x & 31);
    }
  }
  for (let move = 0; move < distance; move++) {
    for (let word = 0; word < words; word++) {
      const k = word % stride;
      wide[word] = reach[word] | fromLeft(board, reach, word, k) | fromRight(board, reach, word, k);
    }
    for (let word = 0; word < words; word++) {
      reach[word] =
        wide[word] | wide[(word + stride) % words] | wide[(word + words - stride) % words];
    }
  }
  return reach;
}

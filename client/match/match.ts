import { t } from "@lingui/core/macro";
import { batch, computed, signal } from "@preact/signals";
import type { Cell } from "../life/shapes.ts";
import type { MatchRoom, StatusMessage, Tag } from "../net/messages.d.ts";
import { Room } from "../room/room.ts";
import { Toolbox } from "../room/toolbox.ts";
import { rowOf } from "../score/story.ts";
import { savedShare, saveMatch } from "../storage/matches.ts";
import { played, playerId } from "../storage/players.ts";
import { roomOfReplay } from "../storage/rooms.ts";
import { announce } from "../ui/toasts.tsx";

interface Receipt {
  energy: number;
  last_growth?: number | null;
  generation: number;
}

/** A match's time, energy and prices, worked out from the last status and the frames since. */
export class Match extends Room<MatchRoom> {
  readonly tools = new Toolbox(this);
  /** Shapes that the server has yet to answer. An answer follows the frame that shows its shape. */
  readonly pending = signal<{ cells: Cell[]; growth?: number }[]>([]);
  /** The shapes that the visitor has paid for on this page, the latest last. */
  readonly placed = signal<{ at: Cell; cost: number; seed: number }[]>([]);
  /** No status follows a placement, so this stands in until the next. */
  readonly #receipt = signal<Receipt | null>(null);
  readonly #secondsLeft = computed(() => this.secondsFor(this.generationsLeft));

  constructor(address?: string) {
    super(address);
    this.listen((message, before) => message.type === "status" && this.#follow(message, before));
  }

  #follow({ phase, replay }: StatusMessage, before: StatusMessage | null) {
    const { stamps, energy, width, height } = this.settings;
    this.#receipt.value = null;
    if (!before && !this.tools.sketch.value.length)
      this.tools.pick((stamps.find(({ price = 0 }) => price <= energy.start) ?? stamps[0]).id);
    const isStarting = phase === "countdown" && before?.phase !== phase;
    if (isStarting && this.dialog.value === "more") this.dialog.value = "";
    if (phase !== "running") this.seat.covered.value = null;
    if (phase === "finished") this.tools.sketch.value = [];
    if (!replay || this.isWatchOnly) return;
    roomOfReplay(replay).value = this.id;
    // The server lists a player's matches, but not a guest's.
    const own = this.ownResult;
    if (!own?.player || own.player === playerId.value) return;
    const { player, species, place, left } = own;
    const share = savedShare(own.ground, width * height);
    saveMatch({ replay, finished: Date.now(), player, species, place, left, share });
  }

  get area() {
    return this.settings.width * this.settings.height;
  }

  get home() {
    return this.settings.homes[this.seat.index ?? -1] as MatchRoom["homes"][0] | undefined;
  }

  get generationsLeft() {
    return this.settings.generations - this.scene.generation;
  }

  get secondsLeft() {
    return this.#secondsLeft.value;
  }

  /** The end is near from this many seconds. A mission may have only thirty in all. */
  get closingSeconds() {
    return this.settings.mission ? 10 : 30;
  }

  secondsFor(generations: number) {
    return Math.ceil((generations * this.settings.tick_ms) / 1000);
  }

  /** The highest score is what wins, which is not so in every mission. */
  get isRace() {
    return (this.settings.mission?.measure ?? "lead") === "lead";
  }

  get mayAim() {
    return this.phase !== "finished" && this.isConnected && this.seat.species > 0;
  }

  /** The visitor's row in a finished match's result, whatever seat they have now. */
  get ownResult() {
    return rowOf(this.status.result ?? [], this.seat.player);
  }

  /** The visitor sits through the countdown of a rematch that they have not asked for. */
  get isUndecided() {
    return Boolean(this.status.undecided?.includes(this.seat.index ?? -1));
  }

  /** The visitor's rating is at stake in their seat, or will be if they play. */
  get isAtStake() {
    const { species, last, isLate } = this.seat;
    return Boolean(this.status.rated && species && !last?.guest && !isLate);
  }

  /** A species' row has its first seat's figures, so a teammate's own row overrides it. */
  get #account(): Receipt {
    const { seats, players, generation } = this.status;
    const { species, index } = this.seat;
    return this.#receipt.value ?? { ...seats[species - 1], ...players[index ?? -1], generation };
  }

  get energy() {
    if (!this.seat.species) return 0;
    const [{ gain, max }, { energy, generation }] = [this.settings.energy, this.#account];
    const gained = gain * Math.max(0, this.scene.generation - generation);
    return Math.min(max, Math.round((energy + gained) * 100) / 100);
  }

  /** Whether a shape has the growth charge of the visitor's last, which may still be on its way. */
  isRepeat = ({ growth }: Tag) =>
    growth !== undefined &&
    growth === (this.pending.value.at(-1)?.growth ?? this.#account.last_growth);

  /** What a shape would cost the visitor now. */
  priceOf(tag: Tag) {
    return (tag.price ?? 0) + (this.isRepeat(tag) ? this.settings.prices.repeat : 0);
  }

  /** 0 if the visitor can pay now, and Infinity if not before the end. */
  secondsUntil(price: number) {
    const { gain, max } = this.settings.energy;
    const generations = Math.max(0, Math.ceil((price - this.energy) / gain - 1e-6));
    return price > max || generations > this.generationsLeft
      ? Infinity
      : this.secondsFor(generations);
  }

  stampAt = (at: Cell) => {
    const { stamp } = this.tools;
    if (stamp && this.mayAim) this.tools.stampAt(at, (cells) => this.place(cells, stamp));
  };

  /** Gives whether it was taken. The server charges no more than the price that the page shows. */
  async place(cells: Cell[], tag: Tag) {
    const [shape, max_cost] = [{ cells, growth: tag.growth }, this.priceOf(tag)];
    this.pending.value = [...this.pending.value, shape];
    const reply = await this.attempt({ type: "place", cells, max_cost });
    batch(() => {
      this.pending.value = this.pending.value.filter((each) => each !== shape);
      if (reply?.placed === 0) this.refuseAsCovered();
      if (!reply?.cost) return;
      const { cost, energy = 0, last_growth } = reply;
      this.#receipt.value = { energy, last_growth, generation: this.scene.generation };
      this.placed.value = [
        ...this.placed.value,
        { at: cells[cells.length >> 1], cost, seed: this.settings.seed },
      ];
      played.value = "yes";
      announce(t`Placed for ${cost} energy.`);
    });
    return reply !== null;
  }
}

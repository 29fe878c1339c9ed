import { t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import { perFrame } from "../board/frames.ts";
import { View } from "../board/view.ts";
import { census } from "../life/board.ts";
import { scoresOf } from "../life/terrain.ts";
import { parseRoomAddress, type Way } from "../net/addresses.ts";
import { Feed } from "../net/feed.ts";
import { isRefusal, Refusal } from "../net/http.ts";
import type { Command, Control, Message, RoomMessage, StatusMessage } from "../net/messages.d.ts";
import { scoringOf } from "../score/scoring.ts";
import { hostKey } from "../storage/rooms.ts";
import { toast } from "../ui/toasts.tsx";
import { findHostKey } from "../visitor/hosting.ts";
import { explain } from "../words/refusals.ts";
import { Seat } from "./seat.ts";

type Listener = (message: Message, before: StatusMessage | null) => void;
type Order<Each = Control> = Each extends Control ? Omit<Each, "type" | "host_token"> : never;

/** The server names the cell, which helps a bot's author and not a player. */
export const OUT_OF_REACH = t`Out of reach: stay inside your outline.`;

/** A room, as one visitor takes part in it. Every getter reads signals. */
export class Room<Settings extends RoomMessage = RoomMessage> {
  readonly id: string;
  readonly way: Way;
  readonly feed: Feed;
  readonly seat: Seat;
  readonly view = new View();
  /** The name of the dialog that is open, or "". A page may add names of its own. */
  readonly dialog = signal("");
  /** How many things the visitor has been refused. */
  readonly refusals = signal(0);
  readonly #listeners: Listener[] = [];
  readonly #isReady = computed(() => Boolean(this.feed.status.value && this.feed.scene.value));
  readonly #isConnected = computed(() => ["open", "silent"].includes(this.condition));
  readonly #counts;
  #dismissOffline?: () => void;

  constructor(address = location.href) {
    ({ id: this.id, way: this.way } = parseRoomAddress(address) ?? { id: "", way: "play" });
    this.feed = new Feed(this.id, {
      message: (message, before) => {
        if (message.type === "error") this.refuse(message);
        for (const listener of this.#listeners) listener(message, before);
      },
      isSeated: () => this.seat.species > 0,
    });
    this.seat = new Seat(this);
    this.#isConnected.subscribe((isBack) => isBack && this.#dismissOffline?.());
    this.#counts = perFrame(() => {
      const board = this.feed.glance.value?.board;
      const none = [0, 0, 0, 0];
      if (!board) return { cells: none, ground: none, scores: none };
      const ground = census(board.ground);
      return { cells: census(board.cells), ground, scores: scoresOf(board, ground) };
    });
  }

  /** Until it is, there are no `settings`, `status` or `scene`. */
  get isReady() {
    return this.#isReady.value;
  }

  get settings() {
    return this.feed.room.value as Settings;
  }

  get status() {
    return this.feed.status.value as StatusMessage;
  }

  get title() {
    return this.settings.title || this.id;
  }

  get scene() {
    return this.feed.scene.value as NonNullable<Feed["scene"]["value"]>;
  }

  /** Live `cells`, `ground` and `scores` by species, counted at each of the feed's glances. */
  get counts() {
    return this.#counts.value;
  }

  get scoring() {
    return scoringOf(this.settings);
  }

  get condition() {
    return this.feed.connection.condition.value;
  }

  /** The socket is open, though it may be silent. */
  get isConnected() {
    return this.#isConnected.value;
  }

  get phase() {
    return this.feed.status.value?.phase;
  }

  get isRunning() {
    return this.phase === "running";
  }

  get isMatch() {
    return this.feed.room.value?.mode === "match";
  }

  get hasTeams() {
    return this.settings.team_size > 1;
  }

  /** It is a party, a duel or a match of teams, and not four fixed seats. */
  get hasLineup() {
    return this.settings.party || this.settings.species === 2 || this.hasTeams;
  }

  /** The matches that Play finds have no host. */
  get isHosted() {
    return !("kind" in this.settings) || this.settings.kind === "private";
  }

  get isWatchOnly() {
    return this.way === "watch" || this.way === "projector";
  }

  /** Null unless the visitor is the host. */
  get hostKey() {
    return this.isWatchOnly ? null : hostKey(this.id).value;
  }

  /** Those who hold a seat, or wait on the bench with species 0, where the status gives their ids. */
  get people() {
    const bench = (this.status.bench ?? []).map((person) => ({ ...person, species: 0 }));
    return [...this.status.players, ...bench].flatMap(({ player, name, species, away = false }) =>
      player ? [{ player, name, species, away }] : [],
    );
  }

  /** Hears every message that is no reply, once the signals have it. */
  listen(listener: Listener) {
    this.#listeners.push(listener);
  }

  /** Never rejects, and tells the visitor nothing. */
  request(command: Command) {
    return this.feed.connection.request(command);
  }

  /** Rejects if it is refused. */
  async ask(command: Command) {
    const reply = await this.request(command);
    if (reply.type === "error") throw new Refusal(reply);
    return reply;
  }

  /** Gives null if it is refused, and tells the visitor why. */
  attempt(command: Command) {
    return this.ask(command).catch((refusal) => this.refuse(refusal));
  }

  /** One of the room's controls as a command, with the host's key if the visitor has it. */
  order(order: Order) {
    return { type: "control", host_token: this.hostKey ?? undefined, ...order } as Control;
  }

  control(order: Order) {
    return this.attempt(this.order(order));
  }

  /** For a placement that the server took, though none of its cells could land. */
  refuseAsCovered() {
    const message = this.scene.board.rock
      ? t`Nothing was placed: those cells are rock, or already alive.`
      : t`Nothing was placed: those cells are already alive.`;
    this.refuse({ message });
  }

  refuse(problem: { message: string }) {
    const text = isRefusal(problem, "out_of_reach") ? OUT_OF_REACH : explain(problem);
    const dismiss = toast(text, { trouble: true });
    if (isRefusal(problem, "offline")) this.#dismissOffline = dismiss;
    if (isRefusal(problem, "not_host") && this.hostKey) findHostKey(this.id); // it may be replaced
    this.refusals.value++;
    return null;
  }
}

import { computed, signal } from "@preact/signals";
import type { Board } from "../life/board.ts";
import { Front } from "../life/front.ts";
import { socketUrl } from "./addresses.ts";
import { withCensus } from "./census.ts";
import { Connection, type Listener } from "./connection.ts";
import { applyFrame, createMirror, takePayments } from "./frames.ts";
import type { MatchRoom, Message, RoomMessage, StatusMessage } from "./messages.d.ts";
import { pause } from "./retry.ts";

const RESYNC_MS = 1000;
const GLANCE_MS = 300;

/** A room as any viewer sees it. Whoever takes part in it adds the rest, through `Hooks`. */
export class Feed {
  readonly connection: Connection;
  readonly mirror = createMirror();
  readonly room = signal<RoomMessage | MatchRoom | null>(null);
  readonly status = signal<StatusMessage | null>(null);
  /** A new value for each frame, though the board in it is changed in place. */
  readonly scene = signal<{ board: Board; generation: number; front?: Front } | null>(null);
  /** The same, but only a few times a second while the board runs. It is for figures and small maps. */
  readonly glance = computed(() => {
    const [scene, last] = [this.scene.value, this.#glanced];
    const ms =
      scene && last && (scene.generation - last.generation) * (this.room.value?.tick_ms ?? 0);
    const isSoon = ms && ms > 0 && ms < GLANCE_MS && this.isRunning && !this.status.value?.paused;
    if (!isSoon) this.#glanced = scene;
    return this.#glanced;
  });
  #glanced = this.scene.peek();
  #front = new Front();

  constructor(
    id: string,
    readonly hooks: Hooks = {},
  ) {
    const listener: Listener = {
      message: (message) => this.#message(message),
      frame: (bytes) => this.#frame(bytes),
      // A player's frames are never batched, and a hidden tab has nobody to play them to.
      pace: () =>
        this.isRunning && !hooks.isSeated?.() && !document.hidden
          ? (this.room.value?.tick_ms ?? 0)
          : 0,
    };
    this.connection = new Connection(socketUrl(location.origin, id), listener);
  }

  get isRunning() {
    return this.status.value?.phase === "running";
  }

  /** Connects for as long as the page is open, and checks the connection whenever it wakes. */
  stayConnected() {
    const { connection } = this;
    const isWanted = () => !["refused", "missing", "replaced"].includes(connection.condition.value);
    const wake = () => {
      connection.buffer.flush();
      if (!document.hidden && isWanted()) connection.open();
    };
    addEventListener("online", wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
    document.addEventListener("visibilitychange", wake);
    // A page that the browser keeps for Back would keep its socket, and with it the seat.
    addEventListener("pagehide", () => isWanted() && connection.close());
    connection.open();
  }

  #message(heard: Message) {
    const before = this.status.value;
    const message = heard.type === "census" && before ? withCensus(before, heard) : heard;
    if (message.type === "room") {
      const { rule, rulestring, terrain } = message;
      Object.assign(this.mirror, { rule, rulestring, terrain });
      this.room.value = message;
    }
    if (message.type === "status") {
      const scene = this.scene.value;
      takePayments(this.mirror, message);
      if (scene?.board.hills) this.scene.value = { ...scene };
      this.status.value = message;
    }
    this.hooks.message?.(message, before);
  }

  #frame(bytes: Uint8Array) {
    const outcome = applyFrame(this.mirror, bytes);
    const { board, generation } = this.mirror;
    if (outcome === "astray") this.#resync();
    if (outcome !== "applied" || !board) return;
    const status = this.status.value;
    if (status && board !== this.scene.value?.board) takePayments(this.mirror, status);
    const front = this.room.value?.mode === "match" ? this.#front : undefined;
    front?.follow(board, generation);
    this.hooks.frame?.();
    this.scene.value = { board, generation, front };
  }

  /** Keeps asking if refused, because the board stands still until a snapshot comes. */
  async #resync() {
    while (this.mirror.seq === null && this.connection.condition.value === "open") {
      if ((await this.connection.request({ type: "resync" })).type === "ok") return;
      await pause(RESYNC_MS);
    }
  }
}

export interface Hooks {
  /** Called once the signals have the message, with the status that stood before it. */
  message?(message: Message, before: StatusMessage | null): void;
  /** Called once the mirror has a frame. */
  frame?(): void;
  isSeated?(): boolean;
}

// What teammates show each other: where they aim, what they place, and their pings.

import { t } from "@lingui/core/macro";
import { effect, signal } from "@preact/signals";
import { type Cell, wrapCell } from "../life/shapes.ts";
import type { Team as Message } from "../net/messages.d.ts";
import { toast } from "../ui/toasts.tsx";
import { isolate } from "../words/formats.ts";
import type { Match } from "./match.ts";

const AIM_MS = 500;
/** How long each is on the board. match.css fades it out by then. */
const SHOWN_MS = { aims: 2400, placed: 2400, marks: 6000 };
/** Seven teammates could otherwise keep a notice over the board for the whole match. */
const PING_NOTICE_MS = 10_000;

export interface Spot {
  kind: keyof typeof SHOWN_MS;
  seat: number;
  cell: Cell;
  time: number;
}

export class Team {
  /** Each seat's latest ping, and its latest aim or placement, the oldest first. */
  readonly spots = signal<Spot[]>([]);
  /** The next press on the board is a ping. */
  readonly isPinging = signal(false);
  #toldAt = -Infinity;

  constructor(readonly match: Match) {
    match.listen((message) => message.type === "team" && this.#hear(message));
    const isResting = signal(false);
    let sent = "";
    effect(() => {
      const aim = this.mayPing && !isResting.value && match.view.aim.value;
      if (!this.mayPing) this.isPinging.value = false;
      if (!aim || String(aim) === sent) return;
      const [x, y] = wrapCell(aim, match.settings);
      [sent, isResting.value] = [String(aim), true];
      match.request({ type: "aim", x, y });
      setTimeout(() => (isResting.value = false), AIM_MS);
    });
  }

  get hasCompany() {
    const { status, seat } = this.match;
    return status.players.some(
      ({ player, species }, at) => player && species === seat.species && at !== seat.index,
    );
  }

  get mayPing() {
    return this.match.isRunning && this.match.condition === "open" && this.hasCompany;
  }

  get pings() {
    return this.spots.value.filter(({ kind }) => kind === "marks").map(({ cell }) => cell);
  }

  ping = (cell: Cell) => {
    this.isPinging.value = false;
    const [x, y] = wrapCell(cell, this.match.settings);
    if (this.mayPing) this.match.attempt({ type: "mark", x, y });
  };

  #hear(message: Message) {
    for (const kind of ["aims", "placed", "marks"] as const) {
      for (const [seat, x, y] of message[kind] ?? [])
        this.#add({ kind, seat, cell: [x, y], time: Date.now() });
    }
  }

  #add(spot: Spot) {
    const [{ kind, seat, time }, { spots, match }] = [spot, this];
    const [isPing, isOwn] = [kind === "marks", seat === match.seat.index];
    const last = spots.value.find(
      (each) => each.seat === seat && (each.kind === "marks") === isPing,
    );
    // The aim that led to a placement may arrive just after it.
    const isLate = kind === "aims" && last?.kind === "placed" && time - last.time < 2 * AIM_MS;
    if (isLate || (isOwn && !isPing)) return;
    spots.value = [...spots.value.filter((each) => each !== last), spot];
    setTimeout(() => (spots.value = spots.value.filter((each) => each !== spot)), SHOWN_MS[kind]);
    if (!isPing || isOwn || time - this.#toldAt < PING_NOTICE_MS) return;
    this.#toldAt = time;
    toast(t`${{ name: isolate(match.status.players[seat].name) }} pinged a spot.`);
  }
}

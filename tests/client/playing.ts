// A match's page with no browser: the test is its server, and drives its timers and frames.

import { onTestFinished, vi } from "vitest";
import { createBoard } from "../../client/life/board.ts";
import { Match } from "../../client/match/match.ts";
import { player } from "../../client/storage/players.ts";

export const HOME = { species: 1, x: 20, y: 20, width: 10, height: 10 };
export const DOT = { id: "dot", cells: [[0, 0]], price: 11, growth: 10 };

const SETTINGS = {
  type: "room",
  mode: "match",
  kind: "private",
  rule: "fair",
  map: "open",
  seed: 7,
  bots: "normal",
  width: 70,
  height: 64,
  tick_ms: 100,
  generations: 1000,
  species: 4,
  team_size: 1,
  reach: 4,
  homes: [1, 2, 3, 4].map((species) => ({ ...HOME, species })),
  energy: { start: 20, gain: 0.2, max: 60 },
  prices: { repeat: 3, max_growth: 10 },
  stamps: [DOT],
};

export const wait = (ms = 20) => vi.advanceTimersByTimeAsync(ms);

/** Amber's player, "me", at generation 200 with 10 energy, among three bots. */
export async function playing({
  settings = {},
  status: first = {},
  joined = {},
  energy = 10,
} = {}) {
  vi.useFakeTimers();
  onTestFinished(() => wait());
  localStorage.clear();
  sessionStorage.clear();
  player.value = { id: "me", key: "key", name: "Ada" };
  const sent = [];
  let socket = null;
  vi.stubGlobal("fetch", () => Promise.reject(new Error("offline")));
  vi.stubGlobal("BroadcastChannel", class {});
  vi.stubGlobal(
    "WebSocket",
    class {
      static OPEN = 1;
      readyState = 1;
      constructor() {
        socket = this;
      }
      send(text) {
        const command = JSON.parse(text);
        if (command.type === "ping") queueMicrotask(() => tell({ type: "ok", id: command.id }));
        else sent.push(command);
      }
      close() {}
    },
  );
  const tell = (message) => socket.onmessage?.({ data: JSON.stringify(message) });
  const match = new Match("/r/room");
  const board = createBoard(70, 64);
  const seats = [1, 2, 3, 4].map((species) => ({ species, energy, kind: "bot", open: true }));
  const status = {
    type: "status",
    phase: "running",
    generation: 200,
    seats,
    players: seats,
    ...first,
  };
  const server = {
    match,
    board,
    sent,
    status,
    tell,
    update: (changes = {}) => tell(Object.assign(status, changes)),
    /** Answers the oldest command that has had no answer. */
    async answer(fields = {}) {
      await wait(0);
      tell({ type: "ok", id: sent.shift().id, ...fields });
      await wait();
    },
    refuse: (code = "rate_limited") => server.answer({ type: "error", code, message: "No." }),
    async frame(generation) {
      match.feed.scene.value = { board, generation };
      await wait();
    },
    async connect(reply = {}) {
      match.feed.connection.open();
      tell({ ...SETTINGS, ...settings });
      server.update();
      await server.answer({ species: 1, seat: 0, token: "token", player: "me", ...reply });
    },
    drop: () => socket.onclose({ code: 1006 }),
  };
  match.seat.open();
  match.feed.scene.value = { board, generation: status.generation };
  await server.connect(joined);
  onTestFinished(() => match.feed.connection.close());
  return server;
}

// The server's routes. docs/protocol.md says what each one does.

import { t } from "@lingui/core/macro";
import { isLoopback, url } from "./addresses.ts";
import { call, ignoring, isRefusal, type Options } from "./http.ts";
import type * as M from "./messages.d.ts";
import { wordedEntry, wordedOutline, wordedPuzzle } from "./wording.ts";

export interface Credentials {
  id: string;
  key: string;
}

// Rooms

export const createRoom = (json: Partial<M.Settings>) =>
  call<M.NewRoom>("POST", "/api/rooms", { json });
export const listRooms = () => call<M.RoomSummary[]>("GET", "/api/rooms?active=true");
export const findRoom = (id: string) => call<M.RoomSummary>("GET", url`/api/rooms/${id}`);
export const fetchHistory = (id: string) => call<M.History>("GET", url`/api/rooms/${id}/history`);
export const renewRoomCode = (id: string) => call<M.ShortCode>("POST", url`/api/rooms/${id}/code`);
export const findShowcase = () => call<M.Found>("GET", "/api/showcase");
export const fetchLeaderboard = () => call<M.Leaderboard>("GET", "/api/leaderboard");

/** A new sandbox with the board that this room started from, or has now. */
export const copyRoom = (id: string, board: "start" | "live" = "start", locked = false) =>
  call<M.NewRoom>("POST", url`/api/rooms/${id}/copy?board=${board}&locked=${String(locked)}`);

export const fetchGif = (id: string, { x, y, width, height }: M.Area) =>
  call<Blob>("GET", url`/api/rooms/${id}/board.gif?x=${x}&y=${y}&width=${width}&height=${height}`);

export const findMatch = (lesson: boolean, key?: string) =>
  call<M.Found>("POST", "/api/play", { key, json: { first_time: lesson, maps: true } });

/** `device` tells this browser's wrong codes from others' at its address. */
export const followCode = (code: string, device: string) =>
  call<M.Destination>("GET", url`/api/codes/${code}?device=${device}`);

/** Rejects unless this is the room's host's key. */
export async function checkHostKey(id: string, key: string) {
  // A header cannot carry anything else, and fetch would blame the network.
  if (!/^[!-~]+$/.test(key)) throw new Error(t`That is not a host's key.`);
  await call("GET", url`/api/rooms/${id}/host`, { key });
}

/** Why the server refuses this page's sockets, if it does. A browser does not let a page read that. */
export const findSocketRefusal = (id: string) =>
  call("GET", url`/ws/${id}?origin=${location.origin}`).then(
    () => null,
    (error: Error) => (isRefusal(error, "forbidden", "passphrase_needed") ? error : null),
  );

/** Where others reach this server, if any other device can. */
export async function findSharedOrigin(): Promise<string | null> {
  const network = await call<M.Network>("GET", "/api/network").catch(() => null);
  if (network?.public_url) return network.public_url;
  return isLoopback(location.hostname) ? (network?.origins[0] ?? null) : location.origin;
}

/** The text goes in the body, as it may be too secret for an address. */
export const fetchQr = (body: string) => call<Blob>("POST", "/api/qr.svg", { body });

// Patterns

export const parsePattern = (body: Blob) =>
  call<M.Pattern>("POST", "/api/patterns/parse?any_rule=true", { body });

export const identify = (cells: number[][], rulestring: string) =>
  call<M.Identified>("POST", "/api/patterns/identify", { json: { cells, rulestring } });

export const loadBoard = (id: string, key: string, body: Blob) =>
  call<M.PatternOutline>("PUT", url`/api/rooms/${id}/board`, { key, body });

/** A match's id adds its prices. */
export const fetchLibrary = (match?: string) =>
  call<M.LibraryEntry[]>("GET", match ? url`/api/library?room=${match}` : "/api/library").then(
    (all) => all.map(wordedEntry),
  );

// Replays

export const fetchReplay = (id: string) => call<M.Replay>("GET", url`/api/replays/${id}`);
export const uploadReplay = (body: Blob) => call<M.Found>("POST", "/api/replays", { body });

export const fetchReview = (id: string, row: number) =>
  call<M.Review>("GET", url`/api/replays/${id}/review?row=${row}`);

export const copyMoment = (id: string, generation: number) =>
  call<M.NewRoom>("POST", url`/api/replays/${id}/copy?generation=${generation}`);

export const fetchMomentGif = (id: string, generation: number) =>
  call<Blob>("GET", url`/api/replays/${id}/board.gif?generation=${generation}`);

export const createRetry = (id: string, row: number, generation: number, key?: string) =>
  call<M.Retry>("POST", url`/api/replays/${id}/retry?row=${row}&generation=${generation}`, { key });

// Players

/** A seat may be waiting for one of these, and a change is often the last thing done on a page. */
const briefly = (key?: string, json?: object): Options => ({
  key,
  json,
  timeoutMs: 8000,
  keepalive: !!json,
});

export const createPlayer = (name: string) =>
  call<M.NewPlayer>("POST", "/api/players", briefly(undefined, { name }));

/** With no key, as anyone may see it. */
export const fetchProfile = ({ id, key }: { id: string; key?: string }) =>
  call<M.Profile>("GET", url`/api/players/${id}`, briefly(key));

export const putName = ({ id, key }: Credentials, name: string) =>
  call<M.NamedPlayer>("PATCH", url`/api/players/${id}`, briefly(key, { name }));

export const deletePlayer = ({ id, key }: Credentials) =>
  call("DELETE", url`/api/players/${id}`, { ...briefly(key), keepalive: true });

export const fetchOwnRooms = ({ id, key }: Credentials) =>
  call<M.PlayerRoom[]>("GET", url`/api/players/${id}/rooms`, briefly(key));

export const fetchHostKey = ({ id, key }: Credentials, room: string) =>
  call<M.HostKey>("GET", url`/api/players/${id}/rooms/${room}`, briefly(key));

/** A key that could never be of use counts as sent. */
export const putHostKey = ({ id, key }: Credentials, room: string, host_token: string) =>
  call("PUT", url`/api/players/${id}/rooms/${room}`, briefly(key, { host_token })).catch(
    ignoring("no_such_room", "not_host", "bad_request", "damaged"),
  );

// Puzzles

/** The first request of a day waits while the server makes the daily. */
const as = (player?: { key: string } | null, json?: object): Options => ({
  key: player?.key,
  json,
  timeoutMs: 30_000,
});

export const listPuzzles = () =>
  call<M.PuzzleOutline[]>("GET", "/api/puzzles", as()).then((all) => all.map(wordedOutline));
export const fetchPuzzle = (id: string) =>
  call<M.Puzzle>("GET", url`/api/puzzles/${id}`, as()).then(wordedPuzzle);

export const fetchOwnPuzzles = (player: Credentials) =>
  call<M.PlayerPuzzles>("GET", url`/api/players/${player.id}/puzzles`, as(player));

export const fetchProgress = (player: { key: string }, id: string) =>
  call<M.Progress | null>("GET", url`/api/puzzles/${id}/progress`, as(player));

export const fetchStanding = (player: Credentials | null, daily: string) =>
  call<M.Standing>("GET", url`/api/puzzles/${daily}/standing`, as(player));

export const postAttempt = (
  player: { key: string },
  puzzle: string,
  attempt: {
    attempt_id: string;
    placements: M.PlacedCells[];
    class_id: string | null;
    revision: number;
  },
) => call<M.Attempt>("POST", url`/api/puzzles/${puzzle}/attempts`, as(player, attempt));

export type Task = Omit<M.Puzzle, "id" | "chapter" | "stars" | "engine" | "revision">;

/** The placements must solve it. */
export const publishPuzzle = (author: Credentials, task: Task, placements: M.PlacedCells[]) =>
  call<M.Found>("POST", "/api/puzzles", as(author, { ...task, placements }));

/** With no placements, the last ones must still solve it. */
export const correctPuzzle = (
  author: Credentials,
  id: string,
  task: Task,
  placements?: M.PlacedCells[],
) => call<M.Correction>("PUT", url`/api/puzzles/${id}`, as(author, { ...task, placements }));

export const deletePuzzle = (author: Credentials, id: string) =>
  call("DELETE", url`/api/puzzles/${id}`, as(author));

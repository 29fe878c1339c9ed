// What the browser keeps about rooms, and what only one tab does.

import type { Cell } from "../life/shapes.ts";
import { eraseMatching, keysAfter, record, text } from "./entry.ts";

export const hostKey = (room: string) => text(`host:${room}`);
/** The id of the player with whom the server keeps that key, or `yes`. */
export const hostKeyKeeper = (room: string) => text(`host-sent:${room}`);
/** The key that is to replace it, kept from before the server is asked until it has answered. */
export const nextHostKey = (room: string) => text(`host-next:${room}`);
export const hostedRooms = () => keysAfter("host:");

/** The name that the visitor gave in a private room. It is shown nowhere else. */
export const nameIn = (room: string) => text(`name-in:${room}`);

/** The tab's token for its seat, so that two tabs are two seats. It is `standing` if it chose to watch. */
export const seatToken = (room: string) => text(`seat:${room}`, "sessionStorage");
/**
 * A copy, with which a new tab recovers a closed one's seat. `mark` is the species, or in a party or
 * a team the player's id. Under `host` it is `yes`, if this browser asked for the host's seat.
 */
export const spareToken = (room: string, mark: string | number) => text(`seat:${room}:${mark}`);
/** The species at which the browser's player last sat down. */
export const playerSeat = (room: string) => text(`player-seat:${room}`);

export interface LastSeat {
  species: number;
  token: string;
  player: string | null;
  guest: boolean;
  /** How it was given up, and the seed of the match that was running then. */
  left: { how: "left" | "freed" | "displaced"; match: number | null } | null;
}

export const lastSeat = (room: string) => record<LastSeat>(`last-seat:${room}`, "sessionStorage");
/** Present once the tab has shown this room's lobby of teams. */
export const shownLineup = (room: string) => text<"yes">(`lineup:${room}`, "sessionStorage");
/** The tab's edits to a sandbox, carried over a refresh. */
export const undoHistory = <T>(room: string) =>
  record<{ slice: T }>(`undo:${room}`, "sessionStorage");
/** What it has sketched there, and not yet placed. */
export const keptSketch = (room: string) =>
  record<{ cells: Cell[] }>(`sketch:${room}`, "sessionStorage");
/** The last rated match that began here. */
export const ratedMatch = record<{ room: string; seed: number; species: number }>("rated-match");
/** The last tip that was shown, and the generation at which it came up. */
export const tips = record<{ room: string; step: number; since: number }>("tips");

/** The room whose result gave this tab a replay's link. The server tells nobody but its players. */
export const roomOfReplay = (replay: string) => text(`replay-room:${replay}`, "sessionStorage");

export function eraseSeats() {
  const seats = /^(seat|player-seat|last-seat|name-in|sketch):|^rated-match$/;
  eraseMatching(seats, "localStorage");
  eraseMatching(seats, "sessionStorage");
}

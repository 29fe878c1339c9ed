import { waitForSpace } from "../ui/waiting.ts";
import type { Room } from "./room.ts";

const PHASES = { start: "lobby", rematch: "finished" };

/** Starts the match or its rematch, as soon as the server has space for it. */
export function begin(room: Room, action: keyof typeof PHASES) {
  return waitForSpace(
    async () => room.phase === PHASES[action] && room.ask(room.order({ action })),
  );
}

// What only some matches need, which loads when one first does.

import { useEffect } from "preact/hooks";
import { shownLineup } from "../storage/rooms.ts";
import { lazy } from "../ui/lazy.tsx";
import type { Match } from "./match.ts";

export const PartyLobby = lazy(async () => (await import("../party/lobby.tsx")).Lobby);
export const Series = lazy(async () => (await import("../party/series.tsx")).Series);
export const Podium = lazy(async () => (await import("../party/cup.tsx")).Podium);
export const Crowd = lazy(async () => (await import("./crowd.tsx")).Crowd);
export const Projected = lazy(async () => (await import("./projected.tsx")).Projected);

/**
 * Whether the room has the lobby of teams. A tab that has had it keeps it, so that a host who
 * changes a duel into four seats can change it back.
 */
export function useLineup({ id, hasLineup }: Match) {
  const shown = shownLineup(id);
  useEffect(() => void (hasLineup && (shown.value = "yes")), [hasLineup]);
  return hasLineup || shown.value !== null;
}

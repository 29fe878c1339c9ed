// How far the visitor has come with the puzzles.

import { computed } from "@preact/signals";
import { fetchOwnPuzzles, fetchStanding, listPuzzles } from "../net/api.ts";
import type { PuzzleOutline, Tally } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { recentPuzzles } from "../storage/answers.ts";
import { ownItems, playerId } from "../storage/players.ts";
import { tries } from "../storage/tries.ts";
import { lastReply } from "./outbox.ts";
import { asPlayer, asPlayerOrGuest } from "./player.ts";

const hasUnsent = computed(() => ownItems(tries.value).length > 0);

/** For a `Remote` that a try changes, whichever tab sends it. */
export const OWN_WORK = {
  key: () => playerId.value,
  after: () => [lastReply.value, hasUnsent.value],
};

export const path = new Remote(listPuzzles);
/** Null if the visitor has no player that the server knows. */
export const ownPuzzles = new Remote(() => asPlayer(fetchOwnPuzzles), OWN_WORK);

export function standingIn(daily: string, everyMs?: number) {
  const load = () => asPlayerOrGuest((player) => fetchStanding(player, daily));
  return new Remote(load, { ...OWN_WORK, everyMs });
}

/**
 * The first unsolved puzzle from where the player last worked, here or on another device. When all
 * are solved, it is the first that has a star left to win.
 */
export function nextPuzzle(puzzles: PuzzleOutline[], tallies: Record<string, Tally>) {
  const ids = puzzles.map(({ id }) => id);
  const last = recentPuzzles().find((id) => ids.includes(id)) ?? ids.findLast((id) => tallies[id]);
  const onward = [...puzzles.slice(last ? ids.indexOf(last) : 0), ...puzzles];
  return (
    onward.find(({ id }) => !tallies[id]?.solved) ?? puzzles.find(({ id }) => tallies[id].stars < 3)
  );
}

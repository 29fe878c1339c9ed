// How far the visitor has come in the campaign, and the way into a mission.

import { roomPath } from "../net/addresses.ts";
import type { MissionOutline } from "../net/messages.d.ts";
import { createAttempt, fetchMedals, listMissions } from "../net/missions.ts";
import { Remote } from "../net/remote.ts";
import { go } from "../shell/going.ts";
import { playerId } from "../storage/players.ts";
import { seatToken } from "../storage/rooms.ts";
import { waitForSpace } from "../ui/waiting.ts";
import { asPlayer, asPlayerOrGuest, ensurePlayer } from "../visitor/player.ts";

export const GOLD = 3;

export const missions = new Remote(listMissions);
/** The best medal in each mission that has one, from 1 for bronze. */
export const ownMedals = new Remote(async () => (await asPlayer(fetchMedals)) ?? {}, {
  key: () => playerId.value,
});

/** The first with no medal after the furthest that has one, then any with none, then any short of gold. */
export function nextMission(path: MissionOutline[], medals: Record<string, number>) {
  const onward = path.slice(path.findLastIndex(({ id }) => medals[id]) + 1);
  return (
    [...onward, ...path].find(({ id }) => !medals[id]) ?? path.find(({ id }) => medals[id] < GOLD)
  );
}

export async function beginMission(id: string) {
  await ensurePlayer();
  const room = await waitForSpace(() => asPlayerOrGuest((own) => createAttempt(id, own?.key)));
  if (!room) return;
  seatToken(room.id).value = room.token;
  await go(roomPath(room.id));
}

// The ways into a room. Each waits for space if the server is full.

import { roomPath } from "../net/addresses.ts";
import { createRoom, findMatch } from "../net/api.ts";
import { isRefusal } from "../net/http.ts";
import type { NewRoom } from "../net/messages.d.ts";
import { pause } from "../net/retry.ts";
import { played } from "../storage/players.ts";
import { hostKey, seatToken } from "../storage/rooms.ts";
import { waitForSpace } from "../ui/waiting.ts";
import { ensurePlayer, REFUSED_KEY, replacePlayer } from "../visitor/player.ts";

/** It settles late, so that the button that led here takes no second press while the next page loads. */
export function go(path: string) {
  location.assign(path);
  const back = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  return Promise.race([back, pause(3000)]);
}

/** A lesson the first time, and after that a rated match. */
export async function play(lesson = !played.value) {
  const match = await waitForSpace(() => (lesson ? findMatch(true) : findRatedMatch()));
  if (!match) return;
  // The visitor has asked to play there, whatever this tab did in that room before.
  seatToken(match.id).erase();
  await go(roomPath(match.id));
}

/** Makes a room, and goes there as its host. The room's page gives the key to their player. */
export async function host(create: () => Promise<NewRoom>) {
  const room = await waitForSpace(create);
  if (!room) return;
  hostKey(room.id).value = room.host_token;
  await go(roomPath(room.id));
}

export const openSandbox = () => host(() => createRoom({ mode: "sandbox" }));

/**
 * With no key, Play may find a match that has begun, which would not be rated. So a player whom the
 * server does not know gets a stand-in, and only someone who can have no player asks as a guest.
 */
async function findRatedMatch(mayRenew = true): ReturnType<typeof findMatch> {
  const key = (await ensurePlayer())?.key;
  try {
    return await findMatch(false, key);
  } catch (error) {
    if (!key || !isRefusal(error, ...REFUSED_KEY)) throw error;
    const renewed = !isRefusal(error, "damaged") && mayRenew && (await replacePlayer(key));
    return renewed ? findRatedMatch(false) : findMatch(false);
  }
}

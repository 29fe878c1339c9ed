// A host's key is kept in the browser and with its player, so that it follows them to other devices.

import { checkHostKey, fetchHostKey, putHostKey } from "../net/api.ts";
import { putRoomKey } from "../net/devices.ts";
import { ignoring } from "../net/http.ts";
import { ownOtherPlayers, playerId } from "../storage/players.ts";
import { hostedRooms, hostKey, hostKeyKeeper, nextHostKey } from "../storage/rooms.ts";
import { newSecret } from "../storage/secrets.ts";
import { asPlayer, ensurePlayer } from "./player.ts";

/** The rooms whose keys have not yet been offered to the server for this player. */
export function unsentHostRooms() {
  const unsent = [null, ...ownOtherPlayers().map(({ id }) => id)];
  return hostedRooms().filter((room) => unsent.includes(hostKeyKeeper(room).value));
}

/** Makes a player for them if need be. Rejects at the first that may yet succeed. */
export async function sendHostKeys(rooms = unsentHostRooms()) {
  if (!rooms.length) return;
  await ensurePlayer();
  await asPlayer(async (own) => {
    for (const room of rooms) {
      await putHostKey(own, room, hostKey(room).value ?? "");
      hostKeyKeeper(room).value = own.id;
    }
  });
}

/** If the server does not take it now, a later page offers it again. */
export async function keepHostKey(room: string, key: string) {
  hostKey(room).value = key;
  await sendHostKeys([room]).catch(() => {});
}

/**
 * Leaves the room's present key in `hostKey`, if this browser or its player has it. The one that is
 * there may have been replaced, from here or from another device.
 */
export async function findHostKey(room: string) {
  const [own, next] = [hostKey(room), nextHostKey(room)];
  const before = own.value;
  try {
    if (before && (await isHostKey(room, before))) return;
    if (next.value && (await isHostKey(room, next.value))) return await adopt(room, next.value);
    const key = (await asPlayer((player) => fetchHostKey(player, room)))?.host_token ?? null;
    if (own.value === before) [own.value, hostKeyKeeper(room).value] = [key, key && playerId.value];
  } catch {
    // The browser goes on with whatever key it has.
  }
}

/** Whoever has seen the old key is no longer the room's host. */
export async function replaceHostKey(room: string, old: string) {
  const next = (nextHostKey(room).value ??= newSecret());
  await putRoomKey(room, old, next).catch(async (error) => {
    if (!(await isHostKey(room, next))) throw error;
  });
  await adopt(room, next);
}

async function isHostKey(room: string, key: string) {
  return (await checkHostKey(room, key).catch(ignoring("not_host"))) !== null;
}

async function adopt(room: string, key: string) {
  hostKey(room).value = key;
  for (const entry of [nextHostKey(room), hostKeyKeeper(room)]) entry.erase();
  await keepHostKey(room, key);
}

// Gives this browser a key of its own, and takes keys away from others.

import { type Credentials, fetchOwnRooms } from "../net/api.ts";
import { createDevice, createTicket, deleteDevice, fetchDevices } from "../net/devices.ts";
import { ignoring } from "../net/http.ts";
import {
  joiningAttempt,
  newRecoveryCode,
  otherPlayer,
  type Player,
  takeUpPlayer,
} from "../storage/players.ts";
import { newSecret } from "../storage/secrets.ts";
import { replaceHostKey } from "../visitor/hosting.ts";

/** Uses up a link's token or a recovery code. The code's successor is kept until it is written down. */
export async function redeem(token: string): Promise<Player> {
  const attempt = (joiningAttempt.value ??= newSecret());
  const { recovery_code, ...player } = await createDevice(token, attempt);
  joiningAttempt.erase();
  if (recovery_code) newRecoveryCode(player.id).value = recovery_code;
  return player;
}

export const anotherKey = async (of: Credentials) =>
  redeem((await createTicket(of, "links")).token);

export async function removeDevices(own: Credentials, ids: string[]) {
  for (const id of ids) await deleteDevice(own, id).catch(ignoring("not_found"));
}

/** This device changes its key too, since links from earlier releases shared one among devices. */
export async function shutOutOthers(old: Player) {
  const own = { ...old, ...(await anotherKey(old)) };
  takeUpPlayer(own);
  otherPlayer(old.key).erase();
  const others = (await fetchDevices(own)).filter(({ current }) => !current);
  await removeDevices(
    own,
    others.map(({ id }) => id),
  );
}

/** A lost device still holds the keys of the rooms that it hosted. */
export async function replaceRoomKeys(own: Credentials) {
  for (const { id, host_token } of await fetchOwnRooms(own)) {
    if (host_token) await replaceHostKey(id, host_token).catch(ignoring("not_host", "damaged"));
  }
}

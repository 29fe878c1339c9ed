// The visitor's player. A server that does not know a key may have been started on the wrong data, so
// the key is kept, and the visitor plays as whichever of their players the server knows.

import { t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import { createPlayer, deletePlayer, fetchProfile } from "../net/api.ts";
import { type Code, ignoring, isRefusal } from "../net/http.ts";
import { pause } from "../net/retry.ts";
import {
  otherPlayers,
  ownOtherPlayers,
  type Player,
  player,
  savedName,
  takeUpPlayer,
} from "../storage/players.ts";
import { restoreFromCookie } from "./cookie.ts";
import { madeUpName, visitorName } from "./names.ts";

export const REFUSED_KEY: Code[] = ["no_such_player", "forbidden", "damaged"];
/** Long enough for one tab's write to storage to reach the others. */
const SETTLE_MS = 100;

/** The key that the server last refused, until it takes one. */
const unknownKey = signal("");
export const isPlayerUnknown = computed(() => player.value?.key === unknownKey.value);

let restoring: Promise<void> | undefined;
let lookBack: Promise<void> | undefined;
let creation: Promise<void> | undefined;

/** Asks as the browser's player. Gives null if there is none, or none that the server knows. */
export async function asPlayer<T>(ask: (player: Player) => Promise<T>): Promise<T | null> {
  await returnToEarlierPlayer();
  const own = player.value;
  if (!own) return null;
  try {
    const answer = await ask(own);
    unknownKey.value = "";
    return answer;
  } catch (error) {
    if (!(await isAboutKey(error, own))) throw error;
    const known = await findKnownPlayer(own.key);
    return known && ask(known);
  }
}

/** A removed device's key is `forbidden`, but so is what its player may not do. */
async function isAboutKey(error: unknown, own: Player) {
  if (!isRefusal(error, "forbidden")) return isRefusal(error, "no_such_player");
  return !(await fetchProfile(own).catch(ignoring("forbidden")));
}

/** The same, for what a guest may ask too. */
export async function asPlayerOrGuest<T>(ask: (player: Player | null) => Promise<T>): Promise<T> {
  return (await asPlayer(ask)) ?? ask(null);
}

/** The same, but a player is made if need be. If the server makes none, this gives its reason. */
export async function asNewOrKnownPlayer<T>(ask: (player: Player) => Promise<T>): Promise<T> {
  let refused: string | undefined;
  const known = await asPlayer(async (own) => {
    refused = own.key;
    return { answer: await ask(own) };
  });
  if (known) return known.answer;
  await create(refused);
  if (!player.value) throw new Error(t`Your player was forgotten in another tab. Try again.`);
  return ask(player.value);
}

/** Makes a player if there is none. It never rejects, and gives null to someone who must be a guest. */
export async function ensurePlayer() {
  await returnToEarlierPlayer()
    .then(() => create())
    .catch(() => {});
  return player.value;
}

/** Finds or makes a stand-in for a key that was just refused, if it can. */
export async function replacePlayer(refused: string) {
  await findKnownPlayer(refused)
    .then(() => create(refused))
    .catch(() => {});
  return player.value?.key === refused ? null : player.value;
}

/** A stand-in gives way as soon as the server knows an earlier player. A page asks once. */
export async function returnToEarlierPlayer() {
  restoring ??= restoreFromCookie().catch((error) => {
    restoring = undefined;
    throw error;
  });
  await restoring;
  const isAwaited = ({ id, unknown }: Player) => unknown && player.value?.standsInFor?.includes(id);
  lookBack ??= takeUpFirstKnown(ownOtherPlayers().filter(isAwaited)).catch(() => {});
  return lookBack;
}

async function findKnownPlayer(refused: string) {
  if (player.value?.key === refused) await takeUpFirstKnown(ownOtherPlayers(), true);
  if (ownOtherPlayers().some(({ key }) => key === refused)) return player.value;
  unknownKey.value = refused;
  return null;
}

async function takeUpFirstKnown(players: Player[], ownIsUnknown?: boolean) {
  const own = player.value;
  const ageOf = ({ standsInFor }: Player) => standsInFor?.length ?? 0;
  for (const other of players.sort((a, b) => ageOf(a) - ageOf(b))) {
    const profile = await fetchProfile(other).catch(ignoring(...REFUSED_KEY));
    if (player.value?.key !== own?.key) return;
    if (profile) return takeUpPlayer(other, ownIsUnknown);
  }
}

/**
 * Makes a player, unless the browser has one besides the refused one. Another tab may be doing the
 * same, and a page on plain HTTP has no locks. So each tab writes only if a player is still wanted,
 * waits, and takes whichever was written last. The spare one is deleted.
 */
async function create(refused?: string) {
  const isWanted = () => !player.value || player.value.key === refused;
  async function createAlone() {
    const made = await createPlayer(visitorName()).catch((error) => {
      if (!isRefusal(error, "bad_request")) throw error;
      return createPlayer((savedName.value = madeUpName()));
    });
    try {
      const old = player.value;
      const standsInFor = old ? [...(old.standsInFor ?? []), old.id] : undefined;
      if (isWanted()) takeUpPlayer({ ...made, standsInFor }, true);
      await pause(SETTLE_MS);
    } finally {
      const isKept = [player.value, ...otherPlayers()].some((each) => each?.key === made.key);
      if (!isKept) deletePlayer(made).catch(() => {});
    }
  }
  if (isWanted()) {
    creation ??= createAlone().finally(() => {
      creation = undefined;
    });
  }
  await creation;
}

// Who plays in this browser. Nothing here asks the server.

import { t } from "@lingui/core/macro";
import { batch, computed } from "@preact/signals";
import { keysAfter, record, text } from "./entry.ts";
import { eraseSeats } from "./rooms.ts";
import { newSecret } from "./secrets.ts";

export interface Player {
  id: string;
  key: string;
  /** As the server last had it. If the visitor's differs, theirs is newer. */
  name: string;
  /** The same person's earlier players, the first one first, whom the server did not know. */
  standsInFor?: string[];
  /** The browser switched away from it because the server did not know it. */
  unknown?: boolean;
}

export const player = record<Player>("player");
export const playerId = computed(() => player.value?.id ?? null);
/** The public one. */
export const savedName = text("name");
/** The last room that asked for the visitor's name. */
export const nameAsked = text("name-asked");
/** Present once the visitor has placed a shape in a match. */
export const played = text<"yes">("played");
/** The name that a player last had in a class, which is not their public one. */
export const pupil = (id: string) => record<{ name: string }>(`pupil:${id}`);
/** A player that the browser has switched away from. */
export const otherPlayer = (key: string) => record<Player>(`other-player:${key}`);

export const otherPlayers = () =>
  keysAfter("other-player:").flatMap((key) => otherPlayer(key).value ?? []);

/** Those of them that are the visitor too: their earlier players, and stand-ins. */
export function ownOtherPlayers() {
  const firstOf = ({ id, standsInFor }: Player) => standsInFor?.[0] ?? id;
  const own = player.value;
  return own ? otherPlayers().filter((other) => firstOf(other) === firstOf(own)) : [];
}

/** People take turns at one browser, and must not find each other's work. Some names no player. */
export function ownItems<T extends { player: string | null }>(items: T[]) {
  const ids = [null, player.value?.id, ...ownOtherPlayers().map(({ id }) => id)];
  return items.filter((item) => ids.includes(item.player));
}

/**
 * Makes this the browser's player. It may hold the only copy of the old one's key, so it keeps that
 * too, and throws if it cannot.
 */
export function takeUpPlayer({ unknown: _, ...next }: Player, oldIsUnknown?: boolean) {
  const old = player.value;
  batch(() => {
    if (old) {
      const aside = otherPlayer(old.key);
      aside.value = { ...old, unknown: oldIsUnknown };
      if (player.isStored && !aside.isStored) {
        aside.erase();
        throw new Error(t`This browser's storage is too full to keep a second player.`);
      }
    }
    player.value = next;
    if (player.isStored) otherPlayer(next.key).erase();
  });
}

/** Someone else plays here from now on. */
export function switchPlayer(next: Player) {
  batch(() => {
    const old = player.value;
    takeUpPlayer(next);
    savedName.value = next.name;
    // A seat's token would outrank the new player's key, and credit the old player.
    if (old) eraseSeats();
  });
}

/** A school shares one address, so the server counts each browser's wrong codes apart, by this. */
export function deviceWord() {
  const device = text("device");
  const word = device.value?.match(/^\w{1,32}$/)?.[0] ?? newSecret();
  device.value = word;
  return word;
}

/** A recovery code that the visitor has not yet said that they have written down. */
export const newRecoveryCode = (id: string) => text(`recovery-code:${id}`);
/** When the visitor last put off making one. */
export const recoveryPutOff = text("recovery-put-off");
/** Sent with a link or a code until the server has answered, so that it can answer again. */
export const joiningAttempt = text("joining-attempt");

// The key's spare copy, in a cookie that no script can read or clear. Safari clears all else that a
// site stores after a week without a visit.

import { effect } from "@preact/signals";
import { fetchCookie, putCookie } from "../net/devices.ts";
import { ignoring } from "../net/http.ts";
import { player, switchPlayer } from "../storage/players.ts";

const RENEWAL_MS = 30 * 86_400_000;

/** The server sets it beside the key, so that a page can tell what is kept without asking. */
const keptMark = () => document.cookie.match(/\bmultilife-kept=([\w.]+)/)?.[1];

export function keepCookieCurrent() {
  effect(() => {
    const own = player.value;
    const mark = own && [own.id, own.key.slice(-2), Math.floor(Date.now() / RENEWAL_MS)].join(".");
    if (mark && mark !== keptMark()) putCookie(own.key, mark).catch(() => {});
  });
}

/** It rejects if there may be a player whom it could not get, so that no other takes their place. */
export async function restoreFromCookie() {
  if (player.value || !keptMark()) return;
  const kept = await fetchCookie().catch(ignoring("no_such_player", "forbidden"));
  if (kept && !player.value) switchPlayer(kept);
}

// Makes this browser play as the player of a link, or as one that it has played as before.

import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { fetchProfile } from "../net/api.ts";
import { isRefusal } from "../net/http.ts";
import { eraseOtherPlayer } from "../storage/forget.ts";
import {
  otherPlayer,
  otherPlayers,
  type Player,
  played,
  player,
  switchPlayer,
} from "../storage/players.ts";
import { sendHostKeys, unsentHostRooms } from "../visitor/hosting.ts";
import { visitorName } from "../visitor/names.ts";
import { asNewOrKnownPlayer } from "../visitor/player.ts";
import { loadProfile } from "../visitor/profile.ts";
import { isolate } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { anotherKey, redeem } from "./keys.ts";
import { type PlayerLink, readLink } from "./link.ts";

export interface Notice {
  title: string;
  text?: string;
  failed?: boolean;
  /** By their labels. The default is the way home. */
  choices?: Record<string, () => unknown>;
}

/** What has happened, or what the visitor must decide. A late answer about an earlier one is ignored. */
export const notice = signal<Notice | null>(null);

export const ASK_AGAIN = t`On your other device, open Your player, press Add a device, and scan or copy all of the link.`;

export function followAddress() {
  function openAddress() {
    const link = readLink(location.hash);
    history.replaceState({ hadLink: true }, "", location.pathname);
    if (link) openLink(link);
    else fail(t`This link is incomplete`, ASK_AGAIN);
  }
  // A link opened in this very tab changes only the fragment, as does Back from it.
  addEventListener("popstate", () => (location.hash ? openAddress() : stay()));
  addEventListener("pagehide", () => (notice.value = null));
  // Back or a refresh can return to where a link was opened, and the link is gone by then.
  addEventListener("pageshow", ({ persisted }) => persisted && history.state && stay());
  if (location.hash) openAddress();
  else if (history.state) stay();
}

/** If `agreed`, the visitor has already chosen to switch. */
export async function openLink(link: PlayerLink, agreed = false) {
  const looking = { title: t`Looking for the player…`, choices: {} };
  notice.value = looking;
  try {
    const profile = link.id ? await fetchProfile({ id: link.id, key: link.key }) : null;
    const own = await settleOwnPlayer();
    if (notice.value !== looking) return;
    if (own && own.id === link.id) return playAs(null);
    if (own && !agreed) return ask(profile?.name, link);
    if (link.played || profile?.matches.length) played.value = "yes";
    playAs(await keyFor(link));
  } catch (error) {
    if (notice.value === looking) explainFailure(error, link, agreed);
  }
}

/** A key that came in a link is traded for this device's own, which can be removed by itself. */
async function keyFor({ id = "", key = "", token }: PlayerLink) {
  return token ? redeem(token) : (otherPlayer(key).value ?? anotherKey({ id, key }));
}

/**
 * Gives the browser's own player all that is still owed to it. Host's keys with no player get one,
 * or they would pass unasked to whoever sent the link.
 */
async function settleOwnPlayer() {
  const known = await loadProfile();
  if (!unsentHostRooms().length) return known;
  const own = await asNewOrKnownPlayer(fetchProfile);
  await sendHostKeys();
  return own;
}

function ask(theirs: string | undefined, link: PlayerLink) {
  const [name, own] = [theirs ?? "", visitorName()].map(isolate);
  notice.value = {
    title: theirs ? t`Switch to ${name}?` : t`Switch to this code's player?`,
    text: t`This device already has another player, ${own}. Their matches and rooms are not merged. If you switch, that player is kept on this page, so you can switch back.`,
    choices: { [t`Switch`]: () => openLink(link, true), [t`Don't switch`]: stay },
  };
}

/** With null, as whoever plays here already. */
function playAs(next: Player | null) {
  if (next) switchPlayer(next);
  for (const { id, key } of otherPlayers()) if (id === next?.id) otherPlayer(key).erase();
  const name = isolate(visitorName());
  if (!player.isStored) {
    fail(
      t`This browser cannot keep a player`,
      t`Allow this site to store data and open the link again, or use another browser.`,
    );
  } else if (next) {
    notice.value = {
      title: t`You now play as ${name}`,
      text: t`Your name, matches and rooms are on this device too.`,
    };
  } else {
    notice.value = {
      title: t`You already play as ${name} here`,
      text: t`This is the player that the device already has, so nothing has changed.`,
    };
  }
}

function stay() {
  const name = isolate(visitorName());
  notice.value = {
    title: t`This device plays as ${name}`,
    text: t`To play as someone else, open their link or paste it below.`,
  };
}

function explainFailure(error: unknown, link: PlayerLink, agreed: boolean) {
  const kept = otherPlayer(link.key ?? "").value;
  if (isRefusal(error, "no_such_player", "forbidden") && kept) {
    offerRemoval(kept);
  } else if (isRefusal(error, "no_such_player")) {
    fail(
      t`That player does not exist`,
      t`It was forgotten, or belongs to another server, or this server's data is not all there just now. You can still play here.`,
    );
  } else if (isRefusal(error, "forbidden", "bad_request")) {
    if (link.id) fail(t`This link no longer works`, `${explain(error)} ${ASK_AGAIN}`);
    else fail(t`This code does not work`, explain(error));
  } else {
    fail(t`The player could not be opened`, `${explain(error)} ${t`Nothing has changed.`}`, {
      [t`Try again`]: () => openLink(link, agreed),
    });
  }
}

function offerRemoval(kept: Player) {
  const name = isolate(kept.name);
  function remove() {
    eraseOtherPlayer(kept);
    notice.value = {
      title: t`${name} is removed`,
      text: t`That player's key and work are no longer on this device.`,
    };
  }
  fail(
    t`This server does not know ${name}`,
    t`The player may have been forgotten, or this device removed from it. But if the server's data is only missing for now, this device's key may be the one way back to it.`,
    { [t`Keep the key`]: stay, [t`Remove it for good`]: remove },
  );
}

function fail(title: string, text: string, choices?: Notice["choices"]) {
  notice.value = { title, text, choices, failed: true };
}

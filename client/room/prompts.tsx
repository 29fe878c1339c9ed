// The prompts that any room's tray may hold.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { findSocketRefusal } from "../net/api.ts";
import { Remote } from "../net/remote.ts";
import { nameAsked } from "../storage/players.ts";
import { Button } from "../ui/button.tsx";
import { Name } from "../ui/marks.tsx";
import { keepsTrying } from "../ui/waiting.ts";
import { isMadeUp } from "../visitor/names.ts";
import { explain } from "../words/refusals.ts";
import { Trans } from "../words/trans.ts";
import type { Room } from "./room.ts";

function Alert({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="prompt trouble" role="alert">
      <p>{text}</p>
      {children}
    </div>
  );
}

/** What is wrong with the connection or the room, if anything is. */
export function Trouble({ room }: { room: Room }) {
  const { connection } = room.feed;
  const reconnect = () => connection.open();
  // A socket may be refused for the page's origin, or for a passphrase that has changed.
  const refused = useMemo(
    () => new Remote(() => findSocketRefusal(room.id), { everyMs: 5000 }),
    [room],
  );
  switch (room.condition) {
    case "refused":
      return <Alert text={t`This page is out of step with the server. Reload it.`} />;
    case "replaced":
      return (
        <Alert text={t`Your seat moved to another tab or device.`}>
          <Button kind="primary" onClick={reconnect}>{t`Play here`}</Button>
          <Button onClick={() => [room.seat.watch(), reconnect()]}>{t`Watch here`}</Button>
        </Alert>
      );
    case "silent":
    case "lost": {
      const refusal = connection.reason.value ?? refused.value;
      return (
        <Alert text={refusal ? keepsTrying(refusal) : lossText(room)}>
          <Button onClick={reconnect}>{t`Try now`}</Button>
          {refusal && <Button href="/">{t`Stop waiting`}</Button>}
        </Alert>
      );
    }
  }
  if (!room.isReady || !room.status.paused) return null;
  if (room.status.paused_by_host && !room.status.outage) return <Paused room={room} />;
  const cause = room.status.outage ? explain(room.status.outage) : "";
  return <Alert text={t`The room is paused. ${cause} It will go on by itself.`} />;
}

function Paused({ room }: { room: Room }) {
  const isFreed = room.status.host_gone && !room.hostKey;
  return (
    <div class="prompt" role="alert">
      <p>
        {isFreed
          ? t`The host paused the match and is away, so any player can resume it.`
          : t`The host has paused the match. The clock and everyone's energy stand still.`}
      </p>
      {(room.hostKey || (isFreed && room.seat.hasPlace)) && (
        <Button
          kind="primary"
          onClick={() => room.control({ action: "resume" })}
        >{t`Resume`}</Button>
      )}
      {room.hostKey && <Button onClick={() => (room.dialog.value = "end")}>{t`End…`}</Button>}
    </div>
  );
}

function lossText(room: Room) {
  const loss =
    room.condition === "silent"
      ? t`The server is not answering. Reconnecting…`
      : t`Connection lost. Reconnecting…`;
  const isCovered =
    room.isMatch && room.isRunning && room.seat.species && room.settings.bots !== "none";
  return isCovered ? `${loss} ${t`If the match goes on, a bot plays for you.`}` : loss;
}

/** Asks someone who was invited for their name, once in each room. It takes no focus. */
export function AskName({ room, isWelcome }: { room: Room; isWelcome: boolean }) {
  const isOpen = useSignal(nameAsked.value !== room.id);
  const name = room.seat.name;
  const isInvited = room.seat.hasPlace && !room.hostKey && room.seat.isAmongFriends;
  const isAsking = isOpen.value && isWelcome && isInvited && isMadeUp(name);
  useEffect(() => {
    if (isAsking) nameAsked.value = room.id;
  }, [isAsking]);
  if (!isAsking) return null;
  return (
    <div class="prompt">
      <p>
        <Trans>
          Others see you as <Name of={name} />.
        </Trans>
      </p>
      <Button
        kind="primary"
        onClick={() => (room.dialog.value = "name")}
      >{t`Enter my name`}</Button>
      <Button kind="link" onClick={() => (isOpen.value = false)}>{t`Not now`}</Button>
    </div>
  );
}

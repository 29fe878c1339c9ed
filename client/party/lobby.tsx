// The lobby of a party, a duel or teams. It takes the whole page, since the board is still empty.

import { t } from "@lingui/core/macro";
import { Bot, Link, Presentation, Shuffle } from "lucide";
import { roomPath } from "../net/addresses.ts";
import type { MatchRoom } from "../net/messages.d.ts";
import { begin } from "../room/begin.ts";
import { HostKeyButton, Tray } from "../room/frame.tsx";
import type { Room } from "../room/room.ts";
import { WayIn } from "../room/way-in.tsx";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Species } from "../ui/marks.tsx";
import { HoldOff } from "../ui/presses.tsx";
import { isSmall } from "../ui/screen.ts";
import { Qr, sharedLink, sharedOrigin } from "../ui/sharing.tsx";
import { MOST_IN_TEAM } from "../words/game.ts";
import { Trans } from "../words/trans.ts";
import { NameForm } from "./name.tsx";
import { Series } from "./series.tsx";
import { Settings } from "./settings.tsx";
import { Summary } from "./summary.tsx";
import { Teams } from "./teams.tsx";
import "./lobby.css";

type Props = { room: Room<MatchRoom> };

export function Lobby({ room }: Props) {
  const name = room.seat.hasPlace && <NameForm room={room} />;
  return (
    <>
      <section class="party-lobby" aria-label={t`Lobby`}>
        <div class="lineup">
          {isSmall.value && name}
          {room.way !== "watch" && <Banner room={room} />}
          <div class="row wraps">
            <Summary room={room} />
            {room.hostKey && room.people.length > 1 && <Arranging room={room} />}
          </div>
          <Teams room={room} />
        </div>
        <div class="stack">
          {!isSmall.value && name}
          {room.hostKey && <Settings room={room} />}
          <Series room={room} />
          <HostKeyButton room={room} />
        </div>
      </section>
      <div class="lobby-foot">
        <Tray room={room} />
        <Standing room={room} />
      </div>
    </>
  );
}

function Banner({ room }: Props) {
  const link = sharedOrigin.value && sharedLink(roomPath(room.id));
  const invite = {
    label: t`Link and QR code`,
    icon: Link,
    run: () => (room.dialog.value = "invite"),
  };
  return (
    <div class="join-banner">
      <div class="grow">
        <WayIn room={room} />
        {sharedOrigin.value === null && (
          <small class="quiet">{t`This address works on this computer only.`}</small>
        )}
      </div>
      <div class="stack">
        <ActionButton action={invite} show={isSmall.value ? "icon" : "label"} />
        {!isSmall.value && (
          <Button
            icon={Presentation}
            href={roomPath(room.id, "projector")}
            target="_blank"
          >{t`Projector`}</Button>
        )}
      </div>
      {link && !isSmall.value && <Qr link={link} label={t`QR code: scan to play`} />}
    </div>
  );
}

function Arranging({ room }: Props) {
  const { party, team_size, bots } = room.settings;
  const isOneTeam = bots !== "none" && room.people.length <= (party ? MOST_IN_TEAM : team_size);
  const gather = () => room.control({ action: "gather", species: room.seat.species || null });
  return (
    <div class="row wraps">
      {isOneTeam && <Button icon={Bot} onClick={gather}>{t`Team up against bots`}</Button>}
      <Button
        icon={Shuffle}
        onClick={() => room.control({ action: "shuffle" })}
      >{t`Shuffle`}</Button>
    </div>
  );
}

/** Where the visitor stands, and what they can do about it. */
function Standing({ room }: Props) {
  const { seat, hostKey } = room;
  const watching = hostKey ? t`You are the host, and are not playing.` : t`You are watching.`;
  const awaitsHost = !seat.mayStart && !room.status.host_gone;
  return (
    <div class="row">
      <p class="grow" role="status">
        {seat.species > 0 ? (
          <Trans>
            You are <Species of={seat.species} />.
          </Trans>
        ) : (
          !seat.isSeating && watching
        )}{" "}
        {awaitsHost && !seat.isSeating && t`The host starts the match.`}
      </p>
      {seat.hasPlace && <Button onClick={() => seat.leave()}>{t`Just watch`}</Button>}
      {seat.maySit && (
        <Button
          kind={seat.mayStart ? undefined : "primary"}
          onClick={() => seat.take()}
        >{t`Join the match`}</Button>
      )}
      {hostKey && <Start room={room} />}
      {!hostKey && seat.mayStart && (
        <HoldOff class="row">
          <Start room={room} />
        </HoldOff>
      )}
    </div>
  );
}

function Start({ room }: Props) {
  const { start } = useShortcuts({
    start: { label: t`Start the match`, keys: ["Enter"], run: () => begin(room, "start") },
  });
  return <ActionButton action={start} kind="primary" class="start-match" />;
}

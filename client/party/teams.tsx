// Who is in which team, and the ways to change that.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Crown } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import type { SeatStatus } from "../net/messages.d.ts";
import type { RoomDialog } from "../room/dialogs.tsx";
import type { Room } from "../room/room.ts";
import { Face, holderName, rivalOf } from "../score/rivals.tsx";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Name, SpeciesMark } from "../ui/marks.tsx";
import { isolate } from "../words/formats.ts";
import { MOST_IN_TEAM, speciesName } from "../words/game.ts";
import { RenameButton } from "./manage-seats.tsx";
import "./party.css";

const teamsOf = ({ status }: Room) =>
  [...new Set(status.players.map(({ species }) => species))].sort();

/** Whether one more person fits. A party's teams grow to make room. */
function hasSpace({ people, settings }: Room, species: number) {
  const members = people.filter((person) => person.species === species);
  return members.length < (settings.party ? MOST_IN_TEAM : settings.team_size);
}

/** Anyone may change sides, and for the host someone else's name is a button. */
export function Teams({ room }: { room: Room }) {
  // It holds on to a player and not a seat, because seats move as others come and go.
  const picked = useSignal("");
  const pick = room.hostKey ? (player: string) => (picked.value = player) : undefined;
  const teams = teamsOf(room);
  return (
    <div class="teams" data-count={teams.length} data-crowded={room.settings.team_size > 4}>
      {teams.map((species) => (
        <section
          key={species}
          class="team"
          data-species={species}
          aria-label={speciesName(species)}
        >
          <div class="team-head row">
            <h3 class="row grow">
              <SpeciesMark of={species} />
              {speciesName(species)}
            </h3>
            <Join room={room} species={species} />
          </div>
          <ul>
            {room.status.players
              .filter((seat) => seat.species === species)
              .sort((a, b) => Number(!a.player) - Number(!b.player))
              .map((seat, at) => (
                <Member key={seat.player ?? at} room={room} seat={seat} pick={pick} />
              ))}
          </ul>
        </section>
      ))}
      {picked.value && (
        <Person room={room} player={picked.value} onClose={() => (picked.value = "")} />
      )}
    </div>
  );
}

/** It stays once it is pressed, so that a second Enter does not fall through and start the match. */
function Join({ room, species }: { room: Room; species: number }) {
  const { seat, status, hostKey } = room;
  const [name, isOwn, isFree] = [
    speciesName(species),
    seat.species === species,
    hasSpace(room, species),
  ];
  if (!isOwn && !(seat.hasPlace ? !status.locked || hostKey : seat.maySit)) return null;
  const [text, label] = isOwn
    ? [t`Yours`, t`Yours: ${name}`]
    : isFree
      ? [t`Join`, t`Join ${name}`]
      : [t`Full`, t`Full: ${name}`];
  const join = () =>
    seat.hasPlace ? room.control({ action: "move", species }) : seat.take(species);
  return (
    <Button label={label} disabled={isOwn || !isFree} onClick={join}>
      {text}
    </Button>
  );
}

function Member({
  room,
  seat,
  pick,
}: {
  room: Room;
  seat: SeatStatus;
  pick?(player: string): void;
}) {
  const { player, away } = seat;
  const rival = !player && rivalOf(seat.level);
  const isOwn = room.seat.hasPlace && player === room.seat.player;
  const name = isolate(seat.name);
  const isUnmarkedBot = seat.kind === "bot" && (player || seat.level?.startsWith("level"));
  const remark = isOwn ? t`you` : away ? t`away` : isUnmarkedBot && t`bot`;
  const badge = (
    <>
      {player ? <Avatar of={player} /> : rival && <Face of={rival} />}
      <span class="grow">
        {seat.name ? <Name of={player ? seat.name : holderName(seat)} /> : t`Empty seat`}{" "}
        {remark && <small class="quiet">{remark}</small>}
      </span>
      {player && player === room.status.host && (
        <span role="img" aria-label={t`Host`}>
          <Icon of={Crown} />
        </span>
      )}
    </>
  );
  return (
    <li class="member" data-kind={isOwn ? "you" : player ? "person" : "spare"}>
      {pick && player && !isOwn ? (
        <button type="button" aria-label={t`Move or remove ${name}`} onClick={() => pick(player)}>
          {badge}
        </button>
      ) : (
        <p>{badge}</p>
      )}
    </li>
  );
}

/** What the host can do with one person. It goes when they do. */
function Person({ room, player, onClose }: RoomDialog & { player: string }) {
  const person = room.people.find((each) => each.player === player);
  useLayoutEffect(() => void (person || onClose()));
  if (!person) return null;
  const move = (species: number) => room.control({ action: "move", player, species }).then(onClose);
  return (
    <Dialog title={<Name of={person.name} />} class="person" onClose={onClose}>
      {teamsOf(room)
        .filter((species) => species !== person.species)
        .map((species) => {
          const name = speciesName(species);
          return (
            <Button key={species} disabled={!hasSpace(room, species)} onClick={() => move(species)}>
              <SpeciesMark of={species} />
              {t`Move to ${name}`}
            </Button>
          );
        })}
      <RenameButton room={room} which={{ player }} name={person.name}>{t`Rename`}</RenameButton>
      <Button kind="danger" onClick={() => room.control({ action: "free", player })}>
        {t`Remove from the match`}
      </Button>
    </Dialog>
  );
}

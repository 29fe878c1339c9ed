// The rooms that are listed for everyone, and the player's own.

import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { SPECIES } from "../life/board.ts";
import { LIFE } from "../life/lifelike.ts";
import { roomPath, url } from "../net/addresses.ts";
import { fetchOwnRooms, findRoom, listRooms } from "../net/api.ts";
import { isRefusal } from "../net/http.ts";
import type { PlayerRoom, RoomSummary } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { playerId } from "../storage/players.ts";
import { ratedMatch, seatToken } from "../storage/rooms.ts";
import { Button } from "../ui/button.tsx";
import { Name, SpeciesMark } from "../ui/marks.tsx";
import { Rows, Section } from "../ui/sections.tsx";
import { sendHostKeys } from "../visitor/hosting.ts";
import { asPlayer } from "../visitor/player.ts";
import { lineupText, MOST_IN_TEAM, RULES } from "../words/game.ts";

const [SHOWN_AT_FIRST, SANDBOXES_AT_FIRST] = [4, 6];

const PHASES = {
  stopped: t`stopped`,
  lobby: t`in its lobby`,
  countdown: t`starting`,
  running: t`running`,
  finished: t`finished`,
};

const listed = new Remote(listRooms, { everyMs: 4000 });
const own = new Remote(loadOwnRooms, { key: () => playerId.value, everyMs: 15_000 });

/** The server knows the seats that a player holds. Only the browser knows of one that they left. */
async function loadOwnRooms() {
  await sendHostKeys().catch(() => {});
  // A mission is begun again from the campaign.
  const rooms = ((await asPlayer(fetchOwnRooms)) ?? []).filter((room) => !room.mission);
  const rated = await runningRatedMatch(rooms);
  const isUnderWay = ({ phase }: PlayerRoom) => phase === "countdown" || phase === "running";
  const back = rated ?? rooms.find((room) => room.seated && room.rated && isUnderWay(room))?.id;
  // Only a match from Play has `rated`. Once it is over, it is among the player's matches.
  const others = rooms.filter((room) => room.id !== back && !("rated" in room && room.result));
  return { back, isRated: Boolean(rated), others };
}

async function runningRatedMatch(rooms: PlayerRoom[]) {
  const saved = ratedMatch.value;
  if (!saved) return null;
  try {
    const { phase, seed, seats } = await findRoom(saved.room);
    const isTaken =
      seats[saved.species - 1].held && !rooms.some(({ id, seated }) => id === saved.room && seated);
    if (phase === "running" && seed === saved.seed) return isTaken ? null : saved.room;
  } catch (error) {
    if (!isRefusal(error, "no_such_room")) return null;
  }
  // Another tab may have begun a newer one meanwhile.
  if (ratedMatch.value === saved) ratedMatch.erase();
  return null;
}

/** To a match from Play that goes on without its player. */
export function WayBack() {
  const { back, isRated } = own.value ?? {};
  // It should go soon after its match has ended.
  useEffect(() => {
    const timer = back && setInterval(() => document.hidden || own.reload(), 4000);
    return () => clearInterval(timer);
  }, [back]);
  if (!back) return null;
  return (
    <div class="card home-back row wraps">
      <p class="grow">
        <b>{isRated ? t`Your rated match is still running.` : t`Your match is still running.`}</b>{" "}
        {isRated
          ? t`Unless you are back by the end, you place no higher than when you left.`
          : t`Your seat is kept for you.`}
      </p>
      <Button
        kind="primary"
        href={roomPath(back)}
        onClick={() => seatToken(back).erase()}
      >{t`Back to the match`}</Button>
    </div>
  );
}

const roleIn = ({ host_token, seated }: PlayerRoom) =>
  host_token ? (seated ? t`you host and have a seat` : t`you host`) : t`you have a seat`;

export function OwnSandboxes() {
  const rooms = own.value?.others.filter(({ mode }) => mode === "sandbox");
  if (!rooms?.length) return null;
  return (
    <Section title={t`Your sandboxes`} class="home-gallery">
      <Rows first={SANDBOXES_AT_FIRST}>
        {rooms.map((room) => (
          <a key={room.id} href={roomPath(room.id)}>
            <img src={url`/api/rooms/${room.id}/board.png`} alt="" loading="lazy" />
            <b>
              <Name of={room.title || room.id} />
            </b>
            <small class="quiet">{roleIn(room)}</small>
          </a>
        ))}
      </Rows>
    </Section>
  );
}

export function OwnRooms() {
  const rooms = own.value?.others.filter(({ mode }) => mode === "match");
  if (!rooms?.length) return null;
  return (
    <Section title={t`Your rooms`}>
      <Rows first={SHOWN_AT_FIRST}>
        {rooms.map((room) => (
          <Room key={room.id} of={room} facts={[roleIn(room)]}>
            <Button href={roomPath(room.id)}>{t`Open`}</Button>
          </Room>
        ))}
      </Rows>
    </Section>
  );
}

export function OpenRooms() {
  const { value: rooms, error } = listed;
  const none = rooms
    ? t`No listed rooms are in use right now. A custom room can be listed here.`
    : t`Looking for rooms…`;
  return (
    <Section title={t`Open rooms`}>
      <Rows first={SHOWN_AT_FIRST} empty={error ? undefined : none}>
        {(rooms ?? []).map((room) => (
          <Listed key={room.id} of={room} />
        ))}
      </Rows>
      {Boolean(error) && <p class="quiet">{t`The server cannot be reached. Trying again…`}</p>}
    </Section>
  );
}

function Listed({ of: room }: { of: RoomSummary }) {
  const { party, team_size, locked, seats, players, bench = [], spectators } = room;
  const unheld = players.filter(({ species, player }) =>
    team_size > 1 ? !player : !seats[species - 1].held,
  );
  // A party grows for newcomers, whatever its seats are now.
  const space = party
    ? SPECIES.length * MOST_IN_TEAM - (players.length - unheld.length) - bench.length
    : unheld.length;
  const free = locked
    ? 0
    : party
      ? space
      : unheld.filter(({ species }) => seats[species - 1].open).length;
  const closed = space ? (locked ? t`locked` : t`seats closed`) : t`full`;
  const vacancy = free ? plural(free, { one: "# seat free", other: "# seats free" }) : closed;
  return (
    <Room of={room} facts={[vacancy, t`${spectators} watching`]}>
      <Button kind="plain" href={roomPath(room.id, "watch")}>{t`Watch`}</Button>
      {free > 0 && <Button href={roomPath(room.id)}>{t`Play`}</Button>}
    </Room>
  );
}

function Room({
  of: room,
  facts,
  children,
}: {
  of: RoomSummary;
  facts: string[];
  children: ComponentChildren;
}) {
  const kind = room.party ? t`Party` : room.mode === "match" ? t`Match` : t`Sandbox`;
  const size =
    room.species === 4 && room.team_size === 1
      ? `${room.width} × ${room.height}`
      : lineupText(room);
  const all = [
    kind,
    room.rulestring === LIFE ? RULES[room.rule].name : room.rulestring,
    size,
    PHASES[room.phase],
    ...facts,
  ];
  const inPlay = room.seats.filter(({ species }) =>
    room.players.some((seat) => seat.species === species),
  );
  return (
    <div class="home-room">
      <span class="home-seats">
        {inPlay.map(({ species, open }) => (
          <i key={species} data-free={open}>
            <SpeciesMark of={species} />
          </i>
        ))}
      </span>
      <span class="grow">
        <b>
          <Name of={room.title || room.id} />
        </b>
        <small class="quiet">{all.map((fact) => fact.replaceAll(" ", "\u00a0")).join(" · ")}</small>
      </span>
      <span class="row">{children}</span>
    </div>
  );
}

// Who holds each species, and what someone with no seat is told.

import { plural, t } from "@lingui/core/macro";
import { Holder } from "../score/rivals.tsx";
import { Members } from "../score/standings.tsx";
import { headcount, rowOf } from "../score/story.ts";
import { Button } from "../ui/button.tsx";
import { speciesName } from "../words/game.ts";
import type { Room } from "./room.ts";

/** The rest of a species' card in `Standings`. `leave` stands in for leaving at once. */
export function Holders({
  room,
  species,
  leave,
}: {
  room: Room;
  species: number;
  leave?(): unknown;
}) {
  const { seat, status } = room;
  const name = speciesName(species);
  const team = status.players.flatMap((each, index) =>
    each.species === species ? [{ ...each, you: index === seat.index }] : [],
  );
  const people = team.filter(({ player }) => player);
  const bots = team.filter(({ player, kind }) => !player && kind === "bot");
  const holder = status.seats[species - 1];
  return (
    <>
      <div class="row holders">
        <p class="grow">
          {!room.hasTeams && holder.kind !== "empty" && (
            <Holder of={holder.held ? { name: holder.name } : holder} />
          )}{" "}
          <small class="quiet">
            {room.hasTeams ? headcount(people.length, bots.length) : remarkOn(room, species)}
          </small>
        </p>
        {seat.mayTake(species) && (
          <Button kind="link" label={t`Play as ${name}`} onClick={() => seat.take(species)}>
            {t({ message: "Play", context: "seat" })}
          </Button>
        )}
        {seat.species === species && !seat.isSeating && !status.mission && (
          <Button kind="link" label={t`Leave your seat`} onClick={leave ?? (() => seat.leave())}>
            {t`Leave`}
          </Button>
        )}
      </div>
      {room.hasTeams && (
        <Members of={people.map((each) => ({ ...each, remark: each.away ? t`away` : "" }))} />
      )}
    </>
  );
}

function remarkOn({ seat, status, settings }: Room, species: number) {
  const { kind, away, held } = status.seats[species - 1];
  if (kind === "empty") return status.locked ? t`Locked seat` : t`Free seat`;
  if (species === seat.species) {
    // The score beside a finished match's seat may be someone else's.
    const played = !status.result || rowOf(status.result, seat.player)?.species === species;
    return played ? t`you` : t`you play next`;
  }
  if (away) return kind === "bot" && settings.bots !== "none" ? t`away, bot plays` : t`away`;
  return kind === "bot" && held ? t`bot` : "";
}

/** It is nothing for someone who has a seat, or may be about to. */
export function Watching({ room }: { room: Room }) {
  const { seat } = room;
  if (!room.isWatchOnly && (seat.species || seat.isSeating)) return null;
  const offer = seat.left ? t`Take your seat back` : t`Take a seat`;
  return (
    <section class="watching card stack">
      <h2>{seat.isBenched ? t`You are in the next match` : t`You are watching`}</h2>
      <p class="quiet" role="status">
        {whyWatching(room)}
      </p>
      {seat.maySit && (
        <Button kind="primary" onClick={() => seat.take()}>
          {room.isRunning && !seat.hasFreeSeat ? t`Join the next match` : offer}
        </Button>
      )}
    </section>
  );
}

function whyWatching({ seat, status, settings, isWatchOnly, hasTeams }: Room) {
  if (isWatchOnly) return t`This is a watch-only link.`;
  if (status.mission) return t`A mission is for one player.`;
  if (seat.isBenched) return t`Until then you are watching. Your seat is kept.`;
  if (seat.last?.left?.how === "freed" && !status.locked) return t`The host freed your seat.`;
  if (seat.left) {
    const name = speciesName(seat.left.species);
    return seat.hasFreeSeat
      ? t`You left ${name}. You can return until the match ends, unless someone else sits down.`
      : t`Someone has taken your seat. You can join the rematch.`;
  }
  if (seat.hasFreeSeat) return t`A seat is free.`;
  if (seat.maySit) return t`There is room for you in the next match.`;
  if (status.locked) return t`The host has locked the seats.`;
  if (settings.party) return t`The room is full. You will be offered a place when one frees.`;
  const hasBots = hasTeams
    ? status.players.some(({ kind, player }) => kind === "bot" && !player)
    : status.seats.some(({ kind, held }) => kind === "bot" && !held);
  if (hasBots) return t`The bots keep their seats for now. You will be offered one when it frees.`;
  return plural(status.players.length, {
    2: "Both seats are taken. You will be offered one when it frees.",
    other: "All # seats are taken. You will be offered one when it frees.",
  });
}

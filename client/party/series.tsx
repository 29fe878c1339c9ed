// The running score of a room's matches.

import { plural, t } from "@lingui/core/macro";
import type { MatchRoom } from "../net/messages.d.ts";
import type { Room } from "../room/room.ts";
import { Name } from "../ui/marks.tsx";
import { CupTable } from "./cup.tsx";
import "./party.css";

/** More than this many who have yet to win are counted, not named. */
const MOST_WINLESS = 8;

/** Teammates win together, so people are listed by their count of wins, and not one to a line. */
export function Series({ room }: { room: Room<MatchRoom> }) {
  const { cup } = room.status;
  if (cup) return <CupTable room={room} cup={cup} />;
  const rows = room.status.series ?? room.settings.series;
  if (!rows.length) return null;
  // During play the score is as the match began, and a name may have changed since.
  const names = new Map(room.people.map(({ player, name }) => [player, name]));

  function line(wins: number) {
    const level = rows.filter((row) => row.wins === wins);
    const others = level.filter(({ player }) => player !== room.seat.player);
    const [hasOwn, count] = [others.length < level.length, others.length];
    const crowd = hasOwn
      ? plural(count, { one: "# other", other: "# others" })
      : plural(count, { one: "# player", other: "# players" });
    return (
      <div key={wins} data-leads={wins > 0 && wins === rows[0].wins}>
        <dt class="figure">{plural(wins, { one: "# win", other: "# wins" })}</dt>
        <dd>
          {hasOwn && <b>{t`You`}</b>}
          {!wins && count > MOST_WINLESS ? (
            <span>{crowd}</span>
          ) : (
            others.map(({ player, name }) => <Name key={player} of={names.get(player) ?? name} />)
          )}
        </dd>
      </div>
    );
  }

  return (
    <section class="series" aria-label={t`Running score`}>
      <h3>{t`Running score`}</h3>
      <dl>{[...new Set(rows.map(({ wins }) => wins))].map(line)}</dl>
    </section>
  );
}

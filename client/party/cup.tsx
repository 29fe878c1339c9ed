// A cup's standings, its podium, and the way to each round's replay.

import { plural, t } from "@lingui/core/macro";
import { Download, Trophy } from "lucide";
import { replayPath, url } from "../net/addresses.ts";
import type { CupRow, CupStatus } from "../net/messages.d.ts";
import type { Room } from "../room/room.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Name } from "../ui/marks.tsx";
import { number, ordinal, signed } from "../words/formats.ts";
import { i18n } from "../words/i18n.ts";
import { mapWords } from "../words/maps.ts";
import "./cup.css";

const HEADINGS = [
  t({ message: "Place", context: "in a ranking" }),
  t({ message: "Change", context: "in a ranking" }),
  t`Name`,
  t`Last round`,
  t`Points`,
];

type Props = { room: Room; cup: CupStatus };

export function CupTable({ room, cup }: Props) {
  const [count, { rounds, standings }] = [cup.played.length, cup];
  if (!count) return null;
  const title = cup.finished ? t`Final standings` : t`After round ${count} of ${rounds}`;
  return (
    <section class="cup stack" aria-label={t`The cup`}>
      <table>
        <caption>{title}</caption>
        <thead class="unseen">
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((row) => (
            <tr key={row.player} aria-current={row.player === room.seat.player}>
              <td class="figure">{number(row.place)}</td>
              <Move of={row} isFirst={count === 1} />
              <th scope="row">
                <Name of={row.name} />
              </th>
              <td class="quiet">{row.gained ? signed(row.gained) : ""}</td>
              <td class="figure">{number(row.points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {isSplitByWins(standings) && (
        <small class="quiet">{t`Equal points are split by rounds won.`}</small>
      )}
      {room.way !== "projector" && <Links room={room} cup={cup} />}
    </section>
  );
}

const isSplitByWins = (rows: CupRow[]) =>
  rows.some((row, at) => row.points === rows[at - 1]?.points && row.place !== rows[at - 1].place);

function Move({ of: { place, place_before }, isFirst }: { of: CupRow; isFirst: boolean }) {
  if (place_before === null) return <td class="quiet">{isFirst ? "" : t`new`}</td>;
  const [sign, count] = [Math.sign(place_before - place), Math.abs(place_before - place)];
  return (
    <td class="cup-move" data-sign={sign}>
      {sign !== 0 && (
        <span role="img" aria-label={sign > 0 ? t`Up ${count}` : t`Down ${count}`}>
          {sign > 0 ? "▲" : "▼"}
          {number(count)}
        </span>
      )}
    </td>
  );
}

function Links({ room, cup }: Props) {
  return (
    <div class="row wraps">
      {cup.played.map((round, at) => (
        <Button key={round.replay} kind="link" href={replayPath(round.replay)} target="_blank">
          {t`Round ${{ number: at + 1 }}: ${{ map: mapWords(round.map, round).title }}`}
        </Button>
      ))}
      {(["xlsx", "csv"] as const).map((suffix) => (
        <Button
          key={suffix}
          kind="link"
          icon={Download}
          href={url`/api/rooms/${room.id}/standings.${suffix}?language=${i18n.locale}`}
        >
          {suffix === "csv" ? t`CSV` : t`Spreadsheet`}
        </Button>
      ))}
    </div>
  );
}

/** A step for each of the three best places, on which all who share that place stand. */
export function Podium({ cup: { standings } }: { cup: CupStatus }) {
  const all = [...new Set(standings.map(({ place }) => place))];
  // Teammates share places, so the second step may be for ninth, but it is never for last.
  const places = all.slice(0, 3).filter((place) => place <= 3 || place !== all.at(-1));
  return (
    <ol class="podium" aria-label={t`Podium`}>
      {places.map((place, step) => {
        const people = standings.filter((row) => row.place === place);
        return (
          <li key={place} data-step={step} data-crowded={people.length > 2}>
            {step === 0 && <Icon of={Trophy} />}
            {people.map(({ player, name }) => (
              <p key={player}>
                <Avatar of={player} />
                <Name of={name} />
              </p>
            ))}
            <div>
              <b class="figure">{ordinal(place)}</b>
              {plural(people[0].points, { one: "# point", other: "# points" })}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

// The parts of a result. Inside an element of the class `steps`, they arrive one after another.

import { t } from "@lingui/core/macro";
import { profilePath } from "../net/addresses.ts";
import type { MatchRoom, ResultRow } from "../net/messages.d.ts";
import { Species } from "../ui/marks.tsx";
import { number } from "../words/formats.ts";
import { shapesText } from "../words/game.ts";
import { Trans } from "../words/trans.ts";
import { Change, ratingText } from "./rating.tsx";
import { Holder } from "./rivals.tsx";
import type { Race } from "./scoring.ts";
import { Members } from "./standings.tsx";
import {
  headcount,
  holdersOf,
  type Outcome,
  placingText,
  tellDesertions,
  tellPlacements,
  tellRace,
  totalOf,
  winnersText,
} from "./story.ts";

/** Who won, and under that the reader's place. */
export function Verdict({ of: { winners, own, settings } }: { of: Outcome }) {
  const inTeams = settings.team_size > 1;
  const wonAlone = own?.place === 1 && !own.left && !inTeams;
  const yours = winners.length > 1 ? t`You share the win` : t`You win!`;
  return (
    <div class="verdict" data-species={wonAlone ? own.species : winners.length === 1 && winners[0]}>
      <h2>{wonAlone ? yours : winnersText(winners)}</h2>
      {own && !wonAlone && <p>{placingText(own, inTeams)}</p>}
    </div>
  );
}

/** Who played a species, for its card in `Standings`. */
export function Players({
  of: { result, own, settings },
  species,
}: {
  of: Outcome;
  species: number;
}) {
  const holders = holdersOf(result, species);
  if (settings.team_size === 1) {
    const rows = result.filter(
      (row) => row === holders[0] || (row.species === species && row.left),
    );
    if (!rows.length) return <p class="quiet">{t`Nobody`}</p>;
    return (
      <>
        {rows.map((row) => (
          <p key={row}>
            <Player row={row} own={own} />
          </p>
        ))}
      </>
    );
  }
  const people = holders.filter(({ player }) => player);
  return (
    <>
      <small class="quiet">{headcount(people.length, holders.length - people.length)}</small>
      <Members
        of={people.map((row) => ({ name: row.name, you: row === own, remark: remarkOn(row, own) }))}
      />
    </>
  );
}

function Player({ row, own }: { row: ResultRow; own: ResultRow | null }) {
  const remark = remarkOn(row, own);
  return (
    <>
      <Holder of={row} /> {remark && <small class="quiet">({remark})</small>}
    </>
  );
}

function remarkOn(row: ResultRow, own: ResultRow | null) {
  const isProgram = row.kind === "bot" && row.player;
  return [row === own && t`you`, isProgram && t`bot`, row.left && t`left`]
    .filter(Boolean)
    .join(", ");
}

/** The reader's new rating, or why there is none. */
export function NewRating({
  of,
  kind,
  isGuest,
}: {
  of: Outcome;
  kind: MatchRoom["kind"];
  isGuest: boolean;
}) {
  const { own } = of;
  const notes = tellDesertions(of);
  if (own?.rating === null) notes.push(unratedReason(kind, isGuest));
  else if (own?.provisional)
    notes.push(t`The ? goes after a few more matches, as your rating settles.`);
  return (
    <div class="new-rating">
      {own?.player && own.rating !== null && (
        <a href={profilePath(own.player)}>
          {t`Your rating`} <b class="figure">{ratingText(own)}</b> <Change of={own.rating_change} />
        </a>
      )}
      {notes.map((note) => (
        <p key={note}>
          <small class="quiet">{note}</small>
        </p>
      ))}
    </div>
  );
}

function unratedReason(kind: MatchRoom["kind"], isGuest: boolean) {
  if (kind === "lesson") return t`The lesson is not rated. Your next match gives you a rating.`;
  if (kind !== "public") return t`A private match is not rated.`;
  return isGuest
    ? t`Not rated for you, because you played as a guest.`
    : t`Not rated for you, because you sat down after the start.`;
}

export function Story({ of, history }: { of: Outcome; history?: Race }) {
  const lines = [...(history ? tellRace(history, of) : []), ...tellPlacements(of)];
  return (
    <ul class="story">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** Each member's part, in a folding table for each team. The reader's is open, or else the best. */
export function Credits({ of: { result, own }, unfolded }: { of: Outcome; unfolded?: boolean }) {
  const teams = [...new Set(result.map(({ species }) => species))];
  const table = (species: number) => {
    const rows = result
      .filter((row) => row.species === species)
      .sort((a, b) => Number(!a.player) - Number(!b.player) || b.spent - a.spent);
    const shapes = shapesText(totalOf(rows, "placements"));
    return (
      <details
        key={species}
        name={unfolded ? undefined : "credits"}
        open={unfolded || species === (own?.species ?? teams[0])}
      >
        <summary>
          <Trans>
            <Species of={species} /> placed {shapes}
          </Trans>
        </summary>
        <table>
          <thead>
            <tr>
              <th>{t`Player`}</th>
              <th>{t`Shapes`}</th>
              <th>{t`Energy`}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row}>
                <td>
                  <Player row={row} own={own} />
                </td>
                <td>{number(row.placements)}</td>
                <td>{number(row.spent)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    );
  };
  return <div class="credits">{teams.map(table)}</div>;
}

import { t } from "@lingui/core/macro";
import { Play } from "lucide";
import { replayPath } from "../net/addresses.ts";
import type { PlayedMatch } from "../net/messages.d.ts";
import { type RecentMatch, savedShare } from "../storage/matches.ts";
import { Icon } from "../ui/icon.tsx";
import { Species } from "../ui/marks.tsx";
import { Rows } from "../ui/sections.tsx";
import { date, ordinal, percent } from "../words/formats.ts";
import { Trans } from "../words/trans.ts";
import { Change } from "./rating.tsx";

/** How far the browser's clock may be from the server's. */
const CLOCK_SKEW_MS = 3_600_000;

type Row = Omit<RecentMatch, "replay"> & {
  replay: string | null;
  change?: number | null;
  kind?: string;
};

/** The server's matches among the browser's own, the latest first. Where both have one, the server is right. */
export function mergeMatches(played: PlayedMatch[], saved: RecentMatch[] = []): Row[] {
  const listed = played.map(({ finished_at, ground, area, rating_change, ...match }) => ({
    ...match,
    finished: 1000 * finished_at,
    share: savedShare(ground, area),
    change: rating_change,
  }));
  // Once its replay is deleted, a match has no id, and is known by its time and its figures.
  const isSame = (row: Row, own: RecentMatch) =>
    row.replay
      ? row.replay === own.replay
      : Math.abs(row.finished - own.finished) < CLOCK_SKEW_MS &&
        row.species === own.species &&
        row.share === own.share;
  const unlisted = saved.filter((own) => !listed.some((row) => isSame(row, own)));
  return [...listed, ...unlisted].sort((a, b) => b.finished - a.finished);
}

export function Matches({ of, first, empty }: { of: Row[]; first: number; empty?: string }) {
  return (
    <Rows first={first} empty={empty}>
      {of.map((row) => (
        <Match key={row.replay ?? row.finished} {...row} />
      ))}
    </Rows>
  );
}

function Match({ replay, finished, species, place, left, change = null, kind, ...row }: Row) {
  const share = percent(Number.parseFloat(row.share) / 100);
  // The ground of a seat that was given up is not the player's, and nor is its place unless rated.
  const isPlaced = kind !== "mission" && (!left || change !== null);
  return (
    <a href={replay ? replayPath(replay) : undefined}>
      <b class="medal" data-place={isPlaced && place}>
        {isPlaced ? ordinal(place) : "–"}
      </b>{" "}
      <span class="grow">
        {left ? (
          <Trans>
            <Species of={species} />, left before the end
          </Trans>
        ) : (
          <Trans>
            <Species of={species} />, {share} of the ground
          </Trans>
        )}{" "}
        <small class="quiet">
          {kind === "mission" ? t`A mission, ${{ date: date(finished) }}` : date(finished)}
        </small>
      </span>{" "}
      <Change of={change} />{" "}
      {replay ? (
        <span role="img" class="row quiet" aria-label={t`Replay`}>
          <Icon of={Play} />
        </span>
      ) : (
        <small class="quiet">{t`No replay`}</small>
      )}
    </a>
  );
}

import { t } from "@lingui/core/macro";
import { Crown } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/icon.tsx";
import { Meter, Name, Species } from "../ui/marks.tsx";
import { number } from "../words/formats.ts";
import { placeOf, ranked } from "./ranking.ts";
import { type Scoring, sourcesText } from "./scoring.ts";
import "./score.css";

interface Scores {
  /** By species, from species 1. */
  scores: readonly number[];
  inPlay: readonly number[];
}

interface StandingsProps extends Scores {
  label: string;
  /** A match's, whose scores are ranked. Without it they are only counts. */
  scoring?: Scoring;
  /** By species, for a match, in which hills may have paid the rest. */
  ground?: readonly number[];
  /** The reader's species. */
  own?: number;
  /** One row of small cards, with no `children`. */
  compact?: boolean;
  /** What follows a species' name, even on a small card. */
  mark?(species: number): ComponentChildren;
  /** The rest of a species' card. */
  children?(species: number): ComponentChildren;
}

export function Standings(props: StandingsProps) {
  const { label, scores, inPlay, scoring, ground, own, compact, mark, children } = props;
  const most = Math.max(1, ...scores);
  return (
    <ol class="standings" aria-label={label} data-compact={compact}>
      {(scoring && !compact ? ranked(scores, inPlay) : inPlay).map((species) => {
        const score = scores[species - 1];
        const leads = Boolean(scoring) && score > 0 && placeOf(score, scores) === 1;
        return (
          <li key={species} class="standing" data-species={species} aria-current={species === own}>
            <div class="standing-head">
              <Species of={species} />
              {leads && (
                <span role="img" aria-label={t`Leads`}>
                  <Icon of={Crown} />
                </span>
              )}
              {mark?.(species)}
              <b class="figure">{(scoring?.figure ?? number)(score)}</b>
            </div>
            <Meter share={score / most} />
            {!compact && scoring?.hasHills && ground && (
              <small class="quiet">{sourcesText(score, ground[species - 1])}</small>
            )}
            {!compact && children?.(species)}
          </li>
        );
      })}
    </ol>
  );
}

/** The whole board as one bar, in which each species has its share. */
export function GroundBar({ scores, inPlay, area }: Scores & { area: number }) {
  return (
    <span class="meter ground-bar">
      {inPlay.map((species) => (
        <i
          key={species}
          data-species={species}
          style={{ width: `${(100 * scores[species - 1]) / area}%` }}
        />
      ))}
    </span>
  );
}

export interface Member {
  name: string;
  you: boolean;
  /** Such as "away". */
  remark?: string;
}

/** The people in a team, the reader first. No name is cut short. */
export function Members({ of }: { of: Member[] }) {
  return (
    <ul class="members">
      {of
        .toSorted((a, b) => Number(b.you) - Number(a.you))
        .map(({ name, you, remark }, at) => (
          <li key={`${at} ${name}`} data-you={you}>
            <Name of={name} />
            {remark && ` (${remark})`}
          </li>
        ))}
    </ul>
  );
}

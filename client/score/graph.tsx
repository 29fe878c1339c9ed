import { SPECIES } from "../life/board.ts";
import { SpeciesMark } from "../ui/marks.tsx";
import { type Race, scoresIn } from "./scoring.ts";
import "./score.css";

export interface Sample {
  generation: number;
  /** By species, from species 1. */
  counts: readonly number[];
}

export function samplesOf(race: Race): Sample[] {
  return scoresIn(race).map((counts, at) => ({ generation: at * race.every, counts }));
}

interface GraphProps {
  label: string;
  samples: readonly Sample[];
  /** The generation at the right edge, if not the last sample's. */
  end?: number;
  class?: string;
}

/** The race: a line for each species that has been above 0, which ends in its symbol. */
export function Graph({ label, samples, end, class: more = "" }: GraphProps) {
  const first = samples[0]?.generation ?? 0;
  const span = (end ?? samples.at(-1)?.generation ?? 0) - first || 1;
  const peak = Math.max(1, ...samples.map(({ counts }) => Math.max(...counts)));
  const lines = SPECIES.filter((species) => samples.some(({ counts }) => counts[species - 1])).map(
    (species) => {
      const points = samples.map(({ generation, counts }) =>
        [(generation - first) / span, 1 - counts[species - 1] / peak].map((share) =>
          (100 * share).toFixed(1),
        ),
      );
      return { species, points, last: points[points.length - 1] };
    },
  );
  return (
    <div class={`graph ${more}`} role="img" aria-label={label}>
      <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {lines.map(({ species, points }) => (
          <path key={species} data-species={species} d={`M${points.join("L")}`} />
        ))}
      </svg>
      {lines.map(({ species, last: [x, y] }) => (
        <i key={species} style={{ left: `${x}%`, top: `${y}%` }}>
          <SpeciesMark of={species} />
        </i>
      ))}
    </div>
  );
}

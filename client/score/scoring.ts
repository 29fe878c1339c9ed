// What a match is won by, and all the words that depend on that.

import { plural, t } from "@lingui/core/macro";
import type { Size } from "../life/shapes.ts";
import type { Terrain } from "../life/terrain.ts";
import type { History } from "../net/messages.d.ts";
import { number, percent, signed } from "../words/formats.ts";
import { cellsText } from "../words/game.ts";

export type Scored = Size & { terrain?: Terrain | null };
export type Race = Pick<History, "every" | "ground" | "scores">;
export type Scoring = ReturnType<typeof byGround>;

/** A species' score is its ground, plus what any hills have paid it. */
export function scoringOf({ width, height, terrain }: Scored): Scoring {
  return terrain?.hills?.length ? byPoints() : byGround(width * height);
}

/** The samples of each species' score. */
export const scoresIn = ({ ground, scores }: Race) => (scores?.length ? scores : ground);

function byGround(area: number) {
  return {
    hasHills: false,
    figure: (score: number) => percent(score / area),
    amount: cellsText,
    gain(cells: number) {
      const [gain, count] = [signed(cells), Math.abs(cells)];
      return plural(count, { one: `${gain} cell`, other: `${gain} cells` });
    },
    forecast([least, most]: number[]) {
      const [low, high] = [signed(least), signed(most)];
      if (low !== high) return t`${low} to ${high} ground`;
      return least ? t`${low} ground` : t`No ground to win`;
    },
    goal: () => t`Paint the most ground to win.`,
    goalIn: (length: string) => t`Paint the most ground in ${length}.`,
    standings: () => t`Ground held`,
    final: () => t`Final ground`,
    overTime: () => t`Ground over time`,
    graph: () => t`Each species' ground through the match`,
    measure: (horizon: number) =>
      t`A shape's figure is the ground held ${horizon} generations later (or at the end), against not placing it, if nobody placed anything more.`,
  };
}

function byPoints(): Scoring {
  return {
    hasHills: true,
    figure: number,
    amount: (count) => plural(count, { one: "# point", other: "# points" }),
    gain(points) {
      const [gain, count] = [signed(points), Math.abs(points)];
      return plural(count, { one: `${gain} point`, other: `${gain} points` });
    },
    forecast([least, most]) {
      const [low, high] = [signed(least), signed(most)];
      if (low !== high) return t`${low} to ${high} points`;
      return least ? this.gain(least) : t`No points to win`;
    },
    goal: () => t`Hold hills and paint ground to win.`,
    goalIn: (length) => t`Score the most in ${length}, from hills and ground.`,
    standings: () => t`Scores`,
    final: () => t`Final scores`,
    overTime: () => t`Score over time`,
    graph: () => t`Each species' score through the match`,
    measure: (horizon) =>
      t`A shape's figure is the score, hills included, ${horizon} generations later (or at the end), against not placing it, if nobody placed anything more.`,
  };
}

export const hillsText = () =>
  t`A flag marks a hill, which keeps paying points to whoever has the most ground in it. Each cell of ground is a point too.`;

/** Where a score comes from. */
export function sourcesText(score: number, held: number) {
  const [ground, hills] = [number(held), number(score - held)];
  return t`${ground} ground + ${hills} from hills`;
}

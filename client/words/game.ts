// What the game's own things are called.

import { plural, t } from "@lingui/core/macro";
import { LIFE } from "../life/lifelike.ts";
import type { Rule } from "../life/step.ts";
import { number } from "./formats.ts";
import { mapWords } from "./maps.ts";

const SPECIES_NAMES = [t`Amber`, t`Sky`, t`Moss`, t`Rose`];

export const speciesName = (species: number) => SPECIES_NAMES[species - 1];

const APART = t`A cell survives with two or three neighbours of its own species. An empty cell comes alive beside exactly three of one species.`;

/** Each rule, with how its cells live and what happens where species meet. */
export const RULES: Record<Rule, Record<"name" | "gist" | "living" | "meeting", string>> = {
  fair: {
    name: t`Fair`,
    gist: t`ties go to nobody`,
    living: APART,
    meeting: t`An empty cell that two species both claim stays empty.`,
  },
  classic: {
    name: t`Classic`,
    gist: t`the original`,
    living: APART,
    meeting: t`An empty cell that two species both claim goes to the first of Amber, Sky, Moss and Rose.`,
  },
  predator: {
    name: t`Predator`,
    gist: t`each eats the next`,
    living: APART,
    meeting: t`Amber eats Sky, Sky eats Moss, Moss eats Rose and Rose eats Amber. A cell beside exactly three of its predator becomes one.`,
  },
  quadlife: {
    name: t`QuadLife`,
    gist: t`species mix`,
    living: t`A cell survives with two or three neighbours of any species. An empty cell comes alive beside exactly three.`,
    meeting: t`A newborn takes after most of its three parents. If they all differ, it is the fourth species.`,
  },
};

export const RULE_CHOICES = Object.entries(RULES).map(
  ([rule, { name, gist }]) => [rule as Rule, `${name}: ${gist}`] as const,
);

export const MOST_IN_TEAM = 8;

export const LENGTH_CHOICES = [1, 3, 5, 10].map(
  (minutes) => [minutes, plural(minutes, { one: "# minute", other: "# minutes" })] as const,
);

/** The usual speeds, and the current one, which a program may have set to anything. */
export function speedChoices(current: number) {
  const ticks = [...new Set([20, 50, 80, 150, 300, 1000, current])].sort((a, b) => a - b);
  return ticks.map((ms) => {
    const rate = number(Math.round(10_000 / ms) / 10);
    return [ms, t`${ms} ms · ${rate}/s`] as const;
  });
}

export function lineupText({ species, team_size: size }: { species: number; team_size: number }) {
  if (size > 1) return t`${species} teams of ${size}`;
  return species === 2 ? t`Duel` : t`Four rivals`;
}

export function settingsText(settings: {
  width: number;
  height: number;
  rule: Rule;
  rulestring?: string;
  tick_ms: number;
  map?: string;
  terrain?: { title: string } | null;
}) {
  const { width, height, tick_ms: ms, map = "", terrain, rulestring = LIFE } = settings;
  const rule = RULES[settings.rule].name;
  const text = t`${width} × ${height} · ${rule} rule · ${ms} ms`;
  const others = [terrain && mapWords(map, terrain).title, rulestring !== LIFE && rulestring];
  return [...others, text].filter(Boolean).join(" · ");
}

export const cellsText = (count: number) => plural(count, { one: "# cell", other: "# cells" });
/** Squares of the board, which some languages do not call cells. */
export const squaresText = (count: number) =>
  t({ message: plural(count, { one: "# cell", other: "# cells" }), context: "squares" });
export const shapesText = (count: number) => plural(count, { one: "# shape", other: "# shapes" });

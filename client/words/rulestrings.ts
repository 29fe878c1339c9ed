// Rulestrings, such as B36/S23, in words.

import { t } from "@lingui/core/macro";
import { countsOf, LIFE } from "../life/lifelike.ts";
import { list } from "./formats.ts";

export const RULESTRINGS: Record<string, string> = {
  [LIFE]: "Life",
  "B36/S23": "HighLife",
  "B3678/S34678": "Day & Night",
  "B2/S": "Seeds",
  "B3/S012345678": "Life without Death",
  "B36/S125": "2x2",
  "B3/S12345": "Maze",
  "B368/S245": "Morley",
  "B1357/S1357": "Replicator",
};

export const rulestringText = (rulestring: string) =>
  rulestring in RULESTRINGS ? `${RULESTRINGS[rulestring]} (${rulestring})` : rulestring;

/** Such as "2 or 3". */
export const anyOf = (counts: number[]) => list(counts.map(String), "disjunction");

export function livingText(rulestring: string, isMixed: boolean) {
  const [births, survivals] = countsOf(rulestring).map(anyOf);
  return [
    survivals ? t`A cell survives with ${survivals} neighbours.` : t`No cell survives.`,
    births ? t`An empty cell comes alive beside exactly ${births}.` : t`No cell is born.`,
    isMixed ? t`Neighbours of any species count.` : t`Each species counts only its own.`,
  ].join(" ");
}

/** Under `predator` and `quadlife`, where Life's own words would say three. */
export const MEETING: Record<string, string> = {
  predator: t`Amber eats Sky, Sky eats Moss, Moss eats Rose and Rose eats Amber. A cell becomes its predator wherever that could be born.`,
  quadlife: t`A newborn takes after most of its parents. A tie of three species goes to the fourth, and any other to the first of Amber, Sky, Moss and Rose.`,
};

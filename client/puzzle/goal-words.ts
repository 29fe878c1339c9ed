// Goals, their figures and stars, in words.

import type { MessageDescriptor } from "@lingui/core";
import { msg, plural, t } from "@lingui/core/macro";
import type { Goal } from "../net/messages.d.ts";
import { number } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import { i18n } from "../words/i18n.ts";
import { DAILY_STARS, leastOf, unplayedGround, type Verdict } from "./run.ts";
import { isDaily, type Task } from "./task.ts";

/**
 * A sentence that turns on several things at once is written in ICU's own syntax, over several
 * lines, so that a translator gets the whole of it.
 */
export function say({ id, message }: MessageDescriptor, values: object) {
  return i18n._(id, { ...values }, { message }).replace(/\n */g, " ");
}

/** For a `select`. */
export const speciesOrAny = (species: number) => (species ? speciesName(species) : "any");

export const isOneCell = ({ region }: Goal) => region?.width === 1 && region.height === 1;

/** The letter that a goal's region has on the board. Goals with the same region share one. */
export function letterOf({ goals }: Task, goal: Goal) {
  const keyOf = ({ region: box }: Goal) => (box ? `${[box.x, box.y, box.width, box.height]}` : []);
  return "ABCDEFGH".charAt([...new Set(goals.flatMap(keyOf))].indexOf(String(keyOf(goal))));
}

export function goalText(task: Task, goal: Goal) {
  const [least, most] = [leastOf(goal), goal.at_most];
  return say(goalSentence(task, goal), {
    species: speciesOrAny(goal.species),
    box: letterOf(task, goal) || "none",
    generations: task.generations,
    bound: most === null ? "least" : least === most ? "exact" : least ? "range" : "most",
    least,
    count: isDaily(task) ? unplayedGround(task) : (most ?? least),
  });
}

function goalSentence(task: Task, goal: Goal) {
  switch (goal.kind) {
    case "reach":
      return msg`Reach box {box} with any {species, select, any {live} other {{species}}} cell
        within {generations, plural, one {# generation} other {# generations}}.`;
    case "clear":
      return msg`Keep every {species, select, any {live} other {{species}}} cell out of box {box}
        for {generations, plural, one {# generation} other {# generations}}.`;
    case "alive":
      if (isOneCell(goal) && goal.at_least) {
        return msg`Have cell {box} {species, select, any {alive} other {alive, and {species},}}
          after {generations, plural, one {# generation} other {# generations}}.`;
      }
      if (goal.at_most === 0) {
        return msg`Have no {species, select, any {live} other {{species}}}
          cells{box, select, none {} other { in box {box}}}
          after {generations, plural, one {# generation} other {# generations}}.`;
      }
      return msg`Have {bound, select, least {at least} most {at most} exact {exactly} other {{least, number} to}}
        {count, number} {species, select, any {live} other {{species}}}
        {count, plural, one {cell} other {cells}}{box, select, none {} other { in box {box}}}
        after {generations, plural, one {# generation} other {# generations}}.`;
    case "ground":
      if (isDaily(task)) {
        return msg`You are {species}, and hold {count, plural, one {# cell} other {# cells}}
          after {generations, plural, one {# generation} other {# generations}}
          if you place nothing. End with more.`;
      }
      return msg`Have {bound, select, least {at least} most {at most} exact {exactly} other {{least, number} to}}
        {count, plural, one {# cell} other {# cells}} of
        {species, select, any {ground} other {{species} ground}}{box, select, none {} other { in box {box}}}
        after {generations, plural, one {# generation} other {# generations}}.`;
    case "distance":
      return msg`Have the farthest {species, select, any {live} other {{species}}}
        cell{box, select, none {} other { in box {box}}}
        {bound, select, least {at least} most {at most} exact {exactly} other {{least, number} to}}
        {count, plural, one {# cell} other {# cells}} from the start
        after {generations, plural, one {# generation} other {# generations}}.`;
    case "period":
      if (goal.at_most === 1) {
        return msg`Make the {species, select, any {live} other {{species}}}
          cells{box, select, none {} other { in box {box}}} stay still from generation {generations} on.`;
      }
      return msg`Make the {species, select, any {live} other {{species}}}
        cells{box, select, none {} other { in box {box}}} repeat every
        {bound, select, least {{least} or more} exact {{count}} other {{least} to {count}}}
        generations from generation {generations} on.`;
  }
}

export function figureText(task: Task, goal: Goal, value: number, isEnded: boolean) {
  const [count, generation] = [number(value), value];
  switch (goal.kind) {
    case "reach":
      return value ? t`Reached at ${generation}` : isEnded ? t`Not reached` : t`Not yet`;
    case "clear":
      return value ? t`Entered at ${generation}` : t({ message: "Clear", context: "empty box" });
    case "alive":
      return t`${count} alive`;
    case "ground": {
      if (!isDaily(task) || !isEnded) return t`${count} held`;
      const won = value - unplayedGround(task);
      return won < 0 ? t`${{ count: number(-won) }} lost` : t`${{ count: number(won) }} won`;
    }
    case "distance":
      return t`${count} away`;
    case "period":
      return value === 1 ? t`Still` : value ? t`Every ${count}` : t`No repeat`;
  }
}

/** What would earn a solution another star, if anything would. */
export function betterText(task: Task, { stars }: Verdict) {
  if (stars === 3) return "";
  if (isDaily(task)) {
    const count = Math.ceil(DAILY_STARS[2 - stars] * task.engine);
    return stars === 2
      ? plural(count, { one: "Win # cell for three stars.", other: "Win # cells for three stars." })
      : plural(count, { one: "Win # cell for two stars.", other: "Win # cells for two stars." });
  }
  const count = task.stars?.[2 - stars];
  if (!count) return "";
  return count === task.stars?.[0]
    ? t`Use ${plural(count, { one: "# cell", other: "# cells or fewer" })} for three stars.`
    : t`Use ${plural(count, { one: "# cell", other: "# cells or fewer" })} for two stars.`;
}

// Why a goal was missed, in words. Every figure comes from the `Miss`.

import { msg } from "@lingui/core/macro";
import type { Goal } from "../net/messages.d.ts";
import { isOneCell, letterOf, say, speciesOrAny } from "./goal-words.ts";
import type { Miss } from "./misses.ts";
import type { Fate } from "./neighbours.ts";
import { MAX_PERIOD, unplayedGround } from "./run.ts";
import { isDaily, type Task } from "./task.ts";

const DIED = msg`Every {species, select, any {cell} other {{species} cell}} was dead by generation {generation}.`;

export function missText(task: Task, goal: Goal, miss: Miss): string {
  const facts = {
    ...miss,
    species: speciesOrAny(goal.species),
    box: letterOf(task, goal) || "none",
    count: miss.cells.length,
  };
  const tell = (sentence: typeof DIED, more?: object) => say(sentence, { ...facts, ...more });
  switch (miss.cause) {
    case "entered":
      return miss.already
        ? tell(msg`At generation {generation}, {count, number} {species, select, any {live} other {{species}}}
            {count, plural, one {cell was} other {cells were}} inside.`)
        : tell(msg`At generation {generation}, {count, number} {species, select, any {live} other {{species}}}
            {count, plural, one {cell} other {cells}} got in.`);
    case "nearest":
      return miss.acrossSeam
        ? tell(msg`The nearest was {gap, plural, one {# cell} other {# cells}} away,
            across the board's edge, at generation {generation}.`)
        : tell(msg`The nearest was {gap, plural, one {# cell} other {# cells}} away,
            at generation {generation}.`);
    case "crashed": {
      const rival = speciesOrAny(miss.into);
      const crash = tell(msg`At generation {generation}, {species} ran into {rival}.`, { rival });
      return miss.deadBy ? `${crash} ${tell(DIED, { generation: miss.deadBy })}` : crash;
    }
    case "died":
      return tell(DIED);
    case "absent":
      return tell(msg`There was no {species, select, any {live} other {{species}}} cell to send.`);
    case "empty":
      return tell(msg`Generation {generation} has no {species, select, any {live} other {{species}}}
        cell{box, select, none {} other { in box {box}}} to measure.`);
    case "changing":
      return tell(msg`It is not still: the ringed {count, plural, one {cell changes} other {cells change}}
        next.`);
    case "period":
      return tell(msg`It {period, plural, =1 {stays still} other {repeats every # generations}}.`);
    case "unsettled":
      return tell(
        miss.settles
          ? msg`It does not settle until generation {generation}, and then it
              {period, plural, =1 {stays still} other {repeats every # generations}}.`
          : msg`At generation {generation}, the {species, select, any {live} other {{species}}}
              cells{box, select, none {} other { in box {box}}} have not all settled into a period of
              {period} or less.`,
        miss.settles ?? { period: MAX_PERIOD },
      );
    case "cameBack":
      return tell(msg`At generation {generation} it was {farthest, plural, one {# cell} other {# cells}}
        from the start, but it ends {value} away. Distance is the shortest way round the board.`);
    case "figure":
      return tell(isDaily(task) ? NO_GAIN : FIGURES[goal.kind as keyof typeof FIGURES], {
        off: Math.abs(miss.off),
        side: miss.off < 0 ? "under" : "over",
        unplayed: unplayedGround(task),
      });
    case "neighbours":
      return tell(FATES[miss.fate], {
        marked: isOneCell(goal) ? "one" : "several",
        species: speciesOrAny(miss.species),
        wanted: facts.species,
        was: speciesOrAny(miss.was),
        became: speciesOrAny(miss.fate === "born" && isWanted(goal, miss.became) ? 0 : miss.became),
      });
  }
}

const isWanted = (goal: Goal, species: number) => !goal.species || goal.species === species;

const NO_GAIN = msg`You end with {value, plural, one {# cell} other {# cells}}, and placing nothing
  ends with {unplayed, plural, one {# cell} other {# cells}}.`;

const FIGURES = {
  alive: msg`Generation {generation} has {value, number} {species, select, any {live} other {{species}}}
    {value, plural, one {cell} other {cells}}{box, select, none {} other { in box {box}}},
    which is {off, number} {side, select, under {too few} other {too many}}.`,
  ground: msg`Generation {generation} has {value, plural, one {# cell} other {# cells}} of
    {species, select, any {ground} other {{species} ground}}{box, select, none {} other { in box {box}}},
    which is {off, number} {side, select, under {too few} other {too many}}.`,
  distance: msg`Generation {generation} is {value, plural, one {# cell} other {# cells}} from the start,
    the shortest way round the board, which is {off} {side, select, under {too near} other {too far}}.`,
};

const FATES: Record<Fate, typeof DIED> = {
  born: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell had 3
    {species, select, any {live} other {{species}}} neighbours, so it was
    {became, select, any {born} other {born {became}}}.`,
  unborn: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell had {count}
    {species, select, any {live} other {{species}}} {count, plural, one {neighbour} other {neighbours}},
    and a birth needs {species, select, any {exactly 3} other {exactly 3 of one species}}.`,
  tied: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell had 3
    neighbours of each of two species, and a tie is no birth.`,
  survived: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell had {count}
    {species, select, any {live} other {{species}}} neighbours, so it survived.`,
  lonely: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell had {count}
    {species, select, any {live} other {{species}}} {count, plural, one {neighbour} other {neighbours}},
    so it died of loneliness.`,
  crowded: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell had {count}
    {species, select, any {live} other {{species}}} {count, plural, one {neighbour} other {neighbours}},
    so it died of crowding.`,
  bitten: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell had 3
    {species} neighbours, so it turned {became}.`,
  unbitten: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell had
    {count, plural, one {# {species} neighbour} other {# {species} neighbours}}, and a bite needs exactly 3.`,
  occupied: msg`At generation {generation}, {marked, select, one {the} other {a}} marked cell was {was},
    and {wanted} cannot take a live {was} cell.`,
};

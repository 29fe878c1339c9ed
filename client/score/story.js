// What happened in a match, in a few sentences that its history bears out.

/** @import { History } from "../net/messages.js" */
import { SPECIES } from "../life/species.js";
import { counted } from "../page/words.js";
import { leaderOf } from "./standings.js";

const SURGE_SAMPLES = 15;

/**
 * @param {History} history
 * @param {object} match
 * @param {readonly number[]} match.ground At the end.
 * @param {number} match.area
 * @param {number} match.species The reader's, or 0.
 * @param {(generation: number) => string} match.time The time played at a generation.
 */
export function tellStory(history, { ground, area, species, time }) {
  /** @param {number} who */
  const name = (who) => (who === species ? "You" : SPECIES[who].name);
  /** @param {number} sample */
  const when = (sample) => time(sample * history.every);
  const [most, second] = ground.toSorted((a, b) => b - a);
  const winner = ground.indexOf(most) + 1;
  const lines = [];

  if (most > second) {
    let leader = 0;
    const leaders = history.ground.map((sample) => {
      leader = leaderOf(sample, leader, area);
      return leader;
    });
    const changes = leaders.filter((who, at) => leaders[at - 1] && who !== leaders[at - 1]).length;
    const since = leaders.findLastIndex((who) => who !== winner) + 1;
    const verdict =
      since < leaders.length
        ? `${name(winner)} took the lead for good ${when(since)} in`
        : `${name(winner)} edged ahead at the very end`;
    lines.push(`${verdict}, and won by ${counted(most - second, "cell")}.`);
    if (changes > 1) lines.push(`The lead changed hands ${changes} times.`);
    const deficits = history.ground.map((sample) => Math.max(...sample) - sample[winner - 1]);
    const worst = Math.max(...deficits);
    if (worst > 0.03 * area) {
      const low = when(deficits.indexOf(worst));
      lines.push(`${name(winner)} came back from ${counted(worst, "cell")} behind, ${low} in.`);
    }
  }

  const who = species || winner;
  const surges = history.ground
    .slice(SURGE_SAMPLES)
    .map((sample, at) => sample[who - 1] - history.ground[at][who - 1]);
  const surge = Math.max(0, ...surges);
  if (surge) {
    const from = surges.indexOf(surge);
    const span = `from ${when(from)} to ${when(from + SURGE_SAMPLES)}`;
    lines.push(`${name(who)} grew fastest ${span}, by ${counted(surge, "cell")}.`);
  }
  const placed = history.placements.filter((placement) => placement.species === who);
  const spent = placed.reduce((total, { cost }) => total + cost, 0);
  if (placed.length)
    lines.push(`${name(who)} placed ${counted(placed.length, "shape")} for ${spent} energy.`);
  return lines;
}

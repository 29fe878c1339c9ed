// What the next generation does to a board, and why it does that to one cell.

import { plural, t } from "@lingui/core/macro";
import { type Board, cellAt, copyBoard, eachChange, isRock, SPECIES } from "../life/board.ts";
import { countsOf, heirOf } from "../life/lifelike.ts";
import { type Cell, wrapCell } from "../life/shapes.ts";
import { type Rule, step } from "../life/step.ts";
import { list, number } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import { anyOf } from "../words/rulestrings.ts";

export interface Fate {
  /** The cell's state in the next generation. */
  next: number;
  verdict: string;
  reason: string;
}

/** The cells that will change, listed under the state that they change to. */
export function comingChanges(board: Board, rule: Rule) {
  const next = copyBoard(board);
  step(next, rule);
  const changes: Cell[][] = [[], [], [], [], []];
  eachChange(copyBoard(board).cells, next.cells, board.height, (x, y, state) => {
    changes[state].push([x, y]);
  });
  return changes;
}

export function summary(board: Board, [dying, ...coming]: Cell[][]) {
  const gained = coming.flat();
  const eaten = gained.filter((cell) => cellAt(board, ...cell)).length;
  const [births, changes, deaths] = [gained.length - eaten, eaten, dying.length].map(number);
  return eaten
    ? t`${births} will be born (dots), ${changes} will change species and ${deaths} will die (hollow). Point at a cell to see why.`
    : t`${births} will be born (dots) and ${deaths} will die (hollow). Point at a cell to see why.`;
}

export function neighboursOf([x, y]: Cell) {
  return [0, 1, 2, 3, 5, 6, 7, 8].map((at): Cell => [x + (at % 3) - 1, y + Math.floor(at / 3) - 1]);
}

export function fateOf(board: Board, rule: Rule, cell: Cell): Fate {
  if (isRock(board, cell)) return born(0, t`It is rock, on which nothing lives.`);
  const [own, ...around] = [cell, ...neighboursOf(cell)].map((at) =>
    cellAt(board, ...wrapCell(at, board)),
  );
  const live = around.filter(Boolean);
  const [births, survivals] = countsOf(board.rulestring);
  if (rule === "quadlife") {
    return own ? survival(own, live.length, survivals) : mixedBirth(live, births);
  }
  if (!own) return birth(live, rule, births);
  const next = own === 1 ? 4 : own - 1;
  if (rule === "predator" && births.includes(count(live, next))) {
    const [predator, prey] = [next, own].map(speciesName);
    const company = neighbours(count(live, next), next);
    const reason = t`It has exactly ${company}, and ${predator} eats ${prey}.`;
    return { next, verdict: t`Becomes ${predator}`, reason };
  }
  const fate = survival(own, count(live, own), survivals, own);
  if (count(live, own) < live.length) fate.reason += ` ${t`Other species do not count.`}`;
  return fate;
}

/** With no `species`, neighbours of any count. */
function survival(own: number, amount: number, survivals: number[], species?: number): Fate {
  const [company, needed] = [neighbours(amount, species), anyOf(survivals)];
  if (!needed) return { next: 0, verdict: t`Dies`, reason: t`No cell survives.` };
  const reason = t`It has ${company}, and needs ${needed}.`;
  if (survivals.includes(amount)) return { next: own, verdict: t`Survives`, reason };
  if (amount < Math.min(...survivals)) return { next: 0, verdict: t`Dies of loneliness`, reason };
  const verdict = amount > Math.max(...survivals) ? t`Dies of crowding` : t`Dies`;
  return { next: 0, verdict, reason };
}

function birth(live: number[], rule: Rule, births: number[]) {
  const claims = SPECIES.filter((species) => births.includes(count(live, species)));
  const present = claims.length ? claims : SPECIES.filter((species) => live.includes(species));
  const company = list(present.map((each) => neighbours(count(live, each), each))) || neighbours(0);
  const [first, needed] = [speciesName(claims[0]), anyOf(births)];
  if (!needed) return born(0, t`No cell is born.`);
  if (!first) return born(0, t`It has ${company}. A birth takes exactly ${needed} of one species.`);
  if (claims.length === 1) return born(claims[0], t`It has exactly ${company}.`);
  return rule === "classic"
    ? born(claims[0], t`It has exactly ${company}, and the classic rule puts ${first} first.`)
    : born(0, t`It has exactly ${company}, and a tie goes to nobody.`);
}

function mixedBirth(live: number[], births: number[]) {
  const [company, needed] = [neighbours(live.length), anyOf(births)];
  if (!needed) return born(0, t`No cell is born.`);
  if (!births.includes(live.length)) {
    return born(0, t`It has ${company}. A birth takes exactly ${needed}.`);
  }
  const counts = SPECIES.map((species) => count(live, species));
  const heir = heirOf(counts) + 1;
  const [amount, name] = [counts[heir - 1], speciesName(heir)];
  if (amount < Math.max(...counts)) {
    return born(heir, t`It has exactly ${company}. Three species tie, so it takes the fourth.`);
  }
  return counts.lastIndexOf(amount) === heir - 1
    ? born(heir, t`It has exactly ${company}, and ${name} has the most: ${amount}.`)
    : born(heir, t`It has exactly ${company}. Of the species that tie, ${name} comes first.`);
}

function born(next: number, reason: string): Fate {
  const name = speciesName(next);
  return { next, verdict: next ? t`${name} is born` : t`Stays empty`, reason };
}

const count = (live: number[], species: number) => live.filter((each) => each === species).length;

function neighbours(amount: number, species = 0) {
  const name = speciesName(species);
  return species
    ? plural(amount, {
        0: `no ${name} neighbours`,
        one: `# ${name} neighbour`,
        other: `# ${name} neighbours`,
      })
    : plural(amount, {
        0: "no live neighbours",
        one: "# live neighbour",
        other: "# live neighbours",
      });
}

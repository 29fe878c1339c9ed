// What the next generation does to a board, and why it does that to one cell.

import { plural, t } from "@lingui/core/macro";
import { type Board, cellAt, copyBoard, eachChange, isRock, SPECIES } from "../life/board.ts";
import { type Cell, wrapCell } from "../life/shapes.ts";
import { type Rule, step } from "../life/step.ts";
import { list, number } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";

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
  if (rule === "quadlife") return own ? survival(own, live.length) : mixedBirth(live);
  if (!own) return birth(live, rule);
  const next = own === 1 ? 4 : own - 1;
  if (rule === "predator" && count(live, next) === 3) {
    const [predator, prey] = [next, own].map(speciesName);
    const reason = t`It has exactly 3 ${predator} neighbours, and ${predator} eats ${prey}.`;
    return { next, verdict: t`Becomes ${predator}`, reason };
  }
  const fate = survival(own, count(live, own), own);
  if (count(live, own) < live.length) fate.reason += ` ${t`Other species do not count.`}`;
  return fate;
}

/** With no `species`, neighbours of any count. */
function survival(own: number, amount: number, species?: number): Fate {
  const company = neighbours(amount, species);
  const reason = t`It has ${company}, and needs 2 or 3.`;
  if (amount === 2 || amount === 3) return { next: own, verdict: t`Survives`, reason };
  return { next: 0, verdict: amount < 2 ? t`Dies of loneliness` : t`Dies of crowding`, reason };
}

function birth(live: number[], rule: Rule) {
  const claims = SPECIES.filter((species) => count(live, species) === 3);
  const [first, second] = claims.map(speciesName);
  if (second && rule === "classic") {
    return born(
      claims[0],
      t`${first} and ${second} both have exactly 3 neighbours here, and the classic rule puts ${first} first.`,
    );
  }
  if (second)
    return born(
      0,
      t`${first} and ${second} both have exactly 3 neighbours here, and a tie goes to nobody.`,
    );
  if (first) return born(claims[0], t`It has exactly 3 ${first} neighbours.`);
  const present = SPECIES.filter((species) => live.includes(species));
  const company = list(present.map((each) => neighbours(count(live, each), each))) || neighbours(0);
  return born(0, t`It has ${company}. A birth takes exactly 3 of one species.`);
}

function mixedBirth(live: number[]) {
  const company = neighbours(live.length);
  if (live.length !== 3) return born(0, t`It has ${company}. A birth takes exactly 3.`);
  const most = live.find((species) => count(live, species) > 1);
  if (most) {
    const [amount, name] = [count(live, most), speciesName(most)];
    return born(most, t`It has exactly 3 live neighbours, and ${amount} are ${name}.`);
  }
  const [absent] = SPECIES.filter((species) => !live.includes(species));
  return born(absent, t`Its 3 live neighbours all differ, so it takes the fourth species.`);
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

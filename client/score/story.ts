// What happened in a match, in a few sentences that its result and its history bear out.

import { plural, select, t } from "@lingui/core/macro";
import { SPECIES } from "../life/board.ts";
import type { ResultRow, Settings } from "../net/messages.d.ts";
import { clockAt, isolate, list, number, ordinal } from "../words/formats.ts";
import { shapesText, speciesName } from "../words/game.ts";
import { leaderOf, placeOf } from "./ranking.ts";
import { type Race, type Scored, scoresIn, scoringOf } from "./scoring.ts";

const SURGE_SAMPLES = 15;

/** How a match ended, for a room and a replay alike. */
export interface Outcome {
  settings: Scored & Pick<Settings, "tick_ms" | "team_size">;
  result: readonly ResultRow[];
  winners: readonly number[];
  /** The reader's row, if they played. */
  own: ResultRow | null;
}

/** At the end, by species. */
export const finalOf = (result: readonly ResultRow[], field: "score" | "ground" = "score") =>
  SPECIES.map((species) => result.find((row) => row.species === species)?.[field] ?? 0);

export function rowOf(result: readonly ResultRow[], player?: string | null) {
  return result.find((row) => player && row.player === player) ?? null;
}

/** Whoever held each of a species' seats at the end or, if nobody did, the last to leave it. */
export function holdersOf(result: readonly ResultRow[], species: number) {
  const rows = result.filter((row) => row.species === species);
  return rows.filter((row) => rows.find(({ seat }) => seat === row.seat) === row);
}

export function winnersText(winners: readonly number[]) {
  const [names, count] = [list(winners.map(speciesName)), winners.length];
  return plural(count, { one: `${names} wins`, other: `${names} share the win` });
}

/** Someone who gave their seat up has no place of their own, unless they were rated. */
export function placingText({ species, left, stood, ...row }: ResultRow, inTeams: boolean) {
  const [place, name] = [ordinal(row.place), speciesName(species)];
  if (!left) return inTeams ? t`Your team came ${place}` : t`You came ${place}`;
  return stood ? t`You left, and came ${place}` : t`You left, and ${name} came ${place}`;
}

/** What stands for a team where a lone player's name would. */
export function headcount(people: number, bots: number) {
  const counts = [
    people && plural(people, { one: "# player", other: "# players" }),
    bots && plural(bots, { one: "# bot", other: "# bots" }),
  ];
  return counts.filter(Boolean).join(", ") || t`Nobody`;
}

export function tellRace(history: Race, outcome: Outcome) {
  const [{ settings, own }, final] = [outcome, finalOf(outcome.result)];
  const [samples, { amount }] = [scoresIn(history), scoringOf(settings)];
  const area = settings.width * settings.height;
  const reader = own && !own.left ? own.species : 0;
  const when = (sample: number) => clockAt(sample * history.every, settings);
  const subject = (species: number) => ({
    who: species === reader && settings.team_size === 1 ? "you" : "other",
    name: species === reader ? t`Your team` : speciesName(species),
  });
  const [most, second] = final.toSorted((a, b) => b - a);
  const winner = final.indexOf(most) + 1;
  const lines: string[] = [];

  if (most > second) {
    const [{ who, name }, margin] = [subject(winner), amount(most - second)];
    const leaders: number[] = [];
    for (const sample of samples) leaders.push(leaderOf(sample, leaders.at(-1) ?? 0, area));
    const since = leaders.findLastIndex((leader) => leader !== winner) + 1;
    const time = when(since);
    lines.push(
      since < leaders.length
        ? select(who, {
            you: `You took the lead for good ${time} in, and won by ${margin}.`,
            other: `${name} took the lead for good ${time} in, and won by ${margin}.`,
          })
        : select(who, {
            you: `You edged ahead at the very end, and won by ${margin}.`,
            other: `${name} edged ahead at the very end, and won by ${margin}.`,
          }),
    );
    const changes = leaders.filter(
      (leader, at) => leaders[at - 1] && leader !== leaders[at - 1],
    ).length;
    if (changes > 1) lines.push(plural(changes, { other: "The lead changed hands # times." }));
    const deficits = samples.map((sample) => Math.max(...sample) - sample[winner - 1]);
    const worst = Math.max(...deficits);
    if (worst > 0.03 * area) {
      const [margin, time] = [amount(worst), when(deficits.indexOf(worst))];
      lines.push(
        select(who, {
          you: `You came back from ${margin} behind, ${time} in.`,
          other: `${name} came back from ${margin} behind, ${time} in.`,
        }),
      );
    }
  }

  const grower = reader || winner;
  const surges = samples
    .slice(SURGE_SAMPLES)
    .map((sample, at) => sample[grower - 1] - samples[at][grower - 1]);
  const surge = Math.max(0, ...surges);
  if (surge) {
    const [{ who, name }, margin, at] = [subject(grower), amount(surge), surges.indexOf(surge)];
    const [from, to] = [when(at), when(at + SURGE_SAMPLES)];
    lines.push(
      select(who, {
        you: `You grew fastest from ${from} to ${to}, by ${margin}.`,
        other: `${name} grew fastest from ${from} to ${to}, by ${margin}.`,
      }),
    );
  }
  return lines;
}

/** Who placed what: the reader and the bot in their seat or, for anyone else, the winning species. */
export function tellPlacements({ result, own }: Pick<Outcome, "result" | "own">) {
  if (!own) {
    const rows = result.filter(({ species }) => species === result[0].species);
    if (!rows.some((row) => row.placements)) return [];
    return [t`${{ name: speciesName(rows[0].species) }} placed ${{ shapes: spending(rows) }}.`];
  }
  const lines = [
    own.placements ? t`You placed ${{ shapes: spending([own]) }}.` : t`You placed no shapes.`,
  ];
  const others = result.filter((row) => row.seat === own.seat && row !== own);
  const bot = others.find((row) => row.player === null && row.placements);
  if (!bot) return lines;
  const shapes = spending([bot]);
  const wasOwn = others.length === 1 && !own.left && own.held[0]?.[0] === 0;
  return [
    ...lines,
    wasOwn
      ? t`While you were away, a bot placed ${shapes}.`
      : t`A bot also played your seat, and placed ${shapes}.`,
  ];
}

/** A sentence for each player whom leaving has placed lower than their score would. */
export function tellDesertions({ result, own }: Pick<Outcome, "result" | "own">) {
  return result
    .filter((row) => row.place > placeOf(row.score, finalOf(result)))
    .map((row) => {
      const [name, place] = [isolate(row.name), ordinal(row.place)];
      return row === own
        ? t`You were gone at the end, so you place ${place}, where you stood on leaving.`
        : t`${name} was gone at the end, so they place ${place}, where they stood on leaving.`;
    });
}

export const totalOf = (rows: readonly ResultRow[], field: "placements" | "spent") =>
  rows.reduce((total, row) => total + row[field], 0);

function spending(rows: ResultRow[]) {
  const [shapes, energy] = [
    shapesText(totalOf(rows, "placements")),
    number(totalOf(rows, "spent")),
  ];
  return t`${shapes} for ${energy} energy`;
}

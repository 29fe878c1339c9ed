// How the match stands: the clock, who holds what, and the race so far.

import { plural, t } from "@lingui/core/macro";
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { fetchHistory } from "../net/api.ts";
import { Holders } from "../room/seats.tsx";
import { Graph, type Sample, samplesOf } from "../score/graph.tsx";
import { ranked, teamsOf } from "../score/ranking.ts";
import { Face, rivalOf } from "../score/rivals.tsx";
import { Standings } from "../score/standings.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { clock, clockAt, number, ordinal } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import { SwingFigure } from "./field.tsx";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";

const SAMPLES = 180;
/** A stretch of this many samples that the page never saw is fetched from the server. */
const LONGEST_GAP = 10;

export function Clock({ match }: { match: Match }) {
  const isClosing = match.isRunning && match.secondsLeft <= match.closingSeconds;
  return (
    <b class="figure" role="timer" aria-label={t`Time left`} data-closing={isClosing}>
      {clock(match.secondsLeft)}
    </b>
  );
}

/** What kind of match it is. Someone with no part in it is told whether it is rated for anyone. */
export function badgeOf(match: Match) {
  const { settings, status, seat, ownResult: own } = match;
  if (settings.origin)
    return t`Retry from ${{ time: clockAt(settings.origin.generation, settings) }}`;
  if (settings.mission) return t`Mission ${{ number: settings.mission.number }}`;
  if (status.cup) return t`Round ${{ round: status.cup.round }}/${{ rounds: status.cup.rounds }}`;
  if (settings.kind === "lesson") return t`Lesson`;
  if (settings.kind !== "public" || seat.isSeating) return "";
  const isSeated = seat.species && !status.result;
  return (own ? own.rating !== null : isSeated ? match.isAtStake : status.rated)
    ? t`Rated`
    : t`Unrated`;
}

export function Leaders({ play, compact }: { play: Play; compact?: boolean }) {
  const { match, swing } = play;
  const { seat, status, scoring } = match;
  const leave = () =>
    match.isRunning && match.isAtStake ? (match.dialog.value = "leave") : seat.leave();
  function mark(species: number) {
    if (swing.value?.species === species) return <SwingFigure of={swing.value} match={match} />;
    const count = number(match.counts.cells[species - 1]);
    if (!compact) return <small class="quiet">{t`${count} alive`}</small>;
    const { held, level } = status.seats[species - 1];
    const rival = !match.hasTeams && !held && rivalOf(level);
    return rival && <Face of={rival} />;
  }
  return (
    <Standings
      label={scoring.standings()}
      scores={match.counts.scores}
      ground={match.counts.ground}
      inPlay={teamsOf(match.settings)}
      scoring={scoring}
      own={seat.species}
      compact={compact}
      mark={mark}
    >
      {(species) => <Holders room={match} species={species} leave={leave} />}
    </Standings>
  );
}

/** For a screen reader. */
export function standingsSpeech({
  counts,
  settings,
  seat,
  scoring,
  scene,
  hasTeams,
  secondsLeft,
  energy,
}: Match) {
  const lines = ranked(counts.scores, teamsOf(settings)).map((species) => {
    const [name, share] = [speciesName(species), scoring.figure(counts.scores[species - 1])];
    if (species !== seat.species) return `${name} ${share}.`;
    return hasTeams ? t`${name}, your team, ${share}.` : t`${name}, you, ${share}.`;
  });
  const count = scene.board.hills?.filter(({ holder }) => holder === seat.species).length;
  if (seat.species && count !== undefined)
    lines.push(plural(count, { one: "You hold # hill.", other: "You hold # hills." }));
  lines.push(t`${{ time: clock(secondsLeft) }} left.`);
  if (seat.species) lines.push(t`${{ energy: Math.floor(energy) }} energy.`);
  return lines.join(" ");
}

export function Race({ match }: { match: Match }) {
  const samples = useSignal<Sample[]>([]);
  const { generations } = match.settings;

  async function backfill() {
    const history = await fetchHistory(match.id).catch(() => null);
    const known = history ? samplesOf(history) : [];
    const end = known.at(-1)?.generation ?? -1;
    // A rematch may have begun meanwhile.
    if (match.isRunning)
      samples.value = [...known, ...samples.value.filter(({ generation }) => generation > end)];
  }

  useSignalEffect(() => {
    const [{ scores: counts }, { generation }] = [match.counts, match.feed.mirror];
    if (!match.isRunning) return void (samples.value = []);
    const every = Math.ceil(match.settings.generations / SAMPLES);
    const last = samples.peek().at(-1);
    const gap = generation - (last?.generation ?? -every);
    if (gap < every) return;
    samples.value = [...samples.peek(), { generation, counts }];
    if (last ? gap > every * LONGEST_GAP : generation >= every) backfill();
  });
  return (
    <Graph class="race" label={match.scoring.graph()} samples={samples.value} end={generations} />
  );
}

/** Says what leaving a rated match would do. A tie counts against whoever leaves. */
export function Leave({ match, onClose }: { match: Match; onClose(): void }) {
  const place = useComputed(() => {
    const { scores } = match.counts;
    return ordinal(scores.filter((score) => score >= scores[match.seat.species - 1]).length);
  }).value;
  useSignalEffect(() => void ((match.isRunning && match.isAtStake) || onClose()));
  return (
    <Confirm
      title={t`Leave this rated match?`}
      yes={t`Leave the match`}
      no={t`Keep playing`}
      action={() => match.seat.leave()}
      onClose={onClose}
    >
      <p>
        {t`It still counts for your rating, and a bot plays on for you. Unless you are back by the end, you place no higher than you stand now, which is ${place}. Someone else may take your seat.`}
      </p>
    </Confirm>
  );
}

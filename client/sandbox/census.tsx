// How many of each species are alive, now and lately.

import { t } from "@lingui/core/macro";
import { effect, signal } from "@preact/signals";
import { SPECIES } from "../life/board.ts";
import { Holders } from "../room/seats.tsx";
import { Graph, type Sample } from "../score/graph.tsx";
import { Standings } from "../score/standings.tsx";
import { number } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import type { Sandbox } from "./sandbox.ts";

const GENERATIONS_KEPT = 400;
/** While the board runs. The graph is dear to draw, and changes little. */
const REDRAW_MS = 200;

const samples = signal<Sample[]>([]);

export function keepSamples(room: Sandbox) {
  let [all, shownAt] = [samples.peek(), 0];
  effect(() => {
    const [counts, { generation }] = [room.counts.cells, room.feed.mirror];
    const isRecent = (old: Sample) =>
      old.generation < generation && old.generation >= generation - GENERATIONS_KEPT;
    if (room.feed.mirror.board) all = [...all.filter(isRecent), { generation, counts }];
    if (room.isRunning && Date.now() - shownAt < REDRAW_MS) return;
    [samples.value, shownAt] = [all, Date.now()];
  });
}

export function Census({ room, compact }: { room: Sandbox; compact?: boolean }) {
  return (
    <Standings
      label={compact ? t`Cells alive` : t`Species`}
      scores={room.counts.cells}
      inPlay={SPECIES}
      own={room.seat.species}
      compact={compact}
    >
      {(species) => <Holders room={room} species={species} />}
    </Standings>
  );
}

export function Population({ room }: { room: Sandbox }) {
  return (
    <section class="population card">
      <h2 class="row">
        <span class="grow">{t`Population`}</span> <Total room={room} />
      </h2>
      {samples.value.length > 1 && samples.value.some(({ counts }) => counts.some(Boolean)) ? (
        <Graph
          label={t`Each species' population over recent generations`}
          samples={samples.value}
        />
      ) : (
        <small class="graph quiet">{t`A graph grows here as the board runs.`}</small>
      )}
    </section>
  );
}

const Total = ({ room }: { room: Sandbox }) => (
  <b class="figure">{number(room.population.value)}</b>
);

export function Generation({ room }: { room: Sandbox }) {
  return (
    <p class="generation">
      <small class="quiet">{t`Generation`}</small>{" "}
      <b class="figure">{number(room.scene.generation)}</b>
    </p>
  );
}

export function censusSpeech({ counts, seat }: Sandbox) {
  const lines = SPECIES.toSorted((a, b) => counts.cells[b - 1] - counts.cells[a - 1]).map(
    (species) => {
      const [name, count] = [speciesName(species), number(counts.cells[species - 1])];
      return species === seat.species
        ? t`${name}, you, ${count} alive.`
        : t`${name} ${count} alive.`;
    },
  );
  return lines.join(" ");
}

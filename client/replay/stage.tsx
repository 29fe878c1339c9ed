// The parts of a replay's page that follow its board.

import { plural, t } from "@lingui/core/macro";
import { useMemo } from "preact/hooks";
import { Board, Layer } from "../board/board.tsx";
import { drawHomes, type Painter } from "../board/painter.ts";
import { Ripple } from "../board/pins.tsx";
import { LOOKING } from "../board/tools.ts";
import { census } from "../life/board.ts";
import { scoresOf } from "../life/terrain.ts";
import { energyText } from "../score/highlights.tsx";
import { teamsOf } from "../score/ranking.ts";
import { Players } from "../score/result.tsx";
import { hillsText, scoringOf } from "../score/scoring.ts";
import { Standings } from "../score/standings.tsx";
import { clockAt, signed } from "../words/formats.ts";
import type { Watching } from "./watching.ts";

const RIPPLE_MS = 1000;

export function Stage({ of }: { of: Watching }) {
  const { scene, view, playhead, replay } = of;
  const layers = useMemo(
    () => ({
      homes: (painter: Painter) => drawHomes(painter, replay.homes),
      shape: (painter: Painter) =>
        painter.cells(of.shape.value?.cells ?? [], {
          fill: painter.palette.ink,
          outline: painter.palette.empty,
        }),
    }),
    [of, replay],
  );
  return (
    <Board
      class="replay-board"
      scene={scene}
      view={view}
      tool={LOOKING}
      running={playhead.isPlaying.value}
      label={t`The board. Arrow keys pan it.`}
    >
      <Layer under draw={layers.homes} />
      <Layer draw={layers.shape} />
      <Ripples of={of} />
      <Remark of={of} />
    </Board>
  );
}

/** One for each shape that has just been placed. */
function Ripples({ of: { scene, playhead, playback, replay } }: { of: Watching }) {
  const { generation } = scene.value;
  const span = playhead.isPlaying.value
    ? (RIPPLE_MS * playhead.speed.value) / replay.settings.tick_ms
    : 1;
  const recent = Array.from({ length: Math.ceil(span) }, (_, ago) =>
    playback.placedAt(generation - ago),
  );
  return recent
    .flat()
    .reverse()
    .map((each) => (
      <Ripple
        key={each}
        at={each.cells[each.cells.length >> 1]}
        species={each.species}
        text={signed(-each.cost)}
      />
    ));
}

function Remark({ of }: { of: Watching }) {
  const words = remarkOn(of);
  return (
    <div class="replay-remark" role="status">
      {words && <p class="toast">{words}</p>}
    </div>
  );
}

function remarkOn({ scene, playhead, playback, shape, review, replay }: Watching) {
  const { generation } = scene.value;
  if (playhead.generation.value > playback.prepared) return t`Catching up…`;
  if (shape.value) {
    const [gain, cost] = [
      scoringOf(replay.settings).gain(shape.value.gain),
      energyText(shape.value.cost),
    ];
    return t`The outlined shape: ${gain} for ${cost}.`;
  }
  const spell =
    !playhead.isPlaying.value && review.value?.full.find(({ start }) => start === generation);
  if (!spell) return "";
  const [time, energy] = [clockAt(spell.end, replay.settings), energyText(spell.lost)];
  return t`Energy is full from here to ${time}, which loses ${energy}.`;
}

export function Scores({
  of: { scene, replay, outcome },
  compact,
}: {
  of: Watching;
  compact?: boolean;
}) {
  const [{ board }, scoring] = [scene.value, scoringOf(replay.settings)];
  const [population, ground] = [board.cells, board.ground].map(census);
  const card = (species: number) => (
    <>
      <Players of={outcome} species={species} />
      <small class="quiet">
        {plural(population[species - 1], { one: "# cell alive", other: "# cells alive" })}
      </small>
    </>
  );
  return (
    <>
      <Standings
        label={scoring.standings()}
        scores={scoresOf(board, ground)}
        ground={ground}
        inPlay={teamsOf(replay)}
        scoring={scoring}
        own={outcome.own?.species}
        compact={compact}
      >
        {card}
      </Standings>
      {scoring.hasHills && !compact && <small class="quiet">{hillsText()}</small>}
    </>
  );
}

// A shape and a better move, played side by side from the same moment.

import { t } from "@lingui/core/macro";
import { computed, type ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Board, Layer } from "../board/board.tsx";
import { closeIn } from "../board/camera.ts";
import type { Painter } from "../board/painter.ts";
import { Playhead } from "../board/playhead.ts";
import { View } from "../board/view.ts";
import { cellsWhere, copyBoard, type Board as Life } from "../life/board.ts";
import { type Rule, step } from "../life/step.ts";
import { payAgain, scoresOf } from "../life/terrain.ts";
import type { BetterMove, ReviewedPlacement } from "../net/messages.d.ts";
import { energyText } from "../score/highlights.tsx";
import { scoringOf } from "../score/scoring.ts";
import { isCalm } from "../storage/settings.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { clockAt } from "../words/formats.ts";
import { worded } from "../words/refusals.ts";
import { place } from "./playback.ts";
import { Retry } from "./retry.tsx";
import { sideFor, type Watching } from "./watching.ts";

const GENERATION_MS = 40;
/** The moves are shown as they landed for this long, before they play. */
const OPENING_MS = 900;

export function Comparison({ of }: { of: Watching }) {
  const shape = of.compared.value;
  if (!shape) return null;
  const time = clockAt(shape.generation, of.replay.settings);
  return (
    <Dialog
      class="comparison"
      title={t`A better move at ${time}`}
      onClose={() => (of.compared.value = null)}
    >
      {of.scene.value.generation === shape.generation && <Sides of={of} shape={shape} />}
    </Dialog>
  );
}

function Sides({ of, shape }: { of: Watching; shape: ReviewedPlacement }) {
  const better = shape.better as BetterMove;
  const { playhead, sides } = useMemo(() => setUp(of, shape, better), [of, shape, better]);
  const { toggle } = useShortcuts(playhead.actions);
  useEffect(() => {
    if (!isCalm.value) playhead.play(OPENING_MS);
    return () => playhead.pause();
  }, [playhead]);

  const [generation, { length }] = [playhead.generation.value, playhead];
  const gainText = scoringOf(of.replay.settings).gain;
  const isOwn = of.outcome.result[of.row.value] === of.outcome.own;
  const titles = [
    isOwn ? t`Your move` : t`The move played`,
    t`Better: ${{ stamp: worded(better.name) }}`,
  ];
  return (
    <div class="comparison-body" data-species={of.replay.placements[shape.index].species}>
      {sides.map(({ move, scene, view, draw }, at) => (
        <figure key={move} class="stack">
          <Board scene={scene} view={view} look="cells" running={playhead.isPlaying.value}>
            <Layer under={generation > 0} draw={draw} />
          </Board>
          <figcaption>
            <h3>{titles[at]}</h3>
            <b class="figure">{gainText(scene.value.gain)}</b>
            <small class="quiet">{t`${{ cost: energyText(move.cost) }}, ends at ${{ gain: gainText(move.gain) }}`}</small>
          </figcaption>
        </figure>
      ))}
      <div class="stack">
        <div class="row">
          <ActionButton action={toggle} show="icon" />
          <input
            class="grow"
            type="range"
            max={length}
            value={generation}
            aria-label={t`Generations after the move`}
            onInput={(event) => playhead.goTo(event.currentTarget.valueAsNumber)}
          />
          <small class="figure quiet">{t`${generation} of ${length}`}</small>
        </div>
        <small class="quiet">{t`Nobody places anything else on these boards. The stronger colour is ground that the move won, and red dots are ground that it cost.`}</small>
        <Retry of={of} />
      </div>
    </div>
  );
}

function setUp({ playback, replay }: Watching, shape: ReviewedPlacement, better: BetterMove) {
  const placement = replay.placements[shape.index];
  const [{ species }, { rule }] = [placement, replay.settings];
  const playhead = new Playhead(shape.horizon, GENERATION_MS);
  const neither = playback.without(placement);
  const unplayed = runFrom(neither, rule, playhead.generation);
  const groundOver = (board: Life, other: Life) =>
    cellsWhere(board, (word) => board.ground[species - 1][word] & ~other.ground[species - 1][word]);

  const sides = [shape, better].map((move) => {
    const run = runFrom(
      payAgain(place(copyBoard(neither), [{ species, cells: move.cells }])),
      rule,
      playhead.generation,
    );
    const scene = computed(() => {
      const [{ board }, other] = [run.value, unplayed.value.board];
      const gain = scoresOf(board)[species - 1] - scoresOf(other)[species - 1];
      return { board, gain, won: groundOver(board, other), lost: groundOver(other, board) };
    });
    const view = new View();
    view.move((camera) => closeIn(camera, move.area, sideFor([shape.area, better.area])));
    function draw(painter: Painter) {
      const { ink, bad, hue } = painter.palette;
      if (!playhead.generation.value) return painter.cells(move.cells, { outline: ink });
      painter.cells(scene.value.won, { fill: `${hue[species - 1]}78` });
      painter.cells(scene.value.lost, { fill: bad, dotted: true });
    }
    return { move, scene, view, draw };
  });
  return { playhead, sides };
}

/** A board at whichever generation is wanted. */
function runFrom(first: Life, rule: Rule, wanted: ReadonlySignal<number>) {
  let [board, generation] = [copyBoard(first), 0];
  return computed(() => {
    if (wanted.value < generation) [board, generation] = [copyBoard(first), 0];
    for (; generation < wanted.value; generation++) step(board, rule);
    return { board };
  });
}

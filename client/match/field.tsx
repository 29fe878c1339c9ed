// The match's board, with all that is drawn or pinned on it.

import { t } from "@lingui/core/macro";
import { useComputed, useSignal } from "@preact/signals";
import { useCallback, useEffect } from "preact/hooks";
import { Board, Layer } from "../board/board.tsx";
import { edgeTowards } from "../board/camera.ts";
import { drawHomes, type Painter } from "../board/painter.ts";
import { Cursor, Pin, Ripple } from "../board/pins.tsx";
import { drawShape } from "../board/terrain.tsx";
import { drawing, LOOKING, picking, stamping, type Tool } from "../board/tools.ts";
import { type LiveCell, SPECIES } from "../life/board.ts";
import { type Cell, centreOn, middleOf } from "../life/shapes.ts";
import { BOARD_LABEL } from "../room/announcer.ts";
import { isCalm } from "../storage/settings.ts";
import { Name, SpeciesMark } from "../ui/marks.tsx";
import { signed } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import { Targets } from "./campaign.ts";
import type { Forecast } from "./forecast.ts";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";
import type { Swing } from "./swings.ts";

type Props = { play: Play };

export function Field({ play }: Props) {
  const { match, aim } = play;
  const { species } = match.seat;

  const homes = useCallback(
    (painter: Painter) => drawHomes(painter, match.settings.homes),
    [match],
  );

  function drawReach(painter: Painter) {
    const reach = aim.reach.value;
    if (!reach) return;
    const { hue, ink } = painter.palette;
    painter.region(match.scene.board, reach, {
      fill: `${hue[species - 1]}24`,
      outline: ink,
      weight: 1.5,
    });
  }

  return (
    <Board
      scene={match.feed.scene}
      view={match.view}
      tool={toolOf(play)}
      label={BOARD_LABEL}
      running={match.isRunning}
    >
      {match.phase !== "finished" && <Layer under class="homes" draw={homes} />}
      <Layer under class="reach" draw={drawReach} />
      <Layer
        under
        class="forecast"
        draw={(painter) => drawForecast(painter, aim.forecaster.forecast.value, species)}
      />
      {match.settings.mission && <Targets room={match} />}
      <Layer class="overlay" draw={(painter) => drawHand(painter, play)} />
      {match.mayAim && <Cursor shape={match.tools.held.value ?? undefined} />}
      <HomeMarker play={play} />
      <Ripples match={match} />
      <SwingMark play={play} />
      <Teammates play={play} />
      <AimLabel play={play} />
    </Board>
  );
}

/** The lobby lies over the board, which is then only a picture. */
function toolOf({ match, team }: Play): Tool | undefined {
  const { view, tools, home } = match;
  if (match.phase === "lobby") return;
  if (!match.mayAim) return LOOKING;
  if (team.isPinging.value) return picking(team.ping);
  const tool = tools.held.value ? stamping(view, match.stampAt) : drawing(view, tools.sketching);
  return { ...tool, start: () => home && middleOf(home), secondary: team.ping };
}

/** What is on its way to the server, the sketch, and the tool at the aim. */
function drawHand(painter: Painter, { match, aim, team }: Play) {
  const { ink, bad, hue } = painter.palette;
  const own = hue[match.seat.species - 1];
  const [at, held] = [match.view.aim.value, match.tools.held.value];
  for (const { cells } of match.pending.value)
    painter.cells(cells, { fill: `${own}66`, outline: own });
  const { board } = match.feed.scene.peek() ?? match.scene;
  drawShape(painter, board, match.tools.sketch.value, { fill: own, outline: ink });
  if (at && match.mayAim && !team.isPinging.value) {
    drawShape(
      painter,
      board,
      centreOn(held ?? [[0, 0]], at),
      held ? { fill: ink } : { fill: `${own}66`, outline: ink },
    );
  }
  painter.cells(aim.shape.value?.beyond ?? [], { fill: bad });
}

/** A dot on each cell that would be won, the stronger the likelier, and a red one on each lost. */
function drawForecast(painter: Painter, forecast: Forecast | null, species: number) {
  if (!forecast || !species) return;
  const { area, odds } = forecast;
  const [sure, likely, possible, lost]: Cell[][] = [[], [], [], []];
  odds.forEach((chance, at) => {
    if (chance < 0.2 && chance > -0.45) return;
    const cells = chance > 0.7 ? sure : chance > 0.45 ? likely : chance > 0 ? possible : lost;
    cells.push([area.x + (at % area.width), area.y + Math.floor(at / area.width)]);
  });
  const { front, ink, bad } = painter.palette;
  painter.cells(sure, { fill: `${front[species - 1]}80` });
  painter.cells(sure, { fill: `${ink}d0`, dotted: true });
  painter.cells(likely, { fill: `${ink}90`, dotted: true });
  painter.cells(possible, { fill: `${ink}50`, dotted: true });
  painter.cells(lost, { fill: bad, dotted: true });
}

function AimLabel({ play: { aim } }: Props) {
  const [shape, words] = [aim.shape.value, aim.words];
  if (!shape || !words) return null;
  return (
    <Pin at={shape.anchor} beside class="aim" data-blocked={words.isBlocked}>
      <b>{words.figure}</b> <small>{words.note}</small>
    </Pin>
  );
}

/** It glows until the visitor has begun. A team's ground may all be the others' work. */
function HomeMarker({ play: { match } }: Props) {
  const hasBegun = useComputed(() =>
    match.hasTeams
      ? match.placed.value.at(-1)?.seed === match.settings.seed
      : match.counts.ground[match.seat.species - 1] > 0,
  );
  const { home } = match;
  if (!home || !match.mayAim || hasBegun.value) return null;
  return (
    <Pin
      at={[home.x + (home.width - 1) / 2, home.y + (home.height - 1) / 2]}
      covers={home}
      class="home-marker"
    >
      <b>{t`Your home`}</b>
    </Pin>
  );
}

/** A cell in the middle of what each species placed in one tick. */
export const arrivals = (edits: LiveCell[]) =>
  SPECIES.flatMap((species) => {
    const cells = edits.filter((cell) => cell[2] === species).map(([x, y]): Cell => [x, y]);
    return cells.length ? [{ species, at: cells[cells.length >> 1] }] : [];
  });

function Ripples({ match }: { match: Match }) {
  const rivals = useSignal<ReturnType<typeof arrivals>>([]);
  useEffect(
    () =>
      match.feed.scene.subscribe(() => {
        for (const each of arrivals(match.feed.mirror.edits.splice(0))) {
          if (each.species === match.seat.species || document.hidden) continue;
          rivals.value = [...rivals.value, each];
          setTimeout(() => (rivals.value = rivals.value.slice(1)), 1000);
        }
      }),
    [match],
  );
  const own = match.placed.value.at(-1);
  return (
    <>
      {rivals.value.map((each) => (
        <Ripple key={each} {...each} />
      ))}
      {own && match.isRunning && own.seed === match.settings.seed && (
        <Ripple key={own} at={own.at} species={match.seat.species} text={signed(-own.cost)} />
      )}
    </>
  );
}

export function SwingFigure({ of: { change }, match }: { of: Swing; match: Match }) {
  return (
    <span class="change figure" data-sign={Math.sign(change)}>
      {change > 0 && "+"}
      {match.scoring.figure(change)}
    </span>
  );
}

/** A swing's cells light up, and its figure stands by them. */
function SwingMark({ play: { match, swing: shown } }: Props) {
  const swing = shown.value;
  if (!swing) return null;
  const { species, change, cells, centre } = swing;
  const you = match.hasTeams ? t`Your team` : t`You`;
  const light = (painter: Painter) =>
    painter.cells(cells, {
      fill: change > 0 ? painter.palette.cell[species - 1] : painter.palette.bad,
    });
  return (
    <>
      {!isCalm.value && <Layer key={swing} under class="swing-cells" draw={light} />}
      <Pin at={centre} beside class="swing" aria-hidden="true">
        <SpeciesMark of={species} /> {species === match.seat.species ? you : speciesName(species)}{" "}
        <SwingFigure of={swing} match={match} />
      </Pin>
    </>
  );
}

/** A ping that is out of view shows at the edge, with an arrow. */
function Teammates({ play: { match, team } }: Props) {
  const camera = match.isRunning && team.spots.value.length > 0 && match.view.camera.value;
  if (!camera) return null;
  return (
    <>
      {team.spots.value.map((spot) => {
        const edge = spot.kind === "marks" ? edgeTowards(camera, spot.cell) : null;
        return (
          <Pin
            key={spot}
            at={edge?.cell ?? spot.cell}
            class="teammate"
            aria-hidden="true"
            data-kind={spot.kind}
            data-beyond={Boolean(edge)}
            style={{ "--bearing": `${edge?.bearing ?? 0}rad` }}
          >
            <Name
              of={
                spot.seat === match.seat.index
                  ? t`You`
                  : (match.status.players[spot.seat]?.name ?? "")
              }
            />
          </Pin>
        );
      })}
    </>
  );
}

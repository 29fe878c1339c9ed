// The board on which a puzzle is solved.

import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Board, Layer } from "../board/board.tsx";
import type { Painter } from "../board/painter.ts";
import { Cursor } from "../board/pins.tsx";
import { LOOKING } from "../board/tools.ts";
import { cellAt, copyBoard, copyPlanes, eachChange } from "../life/board.ts";
import { type Cell, wrapCell } from "../life/shapes.ts";
import { advance } from "../life/step.ts";
import { announce } from "../ui/toasts.tsx";
import { speciesName } from "../words/game.ts";
import { letterOf } from "./goal-words.ts";
import { Guides, Labels, lookOf } from "./guides.tsx";
import { boxOf, cellsOf, headingOf, type Piece } from "./pieces.ts";
import { PEN } from "./placing.ts";
import type { Solving } from "./solving.ts";
import { maskOf, type Task } from "./task.ts";
import { placingTool } from "./tool.ts";

export function Stage({ of }: { of: Solving }) {
  const { task, view, placing, keeper } = of;
  const { width, height } = task;
  const [tool, draw] = useMemo(
    () => [keeper.keep ? placingTool(of) : LOOKING, (painter: Painter) => drawMarks(painter, of)],
    [of],
  );
  const isOverPiece = useComputed(() => !!view.aim.value && placing.pieceAt(view.aim.value) >= 0);
  const isStart = useComputed(() => !of.generation).value;
  useEffect(() => {
    const parked = () =>
      view.isParked.value && view.aim.value && announce(describe(of, view.aim.value));
    return view.aim.subscribe(parked);
  }, [of]);
  const run = of.run.value;
  return (
    <Board
      class="desk-board"
      scene={of.scene}
      view={view}
      look={lookOf(task)}
      tool={isOverPiece.value ? { ...tool, cursor: "grab" } : tool}
      running={of.playhead.isPlaying.value}
      label={
        keeper.keep
          ? t`The board, ${width} by ${height}. Arrow keys move the cursor. Space places, or picks up and puts down. Enter runs.`
          : t`The board, ${width} by ${height}. Arrow keys pan it.`
      }
    >
      <RunGuides of={of} />
      <Labels run={run} inviting={keeper.keep && isStart && !run.answer.length} />
      <Layer draw={draw} />
      {isStart && <Cursor />}
    </Board>
  );
}

const RunGuides = ({ of }: { of: Solving }) => (
  <Guides run={of.run.value} generation={of.generation} />
);

function drawMarks(painter: Painter, solving: Solving) {
  const { task, placing, generation, keeper } = solving;
  const [{ ink }, hue] = [painter.palette, painter.palette.hue[task.species - 1]];
  const [aim, ghost] = [solving.view.aim.value, solving.ghost.value];
  const isPlaying = solving.playhead.isPlaying.value;
  if (solving.isPredicting.value && !isPlaying) drawFates(painter, solving);
  for (const { miss } of solving.outcome.value?.misses ?? []) {
    if (miss.generation === generation) drawRings(painter, miss.cells);
  }
  if (aim && !isPlaying) {
    const draws = keeper.keep && placing.tool.value === PEN && placing.area.has(aim);
    painter.cells([aim], { fill: draws ? `${hue}60` : undefined, outline: `${ink}90` });
  }
  if (generation) return;
  if (ghost) painter.cells(cellsOf(ghost), { fill: `${hue}60`, outline: `${ink}90` });
  for (const piece of [...placing.pieces, ...(ghost ? [ghost] : [])])
    drawHeading(painter, task, piece);
  if (keeper.keep && placing.chosen) {
    painter.box(boxOf(task, placing.chosen), { outline: ink, weight: 1 });
  }
}

/** A dot on each cell that is about to be born, and a cross on each that is about to die. */
function drawFates(painter: Painter, { task, scene }: Solving) {
  const next = copyBoard(scene.value.board);
  advance(next, task.rule);
  painter.free((context, pixel) => {
    Object.assign(context, {
      lineWidth: Math.max(pixel, 0.08),
      strokeStyle: painter.palette.empty,
    });
    eachChange(copyPlanes(scene.value.board.cells), next.cells, task.height, (x, y, species) => {
      if (!species)
        return context.stroke(new Path2D(`M${x + 0.3} ${y + 0.3}l.45 .45m0-.45l-.45 .45`));
      context.fillStyle = painter.palette.cell[species - 1];
      context.beginPath();
      context.arc(x + 0.5, y + 0.5, 0.18, 0, 2 * Math.PI);
      context.fill();
    });
  });
}

function drawRings(painter: Painter, cells: Cell[]) {
  painter.free((context, pixel) => {
    Object.assign(context, { lineWidth: 2.5 * pixel, strokeStyle: painter.palette.bad });
    for (const [x, y] of cells) {
      context.beginPath();
      context.arc(x + 0.5, y + 0.5, Math.max(0.62, 6 * pixel), 0, 2 * Math.PI);
      context.stroke();
    }
  });
}

/** An arrow on a piece that travels. */
function drawHeading(painter: Painter, task: Task, piece: Piece) {
  const [heading, { x, y, width, height }] = [headingOf(piece.shape), boxOf(task, piece)];
  if (!heading) return;
  const [right, down] = heading;
  painter.free((context, pixel) => {
    const [length, barb] = [Math.max(1.5, 20 * pixel), 6 * pixel];
    context.translate(
      ...wrapCell([x + (width * (1 + right)) / 2, y + (height * (1 + down)) / 2], task),
    );
    context.rotate(Math.atan2(down, right));
    Object.assign(context, { lineWidth: 2 * pixel, strokeStyle: painter.palette.ink });
    context.stroke(
      new Path2D(`M${barb} 0h${length}m${-barb} ${-barb}l${barb} ${barb}l${-barb} ${barb}`),
    );
  });
}

function describe({ task, placing, scene }: Solving, cell: Cell) {
  const [x, y] = wrapCell(cell, task);
  const [column, row, state] = [x + 1, y + 1, cellAt(scene.value.board, x, y)];
  const goal = task.goals.find(({ region }) => region && maskOf(task, [region]).has(cell));
  const sentences = [
    state
      ? t`Column ${column}, row ${row}: ${{ species: speciesName(state) }}.`
      : t`Column ${column}, row ${row}: empty.`,
    placing.area.has(cell) && t`It is in the lit area.`,
    goal && t`It is in box ${{ box: letterOf(task, goal) }}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

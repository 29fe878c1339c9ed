// The board, and all that is drawn or written over it.

import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { useCallback } from "preact/hooks";
import { Board, Layer } from "../board/board.tsx";
import type { Painter } from "../board/painter.ts";
import { Cursor } from "../board/pins.tsx";
import { drawShape } from "../board/terrain.tsx";
import type { LiveCell } from "../life/board.ts";
import { type Cell, centreOn, wrapCell } from "../life/shapes.ts";
import { BOARD_LABEL } from "../room/announcer.ts";
import { Stage } from "../room/frame.tsx";
import { groundChoice } from "../storage/settings.ts";
import { lazy } from "../ui/lazy.tsx";
import { Species } from "../ui/marks.tsx";
import { Trans } from "../words/trans.ts";
import { laid } from "./clip.ts";
import { Pointers } from "./pointers.tsx";
import type { Sandbox } from "./sandbox.ts";

const Prediction = lazy(async () => (await import("./prediction.tsx")).Prediction);

export function SandboxStage({ room }: { room: Sandbox }) {
  const drawHand = useCallback((painter: Painter) => paintHand(room, painter), [room]);
  const drawSelection = useCallback((painter: Painter) => paintSelection(room, painter), [room]);
  return (
    <Stage>
      <Board
        scene={room.feed.scene}
        view={room.view}
        tool={room.tool}
        look={groundChoice.value ? "bare" : "cells"}
        running={room.isRunning}
        label={BOARD_LABEL}
      >
        {room.isPredicting && <Prediction room={room} />}
        <Layer class="overlay" draw={drawHand} />
        <Layer class="selection" draw={drawSelection} />
        <Pointers />
        <Cursor shape={room.tools.held.value ?? undefined} />
      </Board>
      <Coordinates room={room} />
      <Welcome room={room} />
    </Stage>
  );
}

/** What a move would take away is dimmed. */
function paintSelection({ selection }: Sandbox, painter: Painter) {
  const [area, floating] = [selection.area.value, selection.floating.value];
  const { ink, empty, cell: colours } = painter.palette;
  const spots = (cells: LiveCell[]) => cells.map(([x, y]): Cell => [x, y]);
  if (area) painter.box(area, { fill: `${ink}1c`, outline: ink, dashed: true, weight: 1.5 });
  if (!floating) return;
  painter.cells(spots(floating.lifted), { fill: `${empty}bb` });
  const cells = laid(floating.clip, painter.camera.torus);
  for (const [at, fill] of colours.entries())
    painter.cells(spots(cells.filter(([, , species]) => species === at + 1)), { fill });
}

function Coordinates({ room }: { room: Sandbox }) {
  const aim = room.view.aim.value;
  if (!aim) return null;
  const [x, y] = wrapCell(aim, room.settings);
  return <small class="coordinates" aria-hidden="true">{`x ${x}, y ${y}`}</small>;
}

/** Pending edits, the sketch, and the tool under the pointer. */
function paintHand(
  { edits, tools, view, feed, species, canEdit, isSelecting }: Sandbox,
  painter: Painter,
) {
  const { ink, empty, cell: colours } = painter.palette;
  const erasing = { fill: `${empty}cc`, outline: `${ink}88` };
  const tint = (alpha: string) => ({ fill: colours[species - 1] + alpha, outline: ink });
  for (const { edit } of edits.pending.value) {
    const colour = colours[edit.species - 1];
    painter.cells(edit.cells, edit.erase ? erasing : { fill: `${colour}66`, outline: colour });
  }
  const board = feed.scene.peek()?.board;
  if (!board) return;
  if (species) drawShape(painter, board, tools.sketch.value, tint("aa"));
  const [aim, held] = [view.aim.value, tools.held.value];
  if (!aim || !canEdit || isSelecting) return;
  if (held) drawShape(painter, board, centreOn(held, aim), tint("cc"));
  else painter.cells([aim], tools.tool.value === "erase" ? erasing : tint("33"));
}

/** It stands across an empty board, until the visitor starts on it. */
function Welcome({ room }: { room: Sandbox }) {
  const isWanted = useComputed(() => {
    const { tools, view, edits } = room;
    const isAiming = tools.held.value ? view.aim.value : view.isParked.value;
    const isBegun =
      isAiming ||
      tools.sketch.value.length ||
      edits.pending.value.length ||
      room.selection.area.value;
    return room.isConnected && !room.seat.isSeating && !room.population.value && !isBegun;
  });
  if (!isWanted.value) return null;
  const stopped = room.hostKey
    ? t`Draw here or place a stamp, then press Start. Random fills the board.`
    : t`Draw here or place a stamp. Your cells come to life when the host starts.`;
  return (
    <div class="welcome">
      <h2>
        {room.canEdit ? (
          <Trans>
            You are <Species of={room.species} />
          </Trans>
        ) : (
          t`Nothing is alive yet`
        )}
      </h2>
      <p class="quiet">
        {!room.canEdit
          ? t`Cells appear here as the players draw them.`
          : room.isRunning
            ? t`Pick a stamp and place it here, or sketch a shape.`
            : stopped}
      </p>
    </div>
  );
}

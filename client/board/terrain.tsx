// How rock and hills look.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import { Flag } from "lucide";
import { useContext } from "preact/hooks";
import { type Board, type Hill, isRock } from "../life/board.ts";
import type { Cell } from "../life/shapes.ts";
import { Icon } from "../ui/icon.tsx";
import { SpeciesMark } from "../ui/marks.tsx";
import { number, signed } from "../words/formats.ts";
import type { Ink, Painter } from "./painter.ts";
import { Pin } from "./pins.tsx";
import { Stage } from "./stage.ts";

/** With fewer CSS pixels than this to a cell, flags would hide the board. */
const FLAG_SCALE = 1.7;

export function drawTerrain(painter: Painter, board: Board) {
  const { rock, rockEdge, ink, empty, hue } = painter.palette;
  const weight = Math.min(2.5, 0.4 + painter.camera.scale / devicePixelRatio / 2);
  for (const hill of board.hills ?? []) {
    const colour = hill.holder ? hue[hill.holder - 1] : painter.palette.hill;
    // A tint would change the colour of the ground that is being fought over.
    const fill = hill.holder ? undefined : `${colour}20`;
    // Contours, as on a walker's map.
    for (const share of [0.17, 0.34]) {
      const inset = share * Math.min(hill.width, hill.height);
      const [width, height] = [hill.width - 2 * inset, hill.height - 2 * inset];
      const contour = { x: hill.x + inset, y: hill.y + inset, width, height };
      painter.box(contour, { fill, outline: `${ink}58`, weight: 1 });
    }
    painter.box(hill, { fill, outline: hill.holder ? "#ffffff" : empty, weight: 2.4 * weight });
    painter.box(hill, { outline: colour, weight: 1.3 * weight });
  }
  if (board.rock)
    painter.region(board, board.rock, { fill: rock, outline: rockEdge, weight: 0.6 * weight });
}

/** A shape that is about to be placed. Those of its cells that would not land are marked so. */
export function drawShape(painter: Painter, board: Board, cells: readonly Cell[], ink: Ink) {
  const lost = cells.filter((cell) => isRock(board, cell));
  painter.cells(lost.length ? cells.filter((cell) => !isRock(board, cell)) : cells, ink);
  painter.cells(lost, { fill: painter.palette.bad });
}

type Scene = ReadonlySignal<{ board: Board } | null>;

/** On each hill, its holder and what it has paid them, or else what it offers. */
export function Flags({ scene, hills }: { scene: Scene; hills: readonly Hill[] }) {
  const scale = useContext(Stage).view.camera.value?.scale ?? 0;
  if (scale < FLAG_SCALE * devicePixelRatio) return null;
  return hills.map(({ x, y, width, holder }, at) => (
    <Pin
      key={`${x} ${y}`}
      at={[x + (width - 1) / 2, y - 0.5]}
      whole
      class="flag"
      data-species={holder}
      aria-hidden="true"
    >
      <Icon of={Flag} />
      {holder > 0 && <SpeciesMark of={holder} />}
      <Payment scene={scene} at={at} />
    </Pin>
  ));
}

/** Only its text changes from one generation to the next. */
function Payment({ scene, at }: { scene: Scene; at: number }) {
  const text = useComputed(() => {
    const hill = scene.value?.board.hills?.[at];
    return hill && (hill.holder ? number(hill.paid[hill.holder - 1]) : signed(hill.points));
  });
  return <b class="figure">{text}</b>;
}

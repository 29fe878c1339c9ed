// What a task marks on any board that shows it: the lit area, the goals' boxes, and their labels.

import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { useContext, useMemo } from "preact/hooks";
import { Layer } from "../board/board.tsx";
import type { Painter } from "../board/painter.ts";
import { Pin } from "../board/pins.tsx";
import { Stage } from "../board/stage.ts";
import type { Area } from "../life/shapes.ts";
import { theme } from "../storage/settings.ts";
import { letterOf } from "./goal-words.ts";
import type { Run } from "./run.ts";
import { maskOf, placedBy, type Task } from "./task.ts";

/** In CSS pixels, about what a label takes up. */
const [LABEL_HEIGHT, LETTER_WIDTH] = [20, 7.5];
/** An area of more regions than this is one ragged shape, and gets no label. */
const FEW_REGIONS = 2;

type Props = { run: Run; generation: number };

export const lookOf = ({ goals }: Task) =>
  goals.some(({ kind }) => kind === "ground") ? "ground" : "cells";

/** The solver's own cells stay outlined through the run. */
export function Guides({ run, generation }: Props) {
  const { task } = run;
  const isStart = generation === 0;
  const area = useMemo(() => {
    const { plane } = maskOf(task, task.area);
    return (painter: Painter) => {
      const [board, { empty, ink, hue }] = [run.at(0), painter.palette];
      // Strong ground is veiled, as a shadow would hardly show on it.
      const isGround = lookOf(task) === "ground";
      const shade = isGround ? `${empty}99` : theme.value === "dark" ? "#00000080" : "#10131f1a";
      const outline = isGround ? ink : hue[task.species - 1];
      const outside = plane.map((bits) => ~bits);
      if (isStart) painter.region(board, outside, { fill: shade });
      painter.region(
        board,
        plane,
        isStart ? { outline, fill: "#ffffff12" } : { outline: `${outline}80`, weight: 1 },
      );
    };
  }, [task, isStart]);

  function marks(painter: Painter) {
    const { ink, good, bad } = painter.palette;
    for (const { region, met, isForbidden } of goalBoxes(run, generation)) {
      const outline = met === null ? ink : met ? good : bad;
      const fill = `${isForbidden && met === null ? bad : outline}1c`;
      painter.box(region, { outline, fill, dashed: met === null });
    }
    painter.cells(placedBy(run.answer), { outline: isStart ? ink : `${ink}50` });
  }

  return (
    <>
      <Layer under draw={area} />
      <Layer draw={marks} />
    </>
  );
}

/** Each region that a goal has, with how its goals stand. */
function goalBoxes(run: Run, generation: number) {
  const { goals } = run.task;
  const letters = goals.map((goal) => letterOf(run.task, goal));
  return goals.flatMap(({ region }, index) => {
    const letter = letters[index];
    if (!region || letters.indexOf(letter) < index) return [];
    const sharing = [...goals.keys()].filter((n) => letters[n] === letter);
    const all = sharing.map((n) => run.isMet(n, generation));
    const met = all.includes(false) ? false : all.includes(null) ? null : true;
    return { region, letter, met, isForbidden: sharing.every((n) => goals[n].kind === "clear") };
  });
}

/** Each label stands clear of the boxes, the given cells and earlier labels, if it can. */
export function Labels({ run, inviting }: { run: Run; inviting?: boolean }) {
  const { task } = run;
  const { camera } = useContext(Stage).view;
  const pixel = useComputed(() => devicePixelRatio / (camera.value?.scale ?? 1)).value;
  const boxes = goalBoxes(run, 0);
  const taken = [
    ...boxes.map(({ region }) => region),
    ...task.cells.map(([x, y]) => ({ x, y, width: 1, height: 1 })),
  ];

  function label(region: Area, text: string, isWithin = false) {
    const [width, height] = [text.length * LETTER_WIDTH * pixel, LABEL_HEIGHT * pixel];
    const across = Math.min(region.width, task.width - region.x);
    const down = Math.min(region.height, task.height - region.y);
    if (isWithin && (width > across || height > down)) return null;
    const x = Math.max(0, Math.min(task.width - width, region.x + (across - width) / 2));
    const y = region.y + (down - height) / 2;
    const beside = [
      { x, y: region.y - height },
      { x, y: region.y + down },
      { x: region.x + across, y },
      { x: region.x - width, y },
    ];
    const spots = [...(isWithin ? [] : beside), { x, y }]
      .filter(
        ({ x, y }) => x >= 0 && y >= 0 && x <= task.width - width && y <= task.height - height,
      )
      .map((corner) => ({ ...corner, width, height }));
    const clear = spots.find((spot) => !taken.some((other) => overlap(spot, other)));
    const spot = clear ?? (isWithin ? null : spots[0]);
    if (!spot) return null;
    taken.push(spot);
    return (
      <Pin
        at={[spot.x + (width - 1) / 2, spot.y + (height - 1) / 2]}
        class="board-label"
        data-species={isWithin ? task.species : undefined}
      >
        {text}
      </Pin>
    );
  }

  const areas = inviting && task.area.length <= FEW_REGIONS ? task.area : [];
  return (
    <>
      {boxes.map(({ region, letter, isForbidden }) =>
        label(region, isForbidden ? t`Keep ${letter} clear` : t`Goal ${letter}`),
      )}
      {areas.map((region) => label(region, t`Place here`, true))}
    </>
  );
}

/** Boxes that only touch do not overlap, whatever the rounding. */
function overlap(a: Area, b: Area) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.min(across, down) > 0.001;
}

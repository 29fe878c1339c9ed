// "What next?" It loads when it is first switched on.

import { t } from "@lingui/core/macro";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import { Layer } from "../board/board.tsx";
import type { Painter } from "../board/painter.ts";
import { Pin } from "../board/pins.tsx";
import { comingChanges, fateOf, neighboursOf, summary } from "./fate.ts";
import type { Sandbox } from "./sandbox.ts";

/** A dot in each cell that will change, in the colour that it will take. */
export function Prediction({ room }: { room: Sandbox }) {
  const [{ scene }, { rule }] = [room, room.settings];
  const drawDots = useMemo(() => {
    const changes = comingChanges(scene.board, rule);
    return (painter: Painter) => {
      const colours = [painter.palette.empty, ...painter.palette.cell];
      for (const [next, cells] of changes.entries())
        painter.cells(cells, { fill: colours[next], dotted: true });
    };
  }, [scene, rule]);
  return (
    <>
      <Layer class="prediction" draw={drawDots} />
      <Reason room={room} />
    </>
  );
}

function Reason({ room }: { room: Sandbox }) {
  const at = room.edits.pending.value.length ? null : room.view.aim.value;
  const fate = at && fateOf(room.scene.board, room.settings.rule, at);
  const drawRing = useCallback(
    (painter: Painter) => {
      const { ink } = painter.palette;
      if (at) painter.cells(neighboursOf(at), { fill: `${ink}14`, outline: `${ink}55` });
    },
    [at],
  );
  useLayoutEffect(() => {
    room.aimSpeech = fate ? `${fate.verdict}. ${fate.reason}` : "";
    return () => void (room.aimSpeech = "");
  });
  return (
    <>
      <Layer class="neighbours" draw={drawRing} />
      {fate && (
        <Pin at={at} beside class="fate">
          <b>{fate.verdict}</b> <small>{fate.reason}</small>
        </Pin>
      )}
    </>
  );
}

export function Outlook({ room }: { room: Sandbox }) {
  const [scene, { rule }] = [!room.isRunning && room.scene, room.settings];
  const text = useMemo(
    () => scene && summary(scene.board, comingChanges(scene.board, rule)),
    [scene, rule],
  );
  return <small class="quiet">{text || t`This shows while the board is stopped.`}</small>;
}

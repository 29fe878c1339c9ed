// Where the others point, and what they have selected. The server keeps none of it, so each
// visitor says theirs again from time to time, and one who has gone quiet is dropped.

import { t } from "@lingui/core/macro";
import { effect, signal } from "@preact/signals";
import { Layer } from "../board/board.tsx";
import type { Painter } from "../board/painter.ts";
import { Pin } from "../board/pins.tsx";
import { wrapCell } from "../life/shapes.ts";
import type { Point, Pointer } from "../net/messages.d.ts";
import { Name } from "../ui/marks.tsx";
import type { Sandbox } from "./sandbox.ts";

const [SOONEST_MS, AGAIN_MS, QUIET_MS] = [100, 1500, 4000];

const others = signal<Pointer[]>([]);

export function sharePointers(room: Sandbox) {
  const expiries = new Map<string, ReturnType<typeof setTimeout>>();
  const without = (player: string) => others.value.filter((each) => each.player !== player);
  room.listen((message) => {
    if (message.type !== "pointer") return;
    const { player } = message;
    if (player === (room.seat.species ? room.seat.player : room.hostKey && "host")) return;
    others.value = [...without(player), message];
    clearTimeout(expiries.get(player));
    expiries.set(
      player,
      setTimeout(() => (others.value = without(player)), QUIET_MS),
    );
  });

  let [sentAt, wasShown] = [0, false];
  effect(() => {
    if (!room.isReady || !room.canEdit) return;
    const { seats, spectators } = room.status;
    const [aim, area] = [room.view.aim.value, room.selection.area.value];
    const isShown = Boolean(aim || area);
    const hasCompany = spectators + seats.filter(({ held, away }) => held && !away).length > 1;
    if (!hasCompany || !(isShown || wasShown)) return;
    const point: Point = {
      type: "point",
      at: aim && wrapCell(aim, room.settings),
      selection: area && [area.x, area.y, area.width, area.height],
      host_token: room.hostKey,
    };
    function send() {
      [sentAt, wasShown] = [Date.now(), isShown];
      if (!document.hidden) room.request(point);
      if (isShown) timer = setTimeout(send, AGAIN_MS);
    }
    let timer = setTimeout(send, Math.max(0, sentAt + SOONEST_MS - Date.now()));
    return () => clearTimeout(timer);
  });
}

function drawOthers(painter: Painter) {
  for (const { species, at, selection } of others.value) {
    const outline = painter.palette.cell[species - 1] ?? painter.palette.ink;
    if (at) painter.box({ x: at[0], y: at[1], width: 1, height: 1 }, { outline });
    if (!selection) continue;
    const [x, y, width, height] = selection;
    painter.box({ x, y, width, height }, { outline, dashed: true, weight: 1.5 });
  }
}

/** For the board. */
export function Pointers() {
  return (
    <>
      <Layer class="pointers" draw={drawOthers} />
      {others.value.map(({ player, name, species, at, selection }) => {
        const spot = at ?? selection;
        return (
          spot && (
            <Pin key={player} at={[spot[0], spot[1]]} beside class="pointer" data-species={species}>
              {name ? <Name of={name} /> : t`Host`}
            </Pin>
          )
        );
      })}
    </>
  );
}

// What a screen reader is told. The board changes many times a second, so most of it goes unsaid.

import { t } from "@lingui/core/macro";
import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { cellAt, isRock } from "../life/board.ts";
import { wrapCell } from "../life/shapes.ts";
import { useShortcuts } from "../ui/actions.tsx";
import { announce } from "../ui/toasts.tsx";
import { speciesName } from "../words/game.ts";
import type { Room } from "./room.ts";

/** The aim is read out once it has rested this long. */
const REST_MS = 700;

export const BOARD_LABEL = t`The board. Arrow keys aim, or pan if you are watching. Space places. I reads the standings.`;

export function phaseText({ condition, status, hostKey }: Room) {
  if (condition === "connecting") return t`Connecting`;
  if (condition === "silent") return t`No answer`;
  if (condition !== "open") return t`Offline`;
  if (status.paused) return t`Paused`;
  if (status.waiting) return t`Clock held`;
  return {
    stopped: hostKey ? t`Stopped` : t`Waiting for the host to start`,
    lobby: t`Lobby`,
    countdown: t`Get ready`,
    running: t`Running`,
    finished: t`Finished`,
  }[status.phase];
}

interface Speech {
  /** What follows the name of the phase. */
  phase?: string;
  /** For the key that asks. */
  standings(): string;
  /** What follows the aim's place. */
  aim?(): string;
}

/** A component that shows nothing. */
export function Announcer({ room, ...speech }: Speech & { room: Room }) {
  const latest = useRef(speech);
  latest.current = speech;
  useShortcuts({
    read: {
      label: t`Read out the standings`,
      keys: ["I"],
      run: () => announce(speech.standings()),
    },
  });

  const more = room.condition === "open" && speech.phase;
  const isSettled = !room.seat.isSeating || !room.isConnected;
  const phase = isSettled ? `${phaseText(room)}. ${more || ""}`.trim() : "";
  const said = useRef("");
  useEffect(() => {
    if (phase && phase !== said.current) announce((said.current = phase));
  }, [phase]);

  useSignalEffect(() => {
    const aim = room.view.isParked.value && room.view.aim.value;
    if (!aim) return;
    const timer = setTimeout(() => {
      const { board } = room.scene;
      const [x, y] = wrapCell(aim, board);
      const holder = speciesName(cellAt(board, x, y)) ?? (isRock(board, aim) ? t`rock` : t`empty`);
      announce(`${t`Column ${x}, row ${y}, ${holder}.`} ${latest.current.aim?.() ?? ""}`.trim());
    }, REST_MS);
    return () => clearTimeout(timer);
  });
  return null;
}

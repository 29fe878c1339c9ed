// For any room's page. The dialog loads when it is first opened.

import { t } from "@lingui/core/macro";
import { Lock, Pause, UserCog } from "lucide";
import type { Room } from "../room/room.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { absenceOf } from "./absence.ts";

const Seats = lazy(async () => (await import("./manage-seats.tsx")).Seats);

export function PartyDialogs({ room }: { room: Room }) {
  const [open, onClose] = [room.dialog.value, () => (room.dialog.value = "")];
  if (open === "seats") return <Seats room={room} onClose={onClose} />;
  if (open !== "end" || !room.isRunning) return null;
  const end = () => room.ask(room.order({ action: "end" }));
  return (
    <Confirm title={t`End the match now?`} yes={t`End it`} action={end} onClose={onClose}>
      <p>{t`The scores as they stand become its result.`}</p>
    </Confirm>
  );
}

export function PauseButton({ room }: { room: Room }) {
  if (!room.hostKey || !room.isRunning || room.status.paused) return null;
  async function pause() {
    await room.control({ action: "pause" });
    room.dialog.value = "";
  }
  return <Button icon={Pause} onClick={pause}>{t`Pause`}</Button>;
}

export function ManageSeats({ room }: { room: Room }) {
  if (!room.hostKey) return null;
  const { locked, players } = room.status;
  const count = players.filter((_, seat) => absenceOf(room, seat)).length;
  return (
    <Button icon={locked ? Lock : UserCog} onClick={() => (room.dialog.value = "seats")}>
      {locked ? t`Manage seats · locked` : t`Manage seats`}
      {count > 0 && <small class="quiet">{t`${count} idle or gone`}</small>}
    </Button>
  );
}

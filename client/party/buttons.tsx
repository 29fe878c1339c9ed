// For any room's page. The dialog loads when it is first opened.

import { t } from "@lingui/core/macro";
import { Lock, UserCog } from "lucide";
import type { Room } from "../room/room.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";

const Seats = lazy(async () => (await import("./manage-seats.tsx")).Seats);

export function PartyDialogs({ room }: { room: Room }) {
  return (
    room.dialog.value === "seats" && <Seats room={room} onClose={() => (room.dialog.value = "")} />
  );
}

export function ManageSeats({ room }: { room: Room }) {
  if (!room.hostKey) return null;
  const { locked } = room.status;
  return (
    <Button icon={locked ? Lock : UserCog} onClick={() => (room.dialog.value = "seats")}>
      {locked ? t`Manage seats · locked` : t`Manage seats`}
    </Button>
  );
}

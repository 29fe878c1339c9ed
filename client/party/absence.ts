import { t } from "@lingui/core/macro";
import type { Room } from "../room/room.ts";

/** Why the person in a seat is not playing, if they are not. */
export function absenceOf({ status, hasTeams }: Room, seat: number) {
  const { away, idle, species } = status.players[seat] ?? {};
  if (away || (!hasTeams && status.seats[species - 1]?.away)) return t`Gone`;
  return idle ? t`Idle` : "";
}

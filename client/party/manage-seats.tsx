// The host's say over who plays.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Pencil } from "lucide";
import { NameDialog, type RoomDialog } from "../room/dialogs.tsx";
import type { Room } from "../room/room.ts";
import { Holder } from "../score/rivals.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Species } from "../ui/marks.tsx";
import { isolate } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import { absenceOf } from "./absence.ts";
import "./party.css";

export function Seats({ room, onClose }: RoomDialog) {
  const { locked } = room.status;
  return (
    <Dialog title={t`Seats`} onClose={onClose}>
      <div class="row wraps">
        <p class="lock-terms" role="status">
          {locked
            ? t`Locked. Players keep their seats, and newcomers can only watch.`
            : t`Anyone with the link can take a free seat. Lock the seats before you show it on a stream.`}
        </p>
        <Button kind="primary" onClick={() => room.control({ action: locked ? "unlock" : "lock" })}>
          {locked ? t`Unlock the seats` : t`Lock the seats`}
        </Button>
      </div>
      <ul class="rows seat-list">
        {holdersOf(room).map(({ which, seat, index, species, isOwn, isHeld, ...holder }) => (
          <li key={JSON.stringify(which)}>
            <div>
              <span>{species ? <Species of={species} /> : t`Plays next`}</span>
              <span class="grow">
                {isOwn ? t`You` : holder.name ? <Holder of={holder} /> : t`Nobody`}{" "}
                <small class="problem">{absenceOf(room, index)}</small>
              </span>
              {isHeld && !isOwn && <RenameButton {...{ room, which }} name={holder.name} />}
              {isHeld && !isOwn && (
                <Button
                  label={t`Free the seat of ${seat}`}
                  onClick={() => room.control({ action: "free", ...which })}
                >
                  {t`Free the seat`}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

interface RenameProps {
  room: Room;
  which: { player: string } | { species: number };
  name: string;
  /** With none, it is only an icon. */
  children?: string;
}

export function RenameButton({ room, which, name, children }: RenameProps) {
  const isOpen = useSignal(false);
  const title = t`Rename ${{ name: isolate(name) }}`;
  return (
    <>
      <Button
        icon={Pencil}
        label={children ? undefined : title}
        aria-haspopup="dialog"
        onClick={() => (isOpen.value = true)}
      >
        {children}
      </Button>
      {isOpen.value && (
        <NameDialog
          {...{ title, name }}
          label={t`Shown in this room only. They cannot change it back.`}
          save={(given) => room.ask(room.order({ action: "rename", name: given, ...which }))}
          onClose={() => (isOpen.value = false)}
        />
      )}
    </>
  );
}

/** Where people share a species or move between seats, they are listed in place of the seats. */
function holdersOf({ settings, status, people, seat: own, hasTeams }: Room) {
  if (settings.party || hasTeams) {
    return people
      .toSorted((a, b) => a.species - b.species)
      .map(({ species, name, player }) => {
        const isOwn = own.hasPlace && player === own.player;
        const index = status.players.findIndex((each) => each.player === player);
        return {
          species,
          name,
          index,
          seat: isolate(name),
          which: { player },
          isOwn,
          isHeld: true,
        };
      });
  }
  return status.players.map(({ species }, index) => {
    const { name, held: isHeld, level } = status.seats[species - 1];
    const [seat, isOwn] = [speciesName(species), species === own.species];
    return {
      species,
      name,
      index,
      level: isHeld ? null : level,
      seat,
      which: { species },
      isOwn,
      isHeld,
    };
  });
}

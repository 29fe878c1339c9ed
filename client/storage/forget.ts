// Erases one player's things from the browser, when they ask. No answer from the server removes a key.

import { batch } from "@preact/signals";
import { answers } from "./answers.ts";
import { allDrafts, draft } from "./drafts.ts";
import { type Entry, eraseMatching } from "./entry.ts";
import { allDrawings, drawing } from "./maps.ts";
import { recentMatches } from "./matches.ts";
import {
  nameAsked,
  newRecoveryCode,
  otherPlayer,
  otherPlayers,
  type Player,
  played,
  player,
  pupil,
  savedName,
} from "./players.ts";
import { isPupils } from "./pupils.ts";
import { eraseSeats, hostedRooms, hostKey, hostKeyKeeper, tips } from "./rooms.ts";
import { receipts, tries } from "./tries.ts";

type Test = (owner?: string | null) => boolean;

/** The browser's settings stay, and so does all that may be another's, or that is not named here. */
export function eraseVisitor() {
  const id = player.value?.id ?? "";
  const others = otherPlayers().map((other) => other.id);
  batch(() => {
    eraseWork((owner) => (owner ? !others.includes(owner) && !isPupils(owner) : !others.length));
    // A host's key that names no player is the visitor's, or the server has it for its player.
    eraseHostKeys((keeper) => !others.includes(keeper ?? ""));
    eraseSeats();
    eraseMatching(/^/, "sessionStorage");
    for (const entry of [
      player,
      savedName,
      newRecoveryCode(id),
      nameAsked,
      played,
      tips,
      pupil(id),
    ])
      entry.erase();
  });
}

export function eraseOtherPlayer({ id, key }: Player) {
  batch(() => {
    eraseWork((owner) => owner === id);
    eraseHostKeys((keeper) => keeper === id);
    for (const entry of [otherPlayer(key), newRecoveryCode(id), pupil(id)]) entry.erase();
  });
}

function eraseWork(goes: Test) {
  function thin<T extends { player: string | null }>(list: Entry<T[]>) {
    list.value = list.value.filter((item) => !goes(item.player));
  }
  thin(answers);
  thin(tries);
  thin(receipts);
  recentMatches.value = recentMatches.value.filter(({ owner }) => !goes(owner));
  for (const { id, owner } of allDrafts()) if (goes(owner)) draft(id).erase();
  for (const { id, player } of allDrawings()) if (goes(player)) drawing(id).erase();
}

function eraseHostKeys(goes: Test) {
  for (const room of hostedRooms().filter((each) => goes(hostKeyKeeper(each).value))) {
    hostKey(room).erase();
    hostKeyKeeper(room).erase();
  }
}

// The pupil who is at this browser, if one is. They are not its player, and nothing that is kept
// here can read their work.

import { computed, signal } from "@preact/signals";
import type { PlacedCells, Sitting } from "../net/messages.d.ts";
import { list, record, text } from "./entry.ts";
import { ownItems, playerId } from "./players.ts";

/** Only a class's page and its puzzles ever have one, and they keep it in memory. */
export const sitting = signal<Sitting | null>(null);

/** A sitting on its way to this tab's next page. */
export const handover = record<{ sitting: Sitting; leftAt: number; pressedAt: number }>(
  "sitting",
  "sessionStorage",
);

/** Set when the server has refused a sitting's key, until the class's page has said so. */
export const turnedAway = text<"yes">("turned-away", "sessionStorage");

/** Who last sat down in any tab, and when they last did anything. */
export const sitter = record<{ pupil: string; activeAt: number }>("sitter");

export function noteActivity({ pupil }: Sitting) {
  sitter.value = { pupil, activeAt: Date.now() };
}

/** Gives a new sitting to the page that is opened next. */
export function handOver(given: Sitting) {
  noteActivity(given);
  handover.value = { sitting: given, leftAt: Date.now(), pressedAt: Date.now() };
}

const PUPIL = "pupil:";

/** Whose the tries that are made here are. */
export const solverId = computed(() =>
  sitting.value ? PUPIL + sitting.value.pupil : playerId.value,
);

export const isPupils = (owner?: string | null) => Boolean(owner?.startsWith(PUPIL));

/** The pupil's, or else the player's. */
export function ownWork<T extends { player: string | null }>(items: T[]) {
  return sitting.value ? items.filter(({ player }) => player === solverId.value) : ownItems(items);
}

/** What work carries so that it reaches its pupil after they have left. */
export interface Drop {
  key: string;
  madeAt: number;
}

export interface UnsentBoard {
  player: string | null;
  puzzle: string;
  answer: PlacedCells[];
  drop: Drop;
}

export const unsentBoards = list<UnsentBoard>("pupil-boards", ({ drop }) => drop, "boards");

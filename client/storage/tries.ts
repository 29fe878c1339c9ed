// Tries at puzzles that the server has yet to answer, and what became of those that it has.

import type { PlacedCells } from "../net/messages.d.ts";
import { list } from "./entry.ts";
import type { Drop } from "./pupils.ts";

export interface Try {
  id: string;
  /** The id of whoever made it, once they have one. */
  player: string | null;
  puzzle: string;
  title?: string;
  /** Of the puzzle, as it was tried. */
  revision?: number;
  /** A pupil's try has one. */
  drop?: Drop;
  /** Only a try from before pupils had codes names a class. */
  classId?: string | null;
  answer: PlacedCells[];
  solved: boolean;
  /** Nothing has held it up, so to be counted is no news. */
  fresh?: boolean;
  /** Why it no longer names its class. */
  classRefusal?: string;
  /** Its player's stand-in has had it, and it waits for the player. */
  held?: boolean;
}

/**
 * `unseen` counted for its player and not in their class. `late` missed a daily's day. `held` waits
 * for a player whom the server does not know. `dropped` made way for newer tries.
 */
export type Fate = "counted" | "unseen" | "late" | "held" | "refused" | "dropped";

/** It is kept until its player has been told. */
export type Receipt = Pick<Try, "id" | "player" | "puzzle" | "title"> & {
  fate: Fate;
  reason?: string;
};

export const tries = list<Try>("puzzle-attempts", ({ id }) => id, "attempts");
export const receipts = list<Receipt>("puzzle-receipts", ({ id }) => id, "receipts");

// A pupil's answer as it stands, on its way to the server. From there it reaches their teacher's
// wall, and any computer at which they go on.

import { fetchBoard, putBoard } from "../net/classes.ts";
import { type Code, isRefusal } from "../net/http.ts";
import type { PlacedCells, Sitting } from "../net/messages.d.ts";
import { type Drop, ownWork, solverId, unsentBoards } from "../storage/pupils.ts";

const EVERY_MS = 3000;
const AFTER_FAILURE_MS = 10_000;
/** A board counts as new for this long, so that a slow request cannot outdate the one after it. */
const FRESH_SECONDS = 10;
/** The server may be on the wrong data, so work waits this long for a pupil whom it does not know. */
const UNKNOWN_MS = 30 * 24 * 3600_000;
const FINAL: Code[] = ["bad_request", "too_large", "no_such_puzzle"];

let timer: ReturnType<typeof setTimeout> | undefined;
let sending = Promise.resolve();

export const hasWaitedOut = ({ madeAt }: Drop) => Date.now() - madeAt > UNKNOWN_MS;

export function keepBoard({ drop_key: key }: Sitting, puzzle: string, answer: PlacedCells[]) {
  const player = solverId.value;
  const others = unsentBoards.value.filter(
    (each) => each.player !== player || each.puzzle !== puzzle,
  );
  unsentBoards.value = [...others, { player, puzzle, answer, drop: { key, madeAt: Date.now() } }];
  timer ??= setTimeout(sendBoards, EVERY_MS);
}

/** Null if they have never changed its board. */
export async function loadBoard(pupil: Sitting, puzzle: string) {
  await sendBoards();
  const unsent = ownWork(unsentBoards.value).find((each) => each.puzzle === puzzle);
  return unsent?.answer ?? fetchBoard(pupil, puzzle);
}

/** Those of every pupil who has been here. It never rejects. */
export function sendBoards() {
  clearTimeout(timer);
  timer = undefined;
  sending = sending.then(sendEach).catch(() => {
    timer ??= setTimeout(sendBoards, AFTER_FAILURE_MS);
  });
  return sending;
}

async function sendEach() {
  for (const board of unsentBoards.value) {
    const { puzzle, answer, drop } = board;
    const age = Math.max(0, (Date.now() - drop.madeAt) / 1000 - FRESH_SECONDS);
    try {
      await putBoard(drop, puzzle, answer, age);
    } catch (error) {
      if (!isRefusal(error, "no_such_pupil", ...FINAL)) throw error;
      if (isRefusal(error, "no_such_pupil") && !hasWaitedOut(drop)) continue;
    }
    const sent = JSON.stringify(board);
    unsentBoards.value = unsentBoards.value.filter((each) => JSON.stringify(each) !== sent);
  }
}

// Tries at puzzles, on their way to the server. Each is saved in the browser first, and any page
// sends what is waiting. The server counts an id once, so a try may safely be sent twice.

import { batch, computed, effect, signal } from "@preact/signals";
import { postAttempt } from "../net/api.ts";
import { type Code, ignoring, isRefusal } from "../net/http.ts";
import type { Attempt } from "../net/messages.d.ts";
import { backoff } from "../net/retry.ts";
import {
  otherPlayers,
  ownItems,
  ownOtherPlayers,
  type Player,
  playerId,
} from "../storage/players.ts";
import { type Drop, ownWork, sitting, solverId, turnedAway } from "../storage/pupils.ts";
import { newSecret } from "../storage/secrets.ts";
import { type Fate, type Receipt, receipts, type Try, tries } from "../storage/tries.ts";
import { explain } from "../words/refusals.ts";
import { hasWaitedOut, sendBoards } from "./boards.ts";
import { asNewOrKnownPlayer, returnToEarlierPlayer } from "./player.ts";

/** Of tries, and of receipts. Past it, the oldest miss is dropped, or else the oldest of all. */
const MOST_KEPT = 1000;
/** After these refusals, the try can still count for its player. */
const NOT_IN_CLASS: Code[] = [
  "no_such_class",
  "no_such_pupil",
  "class_closed",
  "room_full",
  "bad_request",
];
/** After these, sending it again would be of no use. */
const FINAL: Code[] = [
  "no_such_puzzle",
  "damaged",
  "bad_request",
  "too_large",
  "no_energy",
  "out_of_reach",
];

/** The server's latest answer to one of the visitor's own tries, if this tab sent it. */
export const lastReply = signal<{ puzzle: string; attempt: Attempt } | null>(null);

const trouble = signal("");
let [busy, failures] = [false, 0];
let timer: ReturnType<typeof setTimeout>;

/** What is holding up the visitor's own tries, if anything is. */
export const holdUp = computed(() =>
  trouble.value && ownWork(tries.value).some(isDue) ? trouble.value : "",
);

export function startOutbox() {
  addEventListener("online", flush);
  document.addEventListener("visibilitychange", flush);
  playerId.subscribe(flush);
  addEventListener("online", sendBoards);
  sendBoards();
}

/** Gives its id. */
export function addTry(made: Pick<Try, "puzzle" | "title" | "revision" | "answer" | "solved">) {
  const id = newSecret();
  const earlier = tries.value;
  const drop = sitting.value ? { key: sitting.value.drop_key, madeAt: Date.now() } : undefined;
  tries.value = [...earlier, { ...made, id, player: solverId.value, drop, fresh: true }];
  if (earlier.length >= MOST_KEPT)
    settle(earlier.find(({ solved }) => !solved) ?? earlier[0], "dropped");
  flush();
  return id;
}

/** A try's progress, as a signal. Its fate stays, even once its receipt is dismissed. */
export function followTry(id: string) {
  const fate = signal<Fate | "sending" | "waiting">("sending");
  const stop = effect(() => {
    const receipt = receipts.value.find((each) => each.id === id);
    const isKept = tries.value.some((each) => each.id === id);
    fate.value = receipt?.fate ?? (!isKept ? "counted" : trouble.value ? "waiting" : "sending");
    if (receipt || !isKept) queueMicrotask(() => stop());
  });
  return fate;
}

export function dismiss(told: Receipt[]) {
  const isTold = ({ id, fate }: Receipt) =>
    told.some((each) => each.id === id && each.fate === fate);
  if (told.length) receipts.value = receipts.value.filter((each) => !isTold(each));
}

async function flush() {
  if (busy) return;
  busy = true;
  clearTimeout(timer);
  try {
    await drain();
    [failures, trouble.value] = [0, ""];
  } catch (error) {
    trouble.value = explain(error);
    if (tries.value.some(({ fresh }) => fresh))
      tries.value = tries.value.map(({ fresh, ...rest }) => rest);
    timer = setTimeout(flush, backoff(++failures, { firstMs: 1000, longestMs: 15_000 }));
  }
  busy = false;
}

async function drain() {
  const unknown = new Set<string | null>();
  const due = () => tries.value.find((each) => isDue(each) && !unknown.has(each.player));
  await returnToEarlierPlayer();
  for (let next = due(); next; next = due()) {
    try {
      await (next.drop ? dropOff(next, next.drop) : deliver(next));
    } catch (error) {
      if (isRefusal(error, "no_such_player") && !ownItems([next]).length) {
        unknown.add(next.player);
      } else if (next.drop && isRefusal(error, "no_such_pupil")) {
        if (hasWaitedOut(next.drop)) settle(next, "refused", explain(error));
        else unknown.add(next.player);
        if (next.player === solverId.value) [turnedAway.value, sitting.value] = ["yes", null];
      } else if (next.classId && isRefusal(error, ...NOT_IN_CLASS)) {
        update(next, { classId: null, classRefusal: explain(error) });
      } else if (isRefusal(error, ...FINAL)) {
        settle(next, "refused", explain(error));
      } else {
        throw error;
      }
    }
  }
}

function isDue({ held, player }: Try) {
  return !held || player === playerId.value;
}

/** Once its pupil has left, the answer tells nothing of their work. */
async function dropOff(waiting: Try, drop: Drop) {
  const pupil = waiting.player === solverId.value ? sitting.value : null;
  const attempt = await post(waiting, pupil ?? drop);
  settle(waiting, "counted");
  if (waiting.player === solverId.value) lastReply.value = { puzzle: waiting.puzzle, attempt };
}

/** Sends a try as its own player, who need not be the one that is playing here now. */
async function deliver(waiting: Try) {
  const other = otherPlayers().find(({ id }) => id === waiting.player);
  if (other) {
    const isOwn = ownOtherPlayers().some(({ id }) => id === other.id);
    const sending = send(waiting, other);
    if (await (isOwn ? sending.catch(ignoring("no_such_player")) : sending)) return;
  }
  const attempt = await asNewOrKnownPlayer((own) =>
    own.standsInFor?.includes(waiting.player ?? "") ? lend(waiting, own) : send(waiting, own),
  );
  if (attempt) lastReply.value = { puzzle: waiting.puzzle, attempt };
}

async function send(waiting: Try, sender: Player) {
  // If the reply is lost, nobody else who sits down here may be given the try.
  if (waiting.player !== sender.id) update(waiting, { player: sender.id });
  const attempt = await post(waiting, sender);
  const { classRefusal } = waiting;
  settle(
    waiting,
    attempt.counted === false ? "late" : classRefusal ? "unseen" : "counted",
    classRefusal,
  );
  return attempt;
}

/** The server may be on the wrong data. So the stand-in gets the try, and it also stays here. */
async function lend(waiting: Try, standIn: Player) {
  const attempt = await post({ ...waiting, classId: null }, standIn).catch(ignoring(...FINAL));
  addReceipt(waiting, "held");
  update(waiting, { held: true, fresh: false });
  return attempt;
}

function post({ id, puzzle, answer, classId = null, revision = 0 }: Try, sender: { key: string }) {
  return postAttempt(sender, puzzle, {
    attempt_id: id,
    placements: answer,
    class_id: classId,
    revision,
  });
}

function update({ id }: Try, change: Partial<Try>) {
  tries.value = tries.value.map((each) => (each.id === id ? { ...each, ...change } : each));
}

function settle(waiting: Try, fate: Fate, reason?: string) {
  batch(() => {
    if (fate !== "counted" || !waiting.fresh) addReceipt(waiting, fate, reason);
    tries.value = tries.value.filter(({ id }) => id !== waiting.id);
  });
}

/** It adds none if another tab has settled the try, or its player has been forgotten meanwhile. */
function addReceipt({ id, puzzle, title }: Try, fate: Fate, reason?: string) {
  const stored = tries.value.find((each) => each.id === id);
  if (!stored) return;
  const others = receipts.value.filter((each) => each.id !== id);
  receipts.value = [...others, { id, player: stored.player, puzzle, title, fate, reason }].slice(
    -MOST_KEPT,
  );
}

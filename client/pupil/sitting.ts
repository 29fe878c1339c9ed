// How long a pupil stays at a computer that others will use. A sitting passes from one of their
// class's pages to the next, and ends at anything that could mean that they have gone.

import { batch, computed, effect, signal } from "@preact/signals";
import { fetchClass } from "../net/classes.ts";
import { ignoring } from "../net/http.ts";
import type { Sitting } from "../net/messages.d.ts";
import { handover, noteActivity, sitter, sitting, turnedAway } from "../storage/pupils.ts";
import { sendBoards } from "../visitor/boards.ts";
import { asPlayerOrGuest } from "../visitor/player.ts";

/** With no key or press for so long, the page asks who is there. After the second, the sitting ends. */
export const [AWAY_MS, GONE_MS] = [3 * 60_000, 10 * 60_000];
/** The next page starts within this of the last one's end. A tab that is restored starts later. */
const GAP_MS = 2000;
const TICK_MS = 5000;

const now = signal(Date.now());
const idleMs = computed(() => now.value - (sitter.value?.activeAt ?? 0));

export const isAway = computed(() => sitting.value !== null && idleMs.value > AWAY_MS);

export function sit(given: Sitting) {
  batch(() => {
    noteActivity(given);
    sitting.value = given;
  });
}

/** In every tab. Work that is still unsent needs no sitting. */
export function leave() {
  batch(() => {
    if (sitter.value?.pupil === sitting.value?.pupil) sitter.erase();
    sitting.value = null;
  });
  sendBoards();
}

/** Call it before `start`, on each page that is part of this class. */
export function holdSitting(classId: string) {
  let pressedAt = 0;

  function notice(event: Event) {
    // Timers stand still while a device sleeps, so the first press after that must look first.
    now.value = Date.now();
    const { ctrlKey, altKey, metaKey } = event as KeyboardEvent;
    const isPress = event.type !== "pointermove" && !(ctrlKey || altKey || metaKey);
    if (isPress) pressedAt = now.value;
    if (sitting.value && !isAway.value && idleMs.value > TICK_MS) noteActivity(sitting.value);
  }

  take(classId);
  addEventListener("pagehide", () => {
    if (document.documentElement.hidden) return;
    handover.value = sitting.value && { sitting: sitting.value, leftAt: Date.now(), pressedAt };
    sendBoards();
  });
  // Some browsers keep a page for Back though it asks them not to, and its pupil may have gone.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    document.documentElement.hidden = true;
    location.reload();
  });
  for (const type of ["pointerdown", "pointermove", "click", "keydown"]) {
    addEventListener(type, notice, true);
  }
  setInterval(() => (now.value = Date.now()), TICK_MS);
  effect(() => {
    const isOver = sitter.value?.pupil !== sitting.value?.pupil || idleMs.value > GONE_MS;
    if (sitting.value && isOver) sitting.value = null;
  });
}

function take(classId: string) {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const left = handover.value;
  handover.erase();
  if (left?.sitting.class_id !== classId) return;
  // An address that was typed, or a bookmark, follows no press on the last page.
  const askedAt = arrival?.type === "navigate" ? left.pressedAt : left.leftAt;
  if (Date.now() - performance.now() - askedAt < GAP_MS) sitting.value = left.sitting;
}

/** The class as the pupil sees it, or else as the browser's player does. */
export async function loadClass(id: string) {
  const pupil = sitting.value;
  const page = pupil && (await fetchClass(pupil, id).catch(ignoring("no_such_pupil")));
  if (pupil && pupil.key === sitting.value?.key) {
    if (!page) {
      turnedAway.value = "yes";
      leave();
    } else if (page.name && page.name !== pupil.name) {
      sitting.value = { ...sitting.value, name: page.name };
    }
  }
  return page ?? asPlayerOrGuest((player) => fetchClass(player, id));
}

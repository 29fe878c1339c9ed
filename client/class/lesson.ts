// The class that this page is about.

import { pageId } from "../net/addresses.ts";
import type { ClassPage, PuzzleOutline, Tally } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { loadClass } from "../pupil/sitting.ts";
import { player } from "../storage/players.ts";
import { sitting } from "../storage/pupils.ts";
import { lastReply } from "../visitor/outbox.ts";

export const classId = pageId();

export const lesson = new Remote(() => loadClass(classId), {
  key: () => (sitting.value ?? player.value)?.key,
  after: () => lastReply.value,
  everyMs: 20_000,
});

/** For the parts of the page that show only once it has loaded. */
export const current = () => lesson.value as ClassPage;

export function totals(puzzles: PuzzleOutline[], work: Record<string, Tally>) {
  const tallies = puzzles.flatMap(({ id }) => work[id] ?? []);
  const sum = (figure: keyof Tally) => tallies.reduce((all, each) => all + Number(each[figure]), 0);
  return { solved: sum("solved"), stars: sum("stars"), tries: sum("tries") };
}

// What comes with the game is sent in English, and is put into the page's language as it arrives.

import { t } from "@lingui/core/macro";
import { day } from "../words/formats.ts";
import { worded } from "../words/refusals.ts";
import type { ClassPage, LibraryEntry, Puzzle, PuzzleOutline } from "./messages.d.ts";

const isOwn = ({ id }: PuzzleOutline) => id.startsWith("own-");

export function wordedOutline<T extends PuzzleOutline>(puzzle: T): T {
  const date = puzzle.id.match(/^daily-(.+)/)?.[1];
  if (date)
    return { ...puzzle, chapter: t`The daily`, title: t`The daily for ${{ day: day(date) }}` };
  if (isOwn(puzzle)) return { ...puzzle, chapter: t`Own` };
  return { ...puzzle, chapter: worded(puzzle.chapter), title: worded(puzzle.title) };
}

export function wordedPuzzle(puzzle: Puzzle): Puzzle {
  const stamps = puzzle.stamps.map((stamp) => ({ ...stamp, name: worded(stamp.name) }));
  const words = !isOwn(puzzle) && { text: worded(puzzle.text), hint: worded(puzzle.hint) };
  return { ...wordedOutline(puzzle), ...words, stamps };
}

export const wordedClass = (page: ClassPage): ClassPage => ({
  ...page,
  puzzles: page.puzzles.map(wordedOutline),
});

/** It is still found by its English name, by which hobbyists know it. */
export const wordedEntry = (entry: LibraryEntry): LibraryEntry => ({
  ...entry,
  name: worded(entry.name),
  group: worded(entry.group),
  description: worded(entry.description),
  aliases: [entry.name, ...(entry.aliases ?? [])],
});

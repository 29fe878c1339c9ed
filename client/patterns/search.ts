// Searching the library by name, by discoverer, and in the notation of Life's hobbyists.

import { t } from "@lingui/core/macro";
import type { LibraryEntry } from "../net/messages.d.ts";
import { number } from "../words/formats.ts";
import { cellsText, squaresText } from "../words/game.ts";

/** The visitor's own stamps have no `id`. */
export type Entry = Omit<LibraryEntry, "id"> & { id?: string };

/** A period or a speed, such as "p30", "period 30", "c/4" or "2c/7o". */
const NOTATION = /\b(?:p(?:eriod)?[\s-]*(\d+)|(\d*)c\s*\/?\s*(\d+)([od]?))\b/g;

export function behaviourOf({ cells, period = 1, shift, gain, lifespan, vanishes }: Entry) {
  const generation = number(lifespan ?? 0);
  const amount = shift && !gain ? squaresText(strideOf(shift)) : cellsText(gain ?? cells.length);
  if (lifespan) return vanishes ? t`vanishes at ${generation}` : t`settles at ${generation}`;
  if (gain) return t`gains ${amount} every ${period}`;
  if (shift) return t`moves ${amount} every ${period}`;
  return period > 1 ? t`period ${period}` : amount;
}

/** Whether the entry has every period, speed and word of the query. */
export function matches(entry: Entry, query: string) {
  const { name, aliases = [], group, description, discoverer } = entry;
  const asked = plain(query);
  // With their spaces and hyphens gone, so that "rpent" and "queenbee" are found.
  const names = [name, ...aliases, group].map((text) => words(text).join(""));
  const prose = words([description, discoverer, behaviourOf(entry), headingOf(entry)].join(" "));
  const has = (word: string) =>
    names.some((text) => text.includes(word)) || prose.some((text) => text.startsWith(word));
  // One's own stamp may be named "p46 gun", though its period is not known.
  if (!entry.id && names[0].includes(words(asked).join(""))) return true;
  return (
    [...asked.matchAll(NOTATION)].every((term) => hasFigure(entry, term)) &&
    words(asked.replace(NOTATION, " ")).every((word) => has(word) || has(singular(word)))
  );
}

/** Figures are compared as numbers, so "p3" is not "p30", and "c/2" is "2c/4". */
function hasFigure(entry: Entry, [, wanted, cells, generations, heading]: string[]) {
  const { period, shift } = entry;
  if (wanted) return period === Number(wanted);
  if (!shift || !period || !headingOf(entry).startsWith(heading)) return false;
  return strideOf(shift) * Number(generations) === Number(cells || 1) * period;
}

const strideOf = (shift: number[]) => Math.max(...shift.map(Math.abs));
const headingOf = ({ shift }: Entry) =>
  shift ? (shift.includes(0) ? "orthogonal" : "diagonal") : "";
const singular = (word: string) => word.replace(/(...)s$/, "$1");
const words = (text: string): string[] => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** In lower case, without accents, apostrophes or the commas in numbers. */
function plain(text: string) {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]|,(?=\d{3})/gu, "")
    .toLowerCase();
}

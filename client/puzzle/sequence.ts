// The puzzles that this one is among, which are the path's or a class's.

import { t } from "@lingui/core/macro";
import { classPath, puzzlePath } from "../net/addresses.ts";
import type { Puzzle } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { loadClass } from "../pupil/sitting.ts";
import { path } from "../visitor/puzzles.ts";

export const classId = new URLSearchParams(location.search).get("class") || null;

/** The page that lists them. */
export const listPage = classId
  ? { href: classPath(classId), label: t`Your class` }
  : { href: "/puzzles", label: t`All puzzles` };

const handedOut = new Remote(() => loadClass(classId as string));

/** Until the list has come, and after its last puzzle, the way on leads back to the list's page. */
export function placeOf(puzzle: Puzzle) {
  const all = (classId ? handedOut.value?.puzzles : path.value) ?? [];
  const at = all.findIndex(({ id }) => id === puzzle.id);
  const back = { ...listPage, label: classId ? t`Back to your class` : listPage.label };
  if (at < 0) return { onward: back };
  const peers = classId ? all : all.filter(({ chapter }) => chapter === puzzle.chapter);
  const [place, count] = [peers.indexOf(all[at]) + 1, peers.length];
  const title = classId ? (handedOut.value?.title ?? "") : puzzle.chapter;
  const following = all[at + 1];
  const next = following && {
    href: puzzlePath(following.id, classId),
    label: peers.includes(following) ? t`Next puzzle` : t`Next chapter`,
  };
  return { text: t`${place} of ${count} · ${title}`, next, onward: next ?? back };
}

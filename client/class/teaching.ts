// What the parts of the teacher's page share.

import { signal } from "@preact/signals";
import { fetchPuzzle } from "../net/api.ts";
import { type Changes, changeClass, fetchRegister } from "../net/classes.ts";
import type { Puzzle } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { text } from "../storage/entry.ts";
import { type Player, player } from "../storage/players.ts";
import { classId, lesson } from "./lesson.ts";
import { registerReader } from "./register.ts";

/** This part of the page shows only while the browser's player teaches the class. */
export const teacher = () => player.value as Player;

export const register = new Remote(
  registerReader((since) => fetchRegister(teacher(), classId, since)),
  { everyMs: 2000 },
);

export async function change(changes: Changes) {
  lesson.value = await changeClass(teacher(), classId, changes);
}

/** It is in the address, or a refresh would put everyone's marks on the projector. */
export const view = signal(location.hash.slice(1));
addEventListener("popstate", () => (view.value = location.hash.slice(1)));

/** Each view is a step of the history, so that Back leads to the table. */
export function show(shown: "" | "projector" | "wall" | "cards") {
  if (shown) history.pushState("over", "", `#${shown}`);
  else if (!view.value) return;
  else if (history.state === "over") history.back();
  else history.replaceState(null, "", location.pathname);
  view.value = shown;
}

/** For the same reason, it outlasts a refresh. */
export const namesHidden = text<"yes">("names-hidden", "sessionStorage");

/** Whose answer is open. `isLive` is their board as it stands, and otherwise it is their best try. */
export const opened = signal<{ pupil: string; puzzle: string; isLive?: boolean } | null>(null);
/** The id of the pupil whose dialog is open. */
export const chosen = signal<string | null>(null);

const puzzles = new Map<string, Remote<Puzzle>>();

export function puzzleOf(id: string) {
  if (!puzzles.has(id)) puzzles.set(id, new Remote(() => fetchPuzzle(id)));
  return puzzles.get(id) as Remote<Puzzle>;
}

// The visitor's choices, which belong to the browser and outlast any player.

import { computed, signal } from "@preact/signals";
import { text } from "./entry.ts";

/** Whether a media query matches, as a signal. */
export function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export type Theme = "light" | "dark";

// Each is null until the visitor chooses.
export const themeChoice = text<Theme>("theme");
export const calmChoice = text<"on" | "off">("calm");
export const soundChoice = text<"on" | "off">("sound");
export const reactionsChoice = text<"off">("reactions");
export const groundChoice = text<"off">("ground");
export const knowsHills = text<"yes">("hills");

const prefersDark = media("(prefers-color-scheme: dark)");
const prefersStill = media("(prefers-reduced-motion: reduce)");

export const theme = computed<Theme>(() => {
  const choice = themeChoice.value;
  return choice === "dark" || (choice !== "light" && prefersDark.value) ? "dark" : "light";
});

export const isCalm = computed(() =>
  calmChoice.value ? calmChoice.value === "on" : prefersStill.value,
);

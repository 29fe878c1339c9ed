import "../ui/base.css";
import "../ui/controls.css";
import "../ui/overlays.css";
import "./shell.css";
import { effect } from "@preact/signals";
import { render, type VNode } from "preact";
import { handover } from "../storage/pupils.ts";
import { isCalm, theme } from "../storage/settings.ts";
import { listenForShortcuts } from "../ui/actions.tsx";
import { guardPresses } from "../ui/presses.tsx";
import { keepCookieCurrent } from "../visitor/cookie.ts";
import { sendHostKeys } from "../visitor/hosting.ts";
import { startOutbox } from "../visitor/outbox.ts";
import { sendName } from "../visitor/profile.ts";

/** Gives false, and leaves the plain HTML to say why, if this browser cannot show it. */
export function show(page: VNode) {
  const { dataset } = document.documentElement;
  if (!("supported" in dataset) || (import.meta.env.PROD && !globalThis.catalogue)) return false;
  for (const message of document.querySelectorAll(".unstarted")) message.remove();
  effect(() => {
    Object.assign(dataset, { theme: theme.value, calm: isCalm.value });
  });
  guardPresses();
  listenForShortcuts();
  render(page, document.body);
  return true;
}

/** The last line of every page of the visitor's own. It also sends whatever an earlier page could not. */
export function start(page: VNode) {
  // A page of the pupil's class has taken it by now, and any other page ends their sitting.
  handover.erase();
  if (!show(page)) return;
  keepCookieCurrent();
  startOutbox();
  Promise.allSettled([sendName(), sendHostKeys()]);
  fetchNextFiles();
}

/** Fills the cache for the page that usually follows this one, which makes Play quick on a slow link. */
function fetchNextFiles() {
  const files = document.querySelector<HTMLMetaElement>("meta[name=next-files]")?.content;
  for (const file of files?.match(/\S+/g) ?? []) {
    fetch(file, { priority: "low" })
      .then((response) => response.blob())
      .catch(() => {});
  }
}

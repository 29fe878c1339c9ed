// The host's key, which lasts as long as its tab, and the requests that take it.

import { signal } from "@preact/signals";
import { url } from "../net/addresses.ts";
import { call, isRefusal } from "../net/http.ts";
import type { AdminSession, Entry, Overview } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { text } from "../storage/entry.ts";

export type Subject = Pick<Entry, "kind" | "id">;

// It is not in `storage/`, all of which every visitor downloads.
export const key = text("admin-key", "sessionStorage");
export const entering = signal<{ isBusy?: boolean; error?: unknown }>({});
/** Counts this page's changes, after each of which everything is loaded again. */
export const changes = signal(0);

export const overview = new Remote(() => ask<Overview>("GET", ""), {
  key: () => key.value,
  after: () => changes.value,
  everyMs: 5000,
});

/** Trades the token in the address for a key. The address keeps it until the server has answered. */
export async function enter() {
  const token = location.hash.match(/[0-9a-f]{32}/)?.[0];
  if (!token) return;
  entering.value = { isBusy: true };
  try {
    key.value = (await call<AdminSession>("POST", "/api/admin/session", { json: { token } })).key;
    entering.value = {};
  } catch (error) {
    entering.value = { error };
    if (!isRefusal(error, "forbidden")) return;
  }
  history.replaceState(null, "", location.pathname);
}

/** The tab forgets its key even if the server cannot be told. */
export async function leave() {
  await ask("DELETE", "/session").finally(() => key.erase());
  entering.value = {};
}

export const search = (kind: Entry["kind"], wanted: string) =>
  ask<Entry[]>("GET", url`/${kind}?q=${wanted}`);

export const rename = (of: Subject, name: string, player?: string) =>
  change("PUT", of, "/name", { name, player });
export const retitle = (of: Subject, title: string) => change("PUT", of, "/title", { title });
export const hide = (of: Subject, hidden: boolean) => change("PUT", of, "/hidden", { hidden });
export const remove = (of: Subject) => change("DELETE", of);
export const undo = (of: Subject) => change("POST", of, "/undo");
export const dismiss = (of: Subject) => change("DELETE", of, "/reports");

type Method = Parameters<typeof call>[0];

function change(method: Method, { kind, id }: Subject, part = "", json?: object) {
  return ask(method, url`/${kind}/${id}` + part, json).finally(() => changes.value++);
}

async function ask<T = void>(method: Method, path: string, json?: object) {
  const used = key.value ?? "";
  try {
    return await call<T>(method, `/api/admin${path}`, { key: used, json });
  } catch (error) {
    if (isRefusal(error, "forbidden") && key.value === used) key.erase();
    throw error;
  }
}

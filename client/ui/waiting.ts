import { t } from "@lingui/core/macro";
import { isRefusal } from "../net/http.ts";
import { retry } from "../net/retry.ts";
import { explain } from "../words/refusals.ts";
import { toast } from "./toasts.tsx";

/** A page waits for one thing at a time: whatever was asked for last. */
let current = new AbortController();

export const stopWaiting = () => current.abort();

export const keepsTrying = (refusal: unknown) =>
  `${explain(refusal)} ${t`This page keeps trying for you.`}`;

/** Asks again for as long as the server is full, and says so. Gives null if the wait is ended. */
export async function waitForSpace<T>(ask: () => Promise<T>): Promise<T | null> {
  stopWaiting();
  const wait = new AbortController();
  current = wait;
  const { signal } = wait;
  addEventListener("pagehide", stopWaiting, { signal });
  let told = "";
  let untell = () => {};
  signal.onabort = () => untell();

  function willPass(error: unknown) {
    if (!isRefusal(error, "server_full"))
      return Boolean(told) && isRefusal(error, "rate_limited", "unavailable", "offline");
    const text = keepsTrying(error);
    if (text === told) return true;
    untell();
    [told, untell] = [text, toast(text, { buttons: { [t`Stop waiting`]: stopWaiting } })];
    return true;
  }

  // A place in line is kept only while it is asked for.
  return retry(ask, { firstMs: 1000, longestMs: 2000, willPass, signal }).finally(() =>
    wait.abort(),
  );
}

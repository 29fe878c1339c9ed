// What the visitor is told of their tries and their player, on whichever page they are.

import { plural, t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ownWork } from "../storage/pupils.ts";
import { type Receipt, receipts, tries } from "../storage/tries.ts";
import { Button } from "../ui/button.tsx";
import { dismiss, holdUp } from "../visitor/outbox.ts";
import { isPlayerUnknown } from "../visitor/player.ts";

/** What is still so, and has been dismissed. */
const dismissed = signal<string[]>([]);

const conditions = computed(() => {
  const kept = tries.isStored
    ? t`Your tries are kept in this browser, and will be sent again.`
    : t`Your tries are kept only while this page is open, and will be sent again.`;
  const unknown = t`This server does not know your player just now, or this device was removed from it. Its key is kept here, and you can play as a new player meanwhile.`;
  return [isPlayerUnknown.value && unknown, holdUp.value && `${holdUp.value} ${kept}`].flatMap(
    (line) => line || [],
  );
});

// What has passed is news if it comes again.
conditions.subscribe((lines) => {
  dismissed.value = dismissed.value.filter((line) => lines.includes(line));
});

export const notes = computed(() => [
  ...conditions.value.filter((line) => !dismissed.value.includes(line)),
  ...receiptLines(ownWork(receipts.value)),
]);

export function Notes() {
  // Good news is told on one page that was seen. The rest stays until it is dismissed.
  useEffect(() => {
    let seen: Receipt[] = [];
    const look = () => {
      if (!document.hidden) seen = ownWork(receipts.value).filter(({ fate }) => fate === "counted");
    };
    const listening = new AbortController();
    document.addEventListener("visibilitychange", look, listening);
    addEventListener("pagehide", () => dismiss(seen), listening);
    listening.signal.onabort = notes.subscribe(look);
    return () => listening.abort();
  }, []);

  function dismissAll() {
    dismissed.value = conditions.value;
    dismiss(ownWork(receipts.value));
  }

  return (
    <aside class="notes" aria-label={t`Your tries and your player`} aria-live="polite">
      {notes.value.length > 0 && (
        <div class="toast row">
          <ul class="grow">
            {notes.value.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Button kind="link" onClick={dismissAll}>{t`Dismiss`}</Button>
        </div>
      )}
    </aside>
  );
}

/** One sentence for all the tries at a puzzle that ended alike. */
function receiptLines(all: Receipt[]) {
  const groups = new Map<string, Receipt[]>();
  for (const receipt of all) {
    const key = [receipt.puzzle, receipt.fate, receipt.reason].join();
    groups.set(key, [...(groups.get(key) ?? []), receipt]);
  }
  return [...groups.values()].map((group) =>
    [fateText(group[0], group.length), group[0].reason].join(" ").trim(),
  );
}

function fateText({ puzzle, title = puzzle, fate }: Receipt, count: number) {
  switch (fate) {
    case "counted":
      return plural(count, {
        one: `Your try at “${title}” was sent and counted.`,
        other: `Your # tries at “${title}” were sent and counted.`,
      });
    case "unseen":
      return plural(count, {
        one: `Your try at “${title}” was counted for you, but not in your class.`,
        other: `Your # tries at “${title}” were counted for you, but not in your class.`,
      });
    case "late":
      return plural(count, {
        one: `Your try at “${title}” reached the server after that day was over, and did not score.`,
        other: `Your # tries at “${title}” reached the server after that day was over, and did not score.`,
      });
    case "held":
      return plural(count, {
        one: `Your try at “${title}” was kept for your earlier player, whom this server does not know just now.`,
        other: `Your # tries at “${title}” were kept for your earlier player, whom this server does not know just now.`,
      });
    case "refused":
      return plural(count, {
        one: `Your try at “${title}” was not saved.`,
        other: `Your # tries at “${title}” were not saved.`,
      });
    case "dropped":
      return plural(count, {
        one: `Your try at “${title}” was dropped, as too many were waiting to be sent.`,
        other: `Your # tries at “${title}” were dropped, as too many were waiting to be sent.`,
      });
  }
}

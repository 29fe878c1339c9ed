import { t } from "@lingui/core/macro";
import { signal, useSignal } from "@preact/signals";
import { X } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { loaded } from "../ui/lazy.tsx";
import { Name } from "../ui/marks.tsx";
import { explain } from "../words/refusals.ts";
import type { Report } from "./import.ts";
import type { Terms } from "./terms.ts";
import "./patterns.css";

/** What came of the last pattern that was brought in. Clear it when the visitor moves on. */
export const arrival = signal<Report | null>(null);

/** Takes a pattern that is pasted or dropped anywhere but in a field. */
export function DropZone({ terms }: { terms: Terms }) {
  const isOver = useSignal(false);

  async function receive(event: Event, transfer: DataTransfer | null) {
    isOver.value = false;
    const text = transfer?.getData("text/plain");
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    const file = transfer?.files[0] ?? (text && !isTyping ? new Blob([text]) : null);
    if (!file) return;
    event.preventDefault();
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    const refused = (error: unknown) => ({ sentences: [explain(error)] });
    const importer = await loaded(import("./import.ts"));
    if (importer) arrival.value = await importer.importPattern(file, terms).catch(refused);
  }

  function hover(event: DragEvent) {
    event.preventDefault();
    isOver.value = event.type === "dragover";
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", hover, options);
    return () => listening.abort();
  }, [terms]);

  return isOver.value ? <p class="drop-zone">{t`Drop a pattern file to pick it up`}</p> : null;
}

export function Arrival({ class: more = "" }: { class?: string }) {
  if (!arrival.value) return null;
  const { name, sentences, offers = {} } = arrival.value;
  return (
    <div class={`arrival row ${more}`} role="alert">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when it is long. */}
      <p tabIndex={0}>
        <b>{name ? <Name of={name} /> : t`That pattern cannot be used.`}</b> {sentences.join(" ")}
      </p>
      {Object.entries(offers).map(([label, take]) => (
        <Button key={label} onClick={async () => (arrival.value = await take())}>
          {label}
        </Button>
      ))}
      <Button kind="plain" icon={X} label={t`Dismiss`} onClick={() => (arrival.value = null)} />
    </div>
  );
}

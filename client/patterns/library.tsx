// The library: well-known patterns, the visitor's own, and the form that brings more.

import { t } from "@lingui/core/macro";
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { carryFrom } from "../board/aiming.ts";
import type { View } from "../board/view.ts";
import { LIFE } from "../life/lifelike.ts";
import type { Cell } from "../life/shapes.ts";
import { fetchLibrary } from "../net/api.ts";
import type { Tag } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { forgetStamp, stamps } from "../storage/stamps.ts";
import { Button, FileButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form, Select, TextArea } from "../ui/fields.tsx";
import { isTouch } from "../ui/screen.ts";
import { explain } from "../words/refusals.ts";
import { arrival } from "./arrival.tsx";
import { Card } from "./card.tsx";
import { importPattern } from "./import.ts";
import { type Entry, matches } from "./search.ts";
import type { Terms } from "./terms.ts";

const OWN = t`Your stamps`;

// The library opens again where it was left.
const [query, wantedGroup] = [signal(""), signal("")];
let scrolled = 0;
/** By rule and cells. A socket takes only so many commands a second. */
const quotes = new Map<string, Tag>();

interface LibraryProps {
  terms: Terms;
  /** A card can be dragged on to this view's board, where `place` gets its cell. */
  view: View;
  place(at: Cell): void;
  onClose(): void;
}

export function Library({ terms, view, place, onClose }: LibraryProps) {
  const [top, list] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const shelves = useMemo(
    () => [
      new Remote(() => ownEntries(terms), { after: () => stamps.value }),
      new Remote<Entry[]>(() => fetchLibrary(terms.prices?.room)),
    ],
    [terms.rule],
  );
  const entries = shelves.flatMap(({ value }) => value ?? []);
  const groups = [...new Set(entries.map((entry) => entry.group))];
  const group = groups.includes(wantedGroup.value) ? wantedGroup.value : "";
  const found = entries.filter(
    (entry) => [entry.group, ""].includes(group) && matches(entry, query.value),
  );
  const isWhole = shelves.every(({ value }) => value);
  const failure = shelves.find(({ value, error }) => error && !value)?.error;
  const count = found.length;
  const advice = count
    ? t`${count} to pick from, or drag on to the board.`
    : t`No pattern matches.`;

  useLayoutEffect(() => void (isWhole && list.current?.scrollTo(0, scrolled)), [isWhole]);
  // On a touch screen, a keyboard would cover half of the library.
  useLayoutEffect(() => void (isTouch.value || top.current?.querySelector("input")?.select()), []);

  function card(entry: Entry) {
    const pickUp = () => {
      terms.hold(entry);
      onClose();
    };
    const remove = () => {
      forgetStamp(entry);
      top.current?.querySelector("select")?.focus();
    };
    return (
      <Card
        key={entry.id ?? String(entry.cells)}
        {...{ entry, terms, pickUp }}
        onPress={(press) => carryFrom(press, view, pickUp, place)}
        onRemove={entry.id ? undefined : remove}
      />
    );
  }

  return (
    <Dialog title={t`Library`} class="library" onClose={onClose}>
      <div class="row" ref={top}>
        <Field
          class="grow"
          label={t`Search the library`}
          unlabelled
          type="search"
          placeholder={t`Search: glider, p30, c/4…`}
          value={query.value}
          onValue={(text) => (query.value = text)}
        />
        <Select
          label={t`Group`}
          unlabelled
          choices={[["", t`All groups`], ...groups.map((name) => [name, name] as const)]}
          value={group}
          onValue={(name) => (wantedGroup.value = name)}
        />
      </div>
      <div
        class="library-shelves stack"
        ref={list}
        onScroll={({ currentTarget }) => isWhole && (scrolled = currentTarget.scrollTop)}
      >
        <Bring terms={terms} onDone={onClose} />
        <p class="quiet" role="status">
          {failure ? explain(failure) : isWhole ? advice : t`Loading…`}{" "}
          {terms.rulestring !== LIFE &&
            t`They are shown under Life, and this room runs ${{ rulestring: terms.rulestring }}.`}
        </p>
        {[...new Set(found.map((entry) => entry.group))].map((name) => (
          <section key={name} class="stack">
            <h3>{name}</h3>
            <ul>{found.filter((entry) => entry.group === name).map(card)}</ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

function ownEntries({ prices, rule }: Terms) {
  const priced = stamps.value.map(async ({ name, cells }): Promise<Entry> => {
    const key = `${rule} ${cells}`;
    if (prices && !quotes.has(key)) quotes.set(key, await prices.quote(cells));
    const { price, growth } = quotes.get(key) ?? {};
    return { name, cells, price, growth, group: OWN, description: "" };
  });
  return Promise.all(priced);
}

function Bring({ terms, onDone }: { terms: Terms; onDone(): void }) {
  const text = useSignal("");
  async function bring(file: Blob) {
    arrival.value = await importPattern(file, terms);
    onDone();
  }
  return (
    <details>
      <summary>{t`Bring your own pattern`}</summary>
      <Form action={() => bring(new Blob([text.value]))}>
        <TextArea
          class="pattern-text"
          label={t`RLE, plaintext, Life 1.05 or 1.06, apgcode, macrocell or MCell, gzipped or not. You can also paste or drop one straight on the board.`}
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          placeholder="bo$2bo$3o!"
          value={text.value}
          onValue={(typed) => (text.value = typed)}
        />
        <div class="row wraps">
          <Button kind="primary" type="submit">{t`Use this text`}</Button>
          <FileButton onFile={bring}>{t`Choose a file…`}</FileButton>
        </div>
      </Form>
    </details>
  );
}

// The console of whoever runs the server.

import { plural, t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { isRefusal } from "../net/http.ts";
import type { Deletion, Entry, Overview, Report } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { DeadEnd, Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { Button } from "../ui/button.tsx";
import { Field, Problem } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { Rows, Section } from "../ui/sections.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { date, isolate } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { Dialogs, EntryRow, KINDS, shownOf } from "./entry.tsx";
import { Figures } from "./figures.tsx";
import {
  changes,
  dismiss,
  enter,
  entering,
  key,
  leave,
  overview,
  search,
  undo,
} from "./session.ts";
import "./admin.css";

type Kind = Entry["kind"];

const LINK = /^\S*\/(r|p|puzzle|map)\/([\w-]+)\S*$/;
const LINKED: Record<string, Kind> = { r: "rooms", p: "players", puzzle: "puzzles", map: "maps" };

const [kind, typed] = [signal<Kind>("rooms"), signal("")];
// No timer reloads it, or a row could move from under the pointer.
const found = new Remote(() => search(kind.value, typed.value), {
  key: () => kind.value,
  after: () => [typed.value, changes.value],
});

function Page() {
  const { isBusy, error } = entering.value;
  if (isBusy) return <Shell>{null}</Shell>;
  if (key.value) return <Console />;
  const advice = t`Run “multilife admin” where the server runs, and open the link that it prints.`;
  const mayPass = Boolean(error) && !isRefusal(error, "forbidden");
  return (
    <DeadEnd
      title={t`This page is for the server's host`}
      detail={mayPass ? explain(error) : `${error ? explain(error) : ""} ${advice}`}
    >
      {mayPass && <Button onClick={enter}>{t`Try again`}</Button>}
    </DeadEnd>
  );
}

function Console() {
  const { value, error } = overview;
  return (
    <Shell title={t`Your server`} class="admin stack">
      <div class="row">
        <h1 class="grow">{t`Your server`}</h1>
        <Button onClick={leave}>{t`Sign out`}</Button>
      </div>
      <Problem>{error ? explain(error) : ""}</Problem>
      {value && (
        <>
          <Figures of={value} />
          <Reports of={value} />
          <Search />
          <Section title={t`Deleted`}>
            <Rows first={5} empty={t`What you delete waits here, and can be brought back whole.`}>
              {value.deletions.map((each) => (
                <Deleted key={each.id} of={each} />
              ))}
            </Rows>
          </Section>
          <Dialogs undoDays={value.undo_days} />
        </>
      )}
    </Shell>
  );
}

function Reports({ of: { reports, reported } }: { of: Overview }) {
  const count = reports.length;
  return (
    <Section title={reported > count ? t`Reports: the top ${count} of ${reported}` : t`Reports`}>
      <Rows first={5} empty={t`No reports are waiting.`}>
        {reports.map((each) => (
          <Reported key={each.entry.id} of={each} />
        ))}
      </Rows>
    </Section>
  );
}

function Reported({ of: { entry, count, shown, notes } }: { of: Report }) {
  const then = isolate(shown);
  return (
    <EntryRow
      of={entry}
      more={
        <Button onClick={() => dismiss(entry)}>
          {t({ message: "Dismiss", context: "a report" })}
        </Button>
      }
    >
      <small class="admin-mark">
        {plural(count, { one: "# report", other: "# reports" })}
        {shown && shown !== shownOf(entry) && ` · ${t`reported as “${then}”`}`}
      </small>
      {notes.map((note) => (
        <blockquote key={note}>
          <Name of={note} />
        </blockquote>
      ))}
    </EntryRow>
  );
}

function Search() {
  function type(text: string) {
    const [, place, id] = text.trim().match(LINK) ?? [];
    [kind.value, typed.value] = place ? [LINKED[place], id] : [kind.value, text];
  }
  return (
    <Section title={t`Find`}>
      <div class="columns admin-search">
        <Tabs
          label={t`What to find`}
          value={kind.value}
          choices={Object.entries(KINDS).map(([each, { all }]) => [each as Kind, all] as const)}
          onValue={(chosen) => (kind.value = chosen)}
        />
        <Field
          label={t`A name, an id or a link`}
          placeholder={t`A name, an id or a link`}
          unlabelled
          type="search"
          maxLength={200}
          value={typed.value}
          onValue={type}
        />
      </div>
      <Problem>{found.error ? explain(found.error) : ""}</Problem>
      {found.value && (
        <Rows
          first={8}
          empty={
            typed.value
              ? t`Nothing was found. Try how its name begins, or paste its link.`
              : t`There are none yet.`
          }
        >
          {found.value.map((each) => (
            <EntryRow key={each.id} of={each} />
          ))}
        </Rows>
      )}
    </Section>
  );
}

function Deleted({ of: deletion }: { of: Deletion }) {
  const until = date(1000 * deletion.until);
  return (
    <div>
      <div class="grow">
        <b>
          <Name of={deletion.name} />
        </b>
        <small class="quiet">
          {KINDS[deletion.kind].one} · {t`gone for good on ${until}`}
        </small>
      </div>
      <Button onClick={() => undo(deletion)}>{t`Undo`}</Button>
    </div>
  );
}

addEventListener("hashchange", enter);
enter();
start(<Page />);

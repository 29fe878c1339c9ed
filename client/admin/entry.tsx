// A player, a room, a puzzle or a map, with what the host can do to it.

import { plural, t } from "@lingui/core/macro";
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { mapPath, profilePath, roomPath, url } from "../net/addresses.ts";
import type { Entry } from "../net/messages.d.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { Question } from "../ui/question.tsx";
import { toast } from "../ui/toasts.tsx";
import { date, isolate, list } from "../words/formats.ts";
import { hide, remove, rename, retitle } from "./session.ts";

export const KINDS = {
  rooms: {
    one: t`Room`,
    all: t`Rooms`,
    path: (id: string) => roomPath(id, "watch"),
    hidden: t`Hidden from the home page and from Play. Its link still works.`,
    goes: t`Everyone in it is sent away at once. Its replays stay.`,
  },
  players: {
    one: t`Player`,
    all: t`Players`,
    path: profilePath,
    hidden: t`Hidden from the leaderboard.`,
    goes: t`Their rating, puzzles, maps and classes go too, with their pupils' work. Their name stays in rooms and replays for as long as this can be undone.`,
  },
  puzzles: {
    one: t`Puzzle`,
    all: t`Puzzles`,
    path: (id: string) => url`/puzzle/${id}`,
    hidden: t`Hidden from everyone, its author too.`,
    goes: t`Everyone's tries at it go too.`,
  },
  maps: {
    one: t`Map`,
    all: t`Maps`,
    path: mapPath,
    hidden: t`Hidden from everyone, its author too.`,
    goes: t`Rooms and replays keep their own copy.`,
  },
};

/** A dialog outlasts its row, which a fresh list may move or drop. */
const asked = signal<{ renaming?: Entry; deleting?: Entry }>({});
const close = () => (asked.value = {});

type RowProps = { of: Entry; more?: ComponentChildren; children?: ComponentChildren };

export function EntryRow({ of: entry, more, children }: RowProps) {
  const { kind, name, hidden, room } = entry;
  const canRename = kind !== "rooms" || Boolean(room?.people.length || room?.title);
  return (
    <div class="admin-row">
      <div class="grow">
        <a href={KINDS[kind].path(entry.id)} target="_blank" rel="noreferrer">
          <Name of={name} />
        </a>
        <small class="quiet">{facts(entry).filter(Boolean).join(" · ")}</small>
        {hidden && <small class="admin-mark">{KINDS[kind].hidden}</small>}
        {children}
      </div>
      <fieldset class="row wraps" aria-label={name}>
        {canRename && (
          <Button onClick={() => (asked.value = { renaming: entry })}>{t`Rename…`}</Button>
        )}
        <Button onClick={() => hide(entry, !hidden)}>{hidden ? t`Show` : t`Hide`}</Button>
        <Button onClick={() => (asked.value = { deleting: entry })}>{t`Delete…`}</Button>
        {more}
      </fieldset>
    </div>
  );
}

/** Its name, or the names in a room, as a report records them. */
export const shownOf = ({ name, room }: Entry) =>
  room ? [room.title, ...room.people.map((each) => each.name)].filter(Boolean).join(", ") : name;

function facts({ kind, id, used_at, author, room }: Entry) {
  const [used, maker] = [date(1000 * used_at), isolate(author?.name ?? "")];
  return [
    room?.mode === "match" ? t`Match` : room ? t`Sandbox` : KINDS[kind].one,
    kind === "players" && id,
    room?.title && isolate(room.title),
    author && t`by ${maker}`,
    room?.present ? plural(room.present, { other: "# there now" }) : t`last used ${used}`,
    room && list(room.people.map(({ name }) => isolate(name))),
  ];
}

export function Dialogs({ undoDays }: { undoDays: number }) {
  const { renaming, deleting } = asked.value;
  if (renaming) return <Rename of={renaming} />;
  if (!deleting) return null;
  const name = isolate(deleting.name);
  return (
    <Confirm
      title={t`Delete ${name}?`}
      yes={t`Delete`}
      action={() => remove(deleting).then(() => toast(t`${name} is now under Deleted.`))}
      onClose={close}
    >
      <p>{KINDS[deleting.kind].goes}</p>
      <p>
        {plural(undoDays, {
          one: "You can undo this for # day.",
          other: "You can undo this for # days.",
        })}
      </p>
    </Confirm>
  );
}

function Rename({ of: entry }: { of: Entry }) {
  const { room } = entry;
  const parts = [
    ...(room?.people ?? []).map(({ id, name }) => [id, name] as const),
    ...(room?.title ? [["", t`Its title`] as const] : []),
  ];
  const player = useSignal(parts[0]?.[0] ?? "");
  const name = isolate(entry.name);
  return (
    <Question
      title={room ? t`Rename something in this room` : t`Rename ${name}`}
      label={t`New name`}
      first={room ? "" : entry.name}
      field={{ required: true }}
      action={(typed) =>
        room && !player.value ? retitle(entry, typed) : rename(entry, typed, player.value)
      }
      onClose={close}
    >
      {room && (
        <Select
          label={t`Which name`}
          value={player.value}
          choices={parts}
          onValue={(id) => (player.value = id)}
        />
      )}
      {entry.kind === "players" && (
        <p class="quiet">{t`It also replaces every name that they have used in a room or a replay.`}</p>
      )}
    </Question>
  );
}

// The page round a room's board. room.css lays its parts out for a desk and for a phone either way up.

import { plural, t } from "@lingui/core/macro";
import { CircleHelp, Pencil, UserPlus } from "lucide";
import type { ComponentChildren } from "preact";
import { Notes, notes } from "../shell/notes.tsx";
import { calmAction, Shell } from "../shell/shell.tsx";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Name } from "../ui/marks.tsx";
import { isSmall } from "../ui/screen.ts";
import { phaseText } from "./announcer.ts";
import { Trouble } from "./prompts.tsx";
import type { Room } from "./room.ts";

const Help = lazy(async () => (await import("./help.tsx")).Help);
const Invite = lazy(async () => (await import("./dialogs.tsx")).Invite);
const HostKey = lazy(async () => (await import("./dialogs.tsx")).HostKey);
const Rename = lazy(async () => (await import("./dialogs.tsx")).Rename);
const Report = lazy(async () => (await import("./dialogs.tsx")).Report);
const DIALOGS = { help: Help, invite: Invite, key: HostKey, name: Rename, report: Report };

interface FrameProps {
  room: Room;
  /** The header's figure: the time left, or the generation. */
  clock?: ComponentChildren;
  /** What kind of room it is, such as "Rated". */
  badge?: ComponentChildren;
  /** What `data-species` is for all of it. */
  species?: number;
  /** For `main`. With "room", its children are the four parts below. */
  class?: string;
  children: ComponentChildren;
}

export function Frame({ room, clock, badge, species, class: name = "room", children }: FrameProps) {
  useShortcuts({ ...room.view.zooms, calm: calmAction });
  const Open = DIALOGS[room.dialog.value as keyof typeof DIALOGS];
  const layout = room.way === "projector" ? "projector" : "room";
  const bar = <Header room={room} clock={clock} badge={badge} />;
  const menu = (
    <Button kind="plain" onClick={() => (room.dialog.value = "report")}>{t`Report…`}</Button>
  );
  return (
    <div
      data-species={species}
      data-online={room.condition === "open"}
      data-seating={room.seat.isSeating}
    >
      <Shell title={room.title} layout={layout} bar={bar} menu={menu} class={name}>
        <h1 class="unseen">
          <Name of={room.title} />
        </h1>
        {children}
        {Open && <Open room={room} onClose={() => (room.dialog.value = "")} />}
      </Shell>
    </div>
  );
}

function Header({ room, clock, badge }: Omit<FrameProps, "children">) {
  const open = (name: string) => () => (room.dialog.value = name);
  const { invite, help } = useShortcuts({
    invite: { label: t`Invite`, icon: UserPlus, run: open("invite") },
    help: { label: t`Help`, icon: CircleHelp, keys: ["?"], run: open("help") },
  });
  const { spectators, paused, waiting } = room.status;
  const show = isSmall.value ? "icon" : "label";
  return (
    <div class="room-bar grow">
      <p class="room-name row quiet">
        <Name of={room.title} />
        {spectators > 0 && <span>{plural(spectators, { other: "# watching" })}</span>}
      </p>
      <div class="room-clock">
        {clock}
        <p
          class="phase"
          data-live={room.condition === "open" && room.isRunning && !paused && !waiting}
        >
          {phaseText(room)}
        </p>
        {badge && <p class="badge">{badge}</p>}
      </div>
      <nav class="row" aria-label={t`Room`}>
        {!isSmall.value && <NameButton room={room} />}
        <ActionButton action={invite} kind="plain" show={show} />
        <ActionButton action={help} kind="plain" show={show} />
      </nav>
    </div>
  );
}

/** The header has it only on a large screen. */
export function NameButton({ room }: { room: Room }) {
  const open = () => (room.dialog.value = "name");
  return (
    <Button
      kind={isSmall.value ? undefined : "plain"}
      icon={Pencil}
      title={t`Change your name`}
      onClick={open}
    >
      <Name of={room.seat.name} />
    </Button>
  );
}

/** The way to carry the host's key to another device, or to bring it here. */
export function HostKeyButton({ room }: { room: Room }) {
  if (!room.isHosted || room.isWatchOnly) return null;
  return (
    <Button kind="link" onClick={() => (room.dialog.value = "key")}>
      {room.hostKey ? t`Host from another device` : t`I have the host's key`}
    </Button>
  );
}

export function Zooms({ room }: { room: Room }) {
  const { zoomOut, fit, zoomIn } = room.view.zooms;
  return (
    <div class="row">
      <ActionButton action={zoomOut} show="icon" />
      <ActionButton action={{ ...fit, icon: undefined }} class="grow" />
      <ActionButton action={zoomIn} show="icon" />
    </div>
  );
}

type Part = { children?: ComponentChildren };

/** The board, and whatever lies over it. */
export const Stage = ({ children }: Part) => <div class="room-stage">{children}</div>;

/** A column on the left. On a small screen it is the dock, under the thumb. */
export const Controls = ({ children }: Part) => (
  <section class="room-controls" aria-label={t`Controls`}>
    {children}
  </section>
);

/** A column on the right. On a small screen it is a strip, for compact standings. */
export const Scores = ({ children }: Part) => (
  <section class="room-scores" aria-label={t`Standings`}>
    {children}
  </section>
);

/** It shows one prompt: any trouble, or else the first of its children that there is, or else `hint`. */
export function Tray({ room, hint, children }: Part & { room: Room; hint?: string }) {
  return (
    <div class="room-tray">
      <Trouble room={room} />
      {children}
      {notes.value.length > 0 && <Notes />}
      {hint && <p class="hint quiet">{hint}</p>}
    </div>
  );
}

// The controls round the board: two columns on a desk, and tabs in a phone's dock.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Eye, Footprints, Puzzle, Share } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { ManageSeats } from "../party/buttons.tsx";
import { Controls, HostKeyButton, NameButton, Scores, Zooms } from "../room/frame.tsx";
import { Watching } from "../room/seats.tsx";
import { calmAction } from "../shell/shell.tsx";
import { groundChoice } from "../storage/settings.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { lazy, loaded } from "../ui/lazy.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { settingsText } from "../words/game.ts";
import { Census, Population } from "./census.tsx";
import { Setup, Transport } from "./host.tsx";
import type { Sandbox } from "./sandbox.ts";
import { SelectionActions } from "./selecting.tsx";
import { Tools } from "./tools.tsx";

const Outlook = lazy(async () => (await import("./prediction.tsx")).Outlook);

export function Columns({ room }: { room: Sandbox }) {
  return (
    <>
      <Controls>
        {room.hostKey && (
          <section class="hosting card stack" aria-label={t`You are the host`}>
            <Transport room={room} />
            <Setup room={room} />
          </section>
        )}
        <Hand room={room} />
        <Hosting room={room} />
      </Controls>
      <Scores>
        <Census room={room} />
        <Population room={room} />
        <Viewing room={room} />
      </Scores>
    </>
  );
}

const PANELS = [
  ["tools", t`Tools`, Hand],
  ["host", t`Host`, Setup],
  ["view", t`View`, Viewing],
  ["seats", t`Seats`, Seats],
] as const;

/** Every panel stays on the page, so that its keys work. It turns to the tools when they are needed. */
export function Dock({ room }: { room: Sandbox }) {
  const tab = useSignal("tools");
  const [stamp, seat] = [room.tools.stamp?.cells, room.seat.species];
  useLayoutEffect(() => void (stamp && (tab.value = "tools")), [stamp]);
  useLayoutEffect(() => void (room.isSelecting && (tab.value = "tools")), [room.isSelecting]);
  useLayoutEffect(() => void (seat && (tab.value = "tools")), [seat]);
  const panels = PANELS.filter(([name]) => name !== "host" || room.hostKey);
  const choices = panels.map(([name, label]) => [name, label] as const);
  return (
    <>
      <Scores>{room.hostKey ? <Transport room={room} /> : <Census room={room} compact />}</Scores>
      <Controls>
        <Tabs
          label={t`Panels`}
          choices={choices}
          value={tab.value}
          onValue={(name) => (tab.value = name)}
        >
          {panels.map(([name, , Panel]) => (
            <div key={name} class="dock-panel" hidden={name !== tab.value}>
              <Panel room={room} />
            </div>
          ))}
        </Tabs>
      </Controls>
    </>
  );
}

/** A host with no seat still draws, and can take a seat from the list of species. */
function Hand({ room }: { room: Sandbox }) {
  return (
    <>
      {room.species > 0 && <Tools room={room} />}
      {room.isSelecting && <SelectionActions room={room} />}
      {!room.species && <Watching room={room} />}
    </>
  );
}

function Seats({ room }: { room: Sandbox }) {
  return (
    <>
      <Census room={room} />
      <Population room={room} />
      <NameButton room={room} />
      <Hosting room={room} />
    </>
  );
}

function Hosting({ room }: { room: Sandbox }) {
  return (
    <div class="seating row wraps">
      <ManageSeats room={room} />
      <HostKeyButton room={room} />
    </div>
  );
}

function Viewing({ room }: { room: Sandbox }) {
  const { isExplaining } = room;
  const actions = useShortcuts({
    predict: {
      label: t`What next?`,
      icon: Eye,
      keys: ["W"],
      pressed: isExplaining.value,
      run: () => (isExplaining.value = !isExplaining.value),
    },
    ground: {
      label: t`Ground`,
      icon: Footprints,
      keys: ["G"],
      pressed: !groundChoice.value,
      run: () => (groundChoice.value = groundChoice.value ? null : "off"),
    },
    export: {
      label: t`Export`,
      icon: Share,
      keys: ["X"],
      run: () => (room.dialog.value = "export"),
    },
    puzzle: {
      label: t`Make a puzzle`,
      icon: Puzzle,
      run: async () =>
        (await loaded(import("./make-puzzle.ts")))?.makePuzzle(room.settings, room.part),
    },
  });
  return (
    <>
      <Zooms room={room} />
      <div class="viewing">
        {[...Object.values(actions), calmAction].map((action) => (
          <ActionButton key={action.label} action={action} />
        ))}
      </div>
      {isExplaining.value && <Outlook room={room} />}
      <small class="quiet">{settingsText(room.settings)}</small>
    </>
  );
}

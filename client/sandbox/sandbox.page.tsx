import { t } from "@lingui/core/macro";
import { PartyDialogs } from "../party/buttons.tsx";
import { Arrival, DropZone } from "../patterns/arrival.tsx";
import { Export, Library } from "../patterns/dialogs.ts";
import { Announcer } from "../room/announcer.ts";
import { enter } from "../room/entrance.tsx";
import { Frame, Tray } from "../room/frame.tsx";
import { AskName } from "../room/prompts.tsx";
import { SketchPrompt } from "../room/stamps.tsx";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { isSmall } from "../ui/screen.ts";
import { Census, censusSpeech, Generation, keepSamples } from "./census.tsx";
import { Jump, Title } from "./host.tsx";
import { Columns, Dock } from "./panels.tsx";
import { sharePointers } from "./pointers.tsx";
import { Sandbox } from "./sandbox.ts";
import { followClipboard, SelectionPrompt } from "./selecting.tsx";
import { SandboxStage } from "./stage.tsx";
import { toolHint } from "./tools.tsx";
import "./sandbox.css";

const Projector = lazy(async () => (await import("../party/projector.tsx")).Projector);

const Identity = lazy(async () => (await import("./identity.tsx")).Identity);
const DIALOGS = { identify: Identity, jump: Jump, title: Title };

function Page({ room }: { room: Sandbox }) {
  const clock = <Generation room={room} />;
  if (room.way === "projector") {
    return (
      <Projector room={room} clock={clock} scores={<Census room={room} />}>
        <SandboxStage room={room} />
      </Projector>
    );
  }
  return (
    <Frame room={room} clock={clock} species={room.species} class="room sandbox">
      <SandboxStage room={room} />
      <Prompts room={room} />
      {isSmall.value ? <Dock room={room} /> : <Columns room={room} />}
      <Dialogs room={room} />
      <DropZone terms={room.terms} />
      <Announcer room={room} standings={() => censusSpeech(room)} aim={() => room.aimSpeech} />
    </Frame>
  );
}

function Prompts({ room }: { room: Sandbox }) {
  const hasSketch = room.tools.sketch.value.length > 0 && room.species > 0;
  return (
    <Tray room={room} hint={toolHint(room)}>
      <Arrival class="prompt" />
      {hasSketch && (
        <SketchPrompt of={room.tools} place={room.canEdit ? room.placeSketch : undefined} />
      )}
      {!hasSketch && room.isSelecting && <SelectionPrompt room={room} />}
      <AskName room={room} isWelcome />
    </Tray>
  );
}

function Dialogs({ room }: { room: Sandbox }) {
  const [{ dialog }, selection] = [room, room.selection.area];
  const close = () => (dialog.value = "");
  if (dialog.value === "library") {
    return <Library terms={room.terms} view={room.view} place={room.stampAt} onClose={close} />;
  }
  const Open = DIALOGS[dialog.value as keyof typeof DIALOGS];
  if (Open) return <Open room={room} onClose={close} />;
  if (dialog.value !== "export") return <PartyDialogs room={room} />;
  const select = () => [room.tools.pick("select"), close()];
  return (
    <Export
      room={room.settings}
      scene={room.feed.scene}
      selection={selection.value}
      onClose={close}
    >
      {!selection.value && <Button kind="link" onClick={select}>{t`Select a part instead`}</Button>}
    </Export>
  );
}

const room = new Sandbox();
keepSamples(room);
sharePointers(room);
followClipboard(room);
enter(room, Page);

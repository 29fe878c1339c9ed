import { t } from "@lingui/core/macro";
import { signal, useSignal } from "@preact/signals";
import { CircleHelp, DoorOpen, Download, Film, FolderOpen, Shapes } from "lucide";
import { pageId, roomPath, url } from "../net/addresses.ts";
import { copyMoment, fetchMomentGif, fetchProfile, fetchReplay, findRoom } from "../net/api.ts";
import { isRefusal } from "../net/http.ts";
import { Remote } from "../net/remote.ts";
import { Embedding } from "../patterns/embedding.tsx";
import { Credits, Story, Verdict } from "../score/result.tsx";
import { winnersText } from "../score/story.ts";
import { host } from "../shell/going.ts";
import { OpenReplay } from "../shell/open-replay.tsx";
import { calmAction, DeadEnd, Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { recentMatches } from "../storage/matches.ts";
import { roomOfReplay } from "../storage/rooms.ts";
import { ActionButton, KeyList, useShortcuts } from "../ui/actions.tsx";
import { Button, saveFile } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { isSmall } from "../ui/screen.ts";
import { Section } from "../ui/sections.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { asPlayer } from "../visitor/player.ts";
import { date } from "../words/formats.ts";
import { settingsText } from "../words/game.ts";
import { explain } from "../words/refusals.ts";
import { Comparison } from "./comparison.tsx";
import { Review } from "./review.tsx";
import { Scores, Stage } from "./stage.tsx";
import { Transport } from "./transport.tsx";
import { Watching } from "./watching.ts";
import "./replay.css";

type Props = { of: Watching };

const id = pageId();
const opened = signal<{ watching?: Watching; error?: unknown }>({});
const tab = signal<"review" | "result" | "more">("review");

/** A room's id lets anyone in, so a replay does not carry it. Whoever was there knows it already. */
const room = new Remote(async () => {
  const saved =
    roomOfReplay(id).value ?? recentMatches.value.find(({ replay }) => replay === id)?.room;
  const known =
    saved ?? (await asPlayer(fetchProfile))?.matches.find(({ replay }) => replay === id)?.room;
  return known ? findRoom(known) : null;
});

async function open() {
  opened.value = await fetchReplay(id).then(
    (replay) => ({ watching: new Watching(id, replay) }),
    (error) => ({ error }),
  );
}

function Page() {
  const { watching, error } = opened.value;
  if (watching) return <Replay of={watching} />;
  if (!error) return <Shell layout="stage">{null}</Shell>;
  return isRefusal(error, "no_such_replay") ? (
    <DeadEnd
      title={t`There is no such replay`}
      detail={t`The link may be mistyped, or the replay may have expired. A downloaded copy still opens.`}
    >
      <OpenReplay icon={FolderOpen}>{t`Open a file…`}</OpenReplay>
    </DeadEnd>
  ) : (
    <DeadEnd title={t`The replay cannot be opened`} detail={explain(error)}>
      <Button onClick={open}>{t`Try again`}</Button>
      <OpenReplay icon={FolderOpen}>{t`Open a file…`}</OpenReplay>
    </DeadEnd>
  );
}

function Replay({ of }: Props) {
  const isHelping = useSignal(false);
  const help = {
    label: t`Help`,
    icon: CircleHelp,
    keys: ["?"],
    run: () => (isHelping.value = true),
  };
  useShortcuts({ ...of.view.zooms, calm: calmAction, help });
  const bar = (
    <>
      <h1 class="replay-title grow">
        {t`Replay`} <small class="quiet">{date(1000 * of.replay.finished_at)}</small>
      </h1>
      {room.value && (
        <Button icon={DoorOpen} href={roomPath(room.value.id)}>{t`Back to the room`}</Button>
      )}
      {!isSmall.value && <ActionButton kind="plain" show="icon" action={help} />}
    </>
  );
  return (
    <Shell
      layout="stage"
      title={t`Replay: ${{ verdict: winnersText(of.replay.winners) }}`}
      bar={bar}
      class="replay"
    >
      {isSmall.value ? <Narrow of={of} /> : <Wide of={of} />}
      <Comparison of={of} />
      {isHelping.value && (
        <Dialog title={t`Keys`} onClose={() => (isHelping.value = false)}>
          <KeyList others={[{ label: t`Pan the board`, keys: ["←", "↑", "↓", "→"] }]} />
        </Dialog>
      )}
    </Shell>
  );
}

function Wide({ of }: Props) {
  return (
    <>
      <div class="replay-side stack">
        <Scores of={of} />
        <Ending of={of} />
        <ViewTools of={of} />
      </div>
      <Stage of={of} />
      <div class="replay-side stack">
        <Transport of={of} />
        <Review of={of} />
        <Elsewhere of={of} />
      </div>
    </>
  );
}

function Narrow({ of }: Props) {
  const tabs = [
    ["review", t`Review`],
    ["result", t`Result`],
    ["more", t`More`],
  ] as const;
  return (
    <>
      <Stage of={of} />
      <div class="replay-side stack">
        <Scores of={of} compact />
        <Transport of={of} />
        <Tabs
          label={t`This match`}
          choices={tabs}
          value={tab.value}
          onValue={(value) => (tab.value = value)}
        >
          {tab.value === "review" && <Review of={of} />}
          {tab.value === "result" && (
            <>
              <Ending of={of} />
              <Scores of={of} />
            </>
          )}
          {tab.value === "more" && (
            <>
              <ViewTools of={of} />
              <Elsewhere of={of} />
            </>
          )}
        </Tabs>
      </div>
    </>
  );
}

function Ending({ of: { replay, outcome } }: Props) {
  return (
    <Section class="card replay-card" title={t`How it ends`}>
      <Verdict of={outcome} />
      <Story of={outcome} history={replay} />
      {replay.settings.team_size > 1 && <Credits of={outcome} />}
    </Section>
  );
}

function ViewTools({ of: { view, replay } }: Props) {
  return (
    <>
      <div class="row">
        {Object.values(view.zooms).map((zoom) => (
          <ActionButton key={zoom.label} action={zoom} show="icon" />
        ))}
        <ActionButton class="grow" action={calmAction} />
      </div>
      <small class="quiet">{settingsText(replay.settings)}</small>
    </>
  );
}

function Elsewhere({ of: { playhead } }: Props) {
  async function saveGif() {
    const generation = playhead.generation.value;
    saveFile(`multilife-replay-${generation}.gif`, await fetchMomentGif(id, generation));
  }
  function branch() {
    playhead.pause();
    const generation = playhead.generation.value;
    return host(() => copyMoment(id, generation));
  }
  return (
    <>
      <Button icon={Shapes} onClick={branch}>{t`Open this moment as a sandbox`}</Button>
      <div class="row wraps">
        <Button
          kind="plain"
          class="grow"
          icon={Download}
          href={url`/api/replays/${id}`}
          download={`multilife-${id}.json`}
        >{t`Download`}</Button>
        <OpenReplay kind="plain" class="grow" icon={FolderOpen}>{t`Open a file…`}</OpenReplay>
      </div>
      <div class="row wraps replay-sharing">
        <Button icon={Film} onClick={saveGif}>{t`GIF from here`}</Button>
        <Embedding find={() => id} />
      </div>
    </>
  );
}

open();
start(<Page />);

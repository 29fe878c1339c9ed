// A sandbox or a replay in another site's frame. It runs here alone, and holds no seat or key.

import { t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import { Board } from "../board/board.tsx";
import { Playhead } from "../board/playhead.ts";
import { LOOKING } from "../board/tools.ts";
import { copyBoard, type Board as Life } from "../life/board.ts";
import { step } from "../life/step.ts";
import { pageId, replayPath, roomPath } from "../net/addresses.ts";
import { fetchReplay, findRoom } from "../net/api.ts";
import { Feed } from "../net/feed.ts";
import { show } from "../shell/start.tsx";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Name } from "../ui/marks.tsx";
import { number } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { Playback } from "./playback.ts";
import "./embed.css";

interface Shown {
  title: string;
  path: string;
  playhead: Playhead;
  sceneAt(generation: number): { board: Life; generation: number };
}

const id = pageId();
const opened = signal<{ shown?: Shown; error?: unknown }>({});
const scene = computed(() => {
  const { shown } = opened.value;
  return shown ? shown.sceneAt(shown.playhead.generation.value) : null;
});

async function openReplay(): Promise<Shown> {
  const replay = await fetchReplay(id);
  const playback = new Playback(replay);
  function sceneAt(wanted: number) {
    playback.prepare(() => playback.prepared < wanted);
    playback.seek(wanted);
    const { board, generation, front } = playback;
    return { board, generation, front };
  }
  const playhead = new Playhead(playback.length, replay.settings.tick_ms);
  return { title: t`Replay`, path: replayPath(id), playhead, sceneAt };
}

async function openSandbox(): Promise<Shown> {
  const { title, rule, tick_ms } = await findRoom(id);
  const first = await new Promise<ReturnType<Shown["sceneAt"]>>((resolve) => {
    const feed = new Feed(id, {
      frame() {
        resolve({
          board: copyBoard(feed.mirror.board as Life),
          generation: feed.mirror.generation,
        });
        queueMicrotask(() => feed.connection.close());
      },
    });
    feed.connection.open();
  });
  let [board, steps] = [copyBoard(first.board), 0];
  function sceneAt(wanted: number) {
    if (wanted < steps) [board, steps] = [copyBoard(first.board), 0];
    for (; steps < wanted; steps++) step(board, rule);
    return { board, generation: first.generation + steps };
  }
  const playhead = new Playhead(Infinity, tick_ms);
  return { title: title || t`Sandbox`, path: roomPath(id, "copy"), playhead, sceneAt };
}

const isReplay = /^[0-9a-f]{32}$/.test(id);

function Page() {
  const { shown, error } = opened.value;
  return (
    <main class="embed">
      {shown ? (
        <Player of={shown} />
      ) : (
        <h1 class="quiet">{error ? explain(error) : t`Loading…`}</h1>
      )}
    </main>
  );
}

function Player({ of: { title, path, playhead } }: { of: Shown }) {
  const { first, toggle, forward } = playhead.actions;
  const actions = useShortcuts({ first, toggle, forward });
  return (
    <>
      <Board
        scene={scene}
        tool={LOOKING}
        look={isReplay ? "ground" : "cells"}
        running={playhead.isPlaying.value}
        label={t`The board`}
      />
      <div class="row">
        {Object.entries(actions).map(([name, action]) => (
          <ActionButton
            key={name}
            action={action}
            show="icon"
            kind={name === "toggle" ? "primary" : undefined}
          />
        ))}
        <div class="grow">
          <h1>
            <a href={path} target="_blank" rel="noreferrer" title={t`Open it in Multilife`}>
              <Name of={title} />
            </a>
          </h1>
          <Generation />
        </div>
      </div>
    </>
  );
}

function Generation() {
  const generation = number(scene.value?.generation ?? 0);
  return <small class="quiet" role="timer">{t`Generation ${generation}`}</small>;
}

(isReplay ? openReplay : openSandbox)().then(
  (shown) => (opened.value = { shown }),
  (error) => (opened.value = { error }),
);
show(<Page />);

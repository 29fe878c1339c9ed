// A mission's parts of the match page: its briefing, its goal, its marked ground and its result.

import { plural, t } from "@lingui/core/macro";
import { ArrowRight, Clapperboard, RotateCcw } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Layer } from "../board/board.tsx";
import type { Painter } from "../board/painter.ts";
import { Pin } from "../board/pins.tsx";
import { replayPath } from "../net/addresses.ts";
import type { MatchRoom, Briefing as Mission, MissionProgress } from "../net/messages.d.ts";
import type { Room } from "../room/room.ts";
import { playerId } from "../storage/players.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Meter } from "../ui/marks.tsx";
import { HoldOff } from "../ui/presses.tsx";
import { isSmall } from "../ui/screen.ts";
import { announce } from "../ui/toasts.tsx";
import { clock, number } from "../words/formats.ts";
import { squaresText } from "../words/game.ts";
import { explain, worded } from "../words/refusals.ts";
import { figureOf } from "./figure.ts";
import { Emblem, MEDAL_NAMES, Medal, RANKS } from "./marks.tsx";
import { beginMission, GOLD, ownMedals } from "./progress.ts";
import "./mission.css";

export type Props = { room: Room<MatchRoom> };

const missionOf = (room: Props["room"]) => room.settings.mission as Mission;
const progressOf = (room: Props["room"]) => room.status.mission as MissionProgress;

function figureText({ measure }: Mission, count: number) {
  if (measure === "ground") return squaresText(count);
  if (measure === "safe") return plural(count, { one: "# cell clear", other: "# cells clear" });
  if (measure === "points") return plural(count, { one: "# point", other: "# points" });
  if (measure === "hills") return plural(count, { one: "# hill", other: "# hills" });
  const gap = number(Math.abs(count));
  return count > 0 ? t`${gap} ahead` : count ? t`${gap} behind` : t`Dead even`;
}

/** What each medal takes. With a `figure`, each has a bar that fills from the medal before. */
function Steps({ of: mission, figure }: { of: Mission; figure?: number }) {
  const { medals, measure } = mission;
  return (
    <ol class="mission-steps">
      {medals.map((least, at) => {
        const from = medals[at - 1] ?? (measure === "lead" ? -medals[1] : 0);
        const isWin = measure === "lead" && least === 1;
        return (
          <li key={least}>
            <Medal rank={at + 1} won={figure === undefined || figure >= least} />
            <span class={figure === undefined ? "" : "unseen"}>{MEDAL_NAMES[at + 1]}</span>{" "}
            <b>
              {isWin ? t`Win` : figure === undefined ? figureText(mission, least) : number(least)}
            </b>
            {figure !== undefined && <Meter share={Math.max(0, figure - from) / (least - from)} />}
          </li>
        );
      })}
    </ol>
  );
}

/** It opens by itself while the clock waits. */
export function Briefing({ room }: Props) {
  const [mission, isWaiting] = [missionOf(room), room.status.waiting && room.seat.species > 0];
  const close = () => (room.dialog.value = "");
  useEffect(() => {
    if (isWaiting && !room.dialog.value) room.dialog.value = "briefing";
  }, [isWaiting]);
  if (room.dialog.value !== "briefing") return null;
  return (
    <Dialog title={`${mission.number}. ${worded(mission.title)}`} class="briefing" onClose={close}>
      <div class="row">
        <Emblem of={mission} />
        <p>{worded(mission.briefing)}</p>
      </div>
      <p>
        <b>{worded(mission.goal)}</b> {t`You have ${{ time: clock(mission.seconds) }}.`}
      </p>
      <Steps of={mission} />
      <p class="quiet">{worded(mission.tip)}</p>
      <Ready close={close} />
    </Dialog>
  );
}

function Ready({ close }: { close(): void }) {
  const { ready } = useShortcuts({ ready: { label: t`Take aim`, keys: ["Enter"], run: close } });
  return <ActionButton action={ready} kind="primary" />;
}

/** The goal, and how near each medal is. */
export function Objective({ room }: Props) {
  const mission = missionOf(room);
  const figure = figureOf(mission, room.scene.board, room.counts);
  const mayRestart = room.seat.species > 0 && !room.status.waiting;
  return (
    <section class="objective card" aria-label={t`Goal`}>
      <h2>{worded(mission.goal)}</h2>
      <b class="figure">{figureText(mission, figure)}</b>
      {mayRestart && (
        <Button
          kind="plain"
          icon={RotateCcw}
          label={t`Start again`}
          onClick={() => beginMission(mission.id)}
        />
      )}
      <Steps of={mission} figure={figure} />
    </section>
  );
}

/** For the tray. On a small screen the goal has nowhere else to be. */
export function Guidance({ room }: Props) {
  if (room.phase === "finished") return null;
  const isWaiting = room.status.waiting && room.seat.species > 0;
  const tip = <p class="hint quiet">{worded(missionOf(room).tip)}</p>;
  const wait = (
    <div class="prompt">
      <p>{t`The clock waits for your first shape.`}</p>
      <Button kind="link" onClick={() => (room.dialog.value = "briefing")}>{t`Briefing`}</Button>
      <Button onClick={() => room.control({ action: "start" })}>{t`Start the clock`}</Button>
    </div>
  );
  return isWaiting ? wait : isSmall.value ? <Objective room={room} /> : tip;
}

/** For the board. */
export function Targets({ room }: Props) {
  const { regions, measure } = missionOf(room);
  const areas = regions.map(([x, y, width, height]) => ({ x, y, width, height }));
  function draw(painter: Painter) {
    const { ink, empty } = painter.palette;
    for (const area of areas) {
      painter.box(area, { fill: `${ink}1c`, outline: empty, weight: 5 });
      painter.box(area, { outline: ink, weight: 2.5, dashed: true });
    }
  }
  return (
    <>
      <Layer draw={draw} />
      {areas.map(({ x, y, width, height }) => (
        <Pin key={`${x} ${y}`} at={[x + (width - 1) / 2, y + height + 0.5]} whole class="target">
          {measure === "safe" ? t`Keep clear` : t`Target`}
        </Pin>
      ))}
    </>
  );
}

/** The head of the result. Its children are more buttons. */
export function Debrief({ room, children }: Props & { children?: ComponentChildren }) {
  const [mission, { figure, medal, reasons = [] }] = [missionOf(room), progressOf(room)];
  const row = room.status.result?.find(({ player }) => player);
  const isOwn = row?.player === room.seat.player;
  const best = (isOwn && ownMedals.value?.[mission.id]) || 0;
  const [next, least] = [mission.next, mission.medals[medal]];
  const needs = [
    mission.measure === "lead"
      ? t`Bronze takes a win.`
      : t`Bronze takes ${{ goal: figureText(mission, least) }}.`,
    t`Silver takes ${{ goal: figureText(mission, least) }}.`,
    t`Gold takes ${{ goal: figureText(mission, least) }}.`,
  ];
  const again = {
    label: isOwn ? t`Try again` : t`Try this mission`,
    icon: RotateCcw,
    run: () => beginMission(mission.id),
  };
  const onward = next && {
    label: t`Next mission`,
    icon: ArrowRight,
    run: () => beginMission(next),
  };
  const first = (isOwn && medal > 0 && onward) || again;
  const { main } = useShortcuts({ main: { ...first, keys: ["Enter"] } });
  useEffect(() => announce(`${MEDAL_NAMES[medal]}.`), []);
  const other = first === again ? isOwn && onward : again;
  return (
    <>
      <div class="debrief" data-won={medal > 0}>
        <div class="row">
          {RANKS.map((rank) => (
            <Medal key={rank} rank={rank} won={rank <= medal} />
          ))}
        </div>
        <h2>{MEDAL_NAMES[medal]}</h2>
        <p>
          <b>{t`${{ title: worded(mission.title) }}: ${{ figure: figureText(mission, figure) }}.`}</b>{" "}
          {medal < GOLD && needs[medal]}{" "}
          {isOwn && medal > 0 && !next && t`You have beaten Fang, and the campaign!`}
        </p>
      </div>
      <HoldOff class="next stack">
        <div class="row">
          <ActionButton action={main} kind="primary" class="grow" />
          <Button
            icon={Clapperboard}
            href={replayPath(room.status.replay ?? "")}
            label={t`Watch the replay`}
          />
          {children}
        </div>
        <div class="debrief-reasons">
          {isOwn && reasons.map((reason) => <p key={reason.template}>{explain(reason)}</p>)}
          {isOwn && medal < GOLD && <p class="quiet">{worded(mission.tip)}</p>}
          {best > medal && <p>{t`Your best medal here stays: ${{ medal: MEDAL_NAMES[best] }}.`}</p>}
          {isOwn && medal > 0 && row?.player !== playerId.value && (
            <p>{t`You played as a guest, so this medal is not kept.`}</p>
          )}
        </div>
        <div class="row wraps asides">
          {other && <ActionButton action={{ ...other, icon: undefined }} kind="link" />}
          <Button kind="link" href="/campaign">{t`All missions`}</Button>
        </div>
      </HoldOff>
    </>
  );
}

// What a duel, a party or a match of teams adds beside the shapes: the minimap, Home, Ping and React.

import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { House, MapPin } from "lucide";
import { useEffect } from "preact/hooks";
import { Board, Layer } from "../board/board.tsx";
import { centre, closeIn, fit, shownArea } from "../board/camera.ts";
import type { Painter } from "../board/painter.ts";
import { type Cell, middleOf } from "../life/shapes.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { isSmall } from "../ui/screen.ts";
import { toast } from "../ui/toasts.tsx";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";
import { ReactButton } from "./reactions.tsx";

/** The side of a usual match's board, which every screen shows whole. */
const USUAL_SIDE = 128;
/** This many cells show a home, and the near edges of its neighbours. */
const HOME_VIEW = 112;

const isLarge = (match: Match) => match.hasTeams && match.settings.width > USUAL_SIDE;

/** An aim that keys or a finger left behind comes too, or its next move would take the view back. */
function lookAt({ view }: Match, [x, y]: Cell) {
  view.move((camera) =>
    camera.zoom > 1
      ? centre(camera, [x, y])
      : closeIn(camera, { x, y, width: 1, height: 1 }, HOME_VIEW),
  );
  if (view.isParked.value) view.park([x, y]);
}

function goHome(match: Match) {
  match.view.move(fit);
  if (match.home) lookAt(match, middleOf(match.home));
}

/** Play on a large board starts at the visitor's home. An aim at the last home may now be in a rival's. */
export function useHoming(match: Match) {
  const home = JSON.stringify(match.home);
  const hasCamera = useComputed(() => JSON.stringify(match.view.camera.value?.torus)).value;
  const isAtHome =
    Boolean(home) && isLarge(match) && ["countdown", "running"].includes(match.phase ?? "");
  useEffect(() => match.view.point(null), [home]);
  useEffect(() => (isAtHome ? goHome(match) : match.view.move(fit)), [isAtHome && home, hasCamera]);
}

export function Crowd({ play }: { play: Play }) {
  const { match, team } = play;
  if (!match.hasLineup) return null;
  return (
    <section class="crowd" aria-label={t`Minimap and signals`}>
      {isLarge(match) && <Minimap play={play} />}
      <div class="row wraps">
        {isLarge(match) && match.home && <HomeButton match={match} />}
        {team.hasCompany && <PingButton play={play} />}
        {match.isHosted && match.seat.hasPlace && <ReactButton match={match} />}
      </div>
    </section>
  );
}

function HomeButton({ match }: { match: Match }) {
  const { home } = useShortcuts({
    home: { label: t`Home`, icon: House, keys: ["H"], run: () => goHome(match) },
  });
  return <ActionButton action={home} show={isSmall.value ? "icon" : "label"} />;
}

/** A mouse on the button aims at nothing, so the button then waits for a press on the board. */
function PingButton({ play: { match, team } }: { play: Play }) {
  function run() {
    const aim = match.view.aim.value;
    if (aim) return team.ping(aim);
    team.isPinging.value = !team.isPinging.value;
    if (team.isPinging.value) toast(t`Press the spot that your team should see.`);
  }
  const { ping } = useShortcuts({
    ping: {
      label: t`Ping`,
      icon: MapPin,
      keys: ["P"],
      enabled: team.mayPing,
      pressed: team.isPinging.value,
      run,
    },
  });
  return <ActionButton action={ping} show={isSmall.value ? "icon" : "label"} />;
}

/** The whole board's ground, with the part in view, the visitor's home and their team's pings. */
function Minimap({ play: { match, team } }: { play: Play }) {
  const look = (cell: Cell) => lookAt(match, cell);
  const toPing = () =>
    team.pings.length ? look(team.pings[team.pings.length - 1]) : goHome(match);
  useShortcuts({ toPing: { label: t`Go to the latest ping`, keys: ["G"], run: toPing } });

  function draw(painter: Painter) {
    const [{ ink }, camera] = [painter.palette, match.view.camera.value];
    if (match.home) painter.box(match.home, { fill: ink });
    if (camera && camera.zoom > 1)
      painter.box(shownArea(camera), { fill: `${ink}22`, outline: ink, weight: 1.5 });
    for (const [x, y] of team.pings)
      painter.box({ x: x - 6, y: y - 6, width: 12, height: 12 }, { outline: ink, weight: 3 });
  }

  function press(at: Cell) {
    look(at);
    return { move: look };
  }

  return (
    <Board
      class="minimap"
      scene={match.feed.glance}
      label={t`Minimap: press to look there`}
      look="map"
      fixed
      tool={{ cursor: "pointer", press }}
    >
      <Layer class="map-marks" draw={draw} />
    </Board>
  );
}

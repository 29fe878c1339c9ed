// What a duel, a party or a match of teams adds beside the shapes: the minimap, Home, Ping and React.

import { t } from "@lingui/core/macro";
import { House, MapPin } from "lucide";
import { Board, Layer } from "../board/board.tsx";
import { shownArea } from "../board/camera.ts";
import type { Painter } from "../board/painter.ts";
import type { Cell } from "../life/shapes.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { isSmall } from "../ui/screen.ts";
import { toast } from "../ui/toasts.tsx";
import { goHome, isLarge, lookAt } from "./homing.ts";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";
import { ReactButton } from "./reactions.tsx";

export function Crowd({ play }: { play: Play }) {
  const { match, team } = play;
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

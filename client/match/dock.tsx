// The visitor's energy and shapes.

import { t } from "@lingui/core/macro";
import { BookOpen, Ellipsis, PenLine, Zap } from "lucide";
import { middleOf } from "../life/shapes.ts";
import type { Stamp } from "../net/messages.d.ts";
import { Stamps, Turns } from "../room/stamps.tsx";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Meter } from "../ui/marks.tsx";
import { isSmall } from "../ui/screen.ts";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";

export function Dock({ play }: { play: Play }) {
  const { match } = play;
  const { tools, home } = match;
  const enabled = !match.settings.mission?.only_stamps;
  const { draw, library } = useShortcuts({
    draw: {
      label: t`Draw your own`,
      icon: PenLine,
      keys: ["D"],
      enabled,
      pressed: !tools.held.value,
      run: () => tools.pick("draw"),
    },
    library: {
      label: t`Library`,
      icon: BookOpen,
      keys: ["L"],
      enabled,
      run: () => (match.dialog.value = "library"),
    },
  });
  const show = isSmall.value ? "icon" : "key";
  const sources = enabled && (
    <>
      <ActionButton action={draw} show={show} />
      <ActionButton action={library} show={show} />
    </>
  );
  return (
    <>
      <div class="dock-head row">
        <Energy match={match} />
        {isSmall.value && sources}
        {isSmall.value && <MoreButton match={match} />}
      </div>
      <Stamps of={tools}>{(stamp) => <Price match={match} stamp={stamp} />}</Stamps>
      <Turns
        of={tools}
        start={home && middleOf(home)}
        place={match.mayAim ? match.stampAt : undefined}
      >
        <Pad play={play} />
      </Turns>
      {!isSmall.value && <div class="sources">{sources}</div>}
    </>
  );
}

export function MoreButton({ match }: { match: Match }) {
  return <Button icon={Ellipsis} label={t`More`} onClick={() => (match.dialog.value = "more")} />;
}

/** The notch on its bar is the price of the stamp in hand. */
function Energy({ match }: { match: Match }) {
  const [{ max }, { energy }, { stamp }] = [match.settings.energy, match, match.tools];
  const isFull = energy >= max && match.isRunning;
  return (
    <section class="energy grow" aria-label={t`Your energy`} data-full={isFull}>
      <p>
        <Icon of={Zap} />
        <b class="figure">{Math.floor(energy)}</b>{" "}
        <small>{isFull ? t`Full: spend it!` : t`of ${max} energy`}</small>
      </p>
      <div class="gauge">
        <Meter share={energy / max} />
        {stamp && (
          <i
            class="notch"
            style={{ left: `${Math.min(100, (100 * match.priceOf(stamp)) / max)}%` }}
          />
        )}
      </div>
    </section>
  );
}

/** A stamp fills up as it becomes affordable. */
function Price({ match, stamp }: { match: Match; stamp: Stamp }) {
  const price = match.priceOf(stamp);
  const seconds = match.isRunning && !match.status.waiting ? match.secondsUntil(price) : 0;
  const share = Math.min(1, match.energy / price);
  return (
    <>
      <i class="charge" data-ready={share === 1} style={{ scale: `${share} 1` }} />
      <span class="price" data-repeat={match.isRepeat(stamp)} title={t`Price in energy`}>
        <b>
          <Icon of={Zap} />
          {price}
        </b>{" "}
        {seconds > 0 && seconds < Infinity && <small>{t`in ${seconds} s`}</small>}
      </span>
    </>
  );
}

function Pad({ play: { aim } }: { play: Play }) {
  const { words } = aim;
  if (!words) return <>{t`Drag here to aim`}</>;
  return <b data-blocked={words.isBlocked}>{words.isBlocked ? words.note : words.figure}</b>;
}

// A medal, and the picture that stands for a mission.

import { t } from "@lingui/core/macro";
import { Flag, Mountain, PaintRoller, Shield, Swords } from "lucide";
import type { MissionOutline } from "../net/messages.d.ts";
import { Face, rivalOf } from "../score/rivals.tsx";
import { Icon } from "../ui/icon.tsx";
import { Picture } from "../ui/marks.tsx";
import "./marks.css";

export const RANKS = [1, 2, 3];
export const MEDAL_NAMES = [t`No medal`, t`Bronze`, t`Silver`, t`Gold`];

const MEDAL = ".rr... ..rr.. ...rr. ....xx ..xx## ..x### .x###o .x##oo .x###o ..x### ..xx## ....xx";

/** It is only a picture, so say its name beside it. */
export function Medal({ rank, won = true }: { rank: number; won?: boolean }) {
  const inks = { r: "var(--ribbon)", x: "var(--rim)", "#": "var(--metal)", o: "var(--shine)" };
  return (
    <span class="mission-medal" data-rank={won && rank}>
      <Picture halves={MEDAL.split(" ")} inks={inks} />
    </span>
  );
}

export function Medals({ best }: { best: number }) {
  return (
    <span class="mission-medals" role="img" aria-label={MEDAL_NAMES[best]}>
      {RANKS.map((rank) => (
        <Medal key={rank} rank={rank} won={rank <= best} />
      ))}
    </span>
  );
}

const ICONS = { ground: PaintRoller, points: Flag, hills: Mountain, safe: Shield, lead: Swords };

/** Whom it is to beat, or else what kind of goal it has. */
export function Emblem({ of }: { of?: MissionOutline }) {
  const rival = of?.measure === "lead" && rivalOf(of.rival);
  return (
    <span class="mission-emblem">
      {rival ? <Face of={rival} /> : <Icon of={ICONS[of?.measure ?? "lead"]} />}
    </span>
  );
}

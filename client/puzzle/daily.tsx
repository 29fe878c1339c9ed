// How the player stands in a day's puzzle.

import { plural, t } from "@lingui/core/macro";
import { puzzlePath } from "../net/addresses.ts";
import type { Standing } from "../net/messages.d.ts";
import type { Remote } from "../net/remote.ts";
import { Button } from "../ui/button.tsx";
import { CopyField, Problem } from "../ui/fields.tsx";
import { sharedLink } from "../ui/sharing.tsx";
import { standingIn } from "../visitor/puzzles.ts";
import { number, signed } from "../words/formats.ts";
import { i18n } from "../words/i18n.ts";
import { explain } from "../words/refusals.ts";
import "./daily.css";

const DAY_MS = 86_400_000;
/** Others' tries change a place, and only the server's clock says when the day is over. */
const RECHECK_MS = 60_000;

export const today = standingIn("daily", RECHECK_MS);

export class Daily {
  readonly #past;
  readonly day;

  constructor(readonly id: string) {
    this.#past = standingIn(id);
    this.day = id.replace("daily-", "");
  }

  get isOver() {
    return (today.value?.id ?? this.id) !== this.id;
  }

  get standing() {
    return this.isOver ? this.#past : today;
  }
}

export function Figures({ of }: { of: Remote<Standing> }) {
  const { best, engine, place, players = 0, streak } = of.value ?? {};
  const figures = [
    [t`Your best`, best != null && signed(best)],
    [t`Engine`, engine != null && signed(engine)],
    [t`Your place`, place && t`${{ place: number(place) }} of ${{ players: number(players) }}`],
    [t`Streak`, streak != null && plural(streak, { one: "# day", other: "# days" })],
  ] as const;
  return (
    <section class="daily-figures" aria-label={t`Your standing`}>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="quiet">{name}</dt>
            <dd class="figure">{figure || "–"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function StandingProblem({ of: { error } }: { of: Remote<Standing> }) {
  return <Problem>{!!error && `${t`Your standing did not load.`} ${explain(error)}`}</Problem>;
}

/** When the day ends, and the line to share. */
export function DailyNotes({ of: { day, isOver, standing } }: { of: Daily }) {
  const closes = new Date(Date.parse(day) + DAY_MS);
  const time = closes.toLocaleTimeString(i18n.locale, { timeStyle: "short" });
  const link = sharedLink(puzzlePath("daily"));
  return (
    <>
      <StandingProblem of={standing} />
      {!!standing.value?.best && link && (
        <CopyField label={t`A line to share`} value={`${boast(day, standing.value)} ${link}`} />
      )}
      <small class="quiet" role="status">
        {isOver
          ? t`This day is over, so runs no longer score.`
          : t`Scores close, and a new daily opens, at ${time} your time.`}
      </small>
      {isOver && <Button kind="primary" href={puzzlePath("daily")}>{t`Play today's daily`}</Button>}
    </>
  );
}

function boast(day: string, { best, engine, place, players, streak }: Standing) {
  const count = best ?? 0;
  const score = t`Multilife daily ${day}: I won ${plural(count, { one: "# cell", other: "# cells" })}, and the engine ${{ engine: number(engine) }}.`;
  const rank = plural(streak, {
    0: `Place ${place} of ${players}.`,
    1: `Place ${place} of ${players}.`,
    other: `Place ${place} of ${players}, # days in a row.`,
  });
  return `${score} ${rank}`;
}

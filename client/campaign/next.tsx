import { t } from "@lingui/core/macro";
import { Button } from "../ui/button.tsx";
import { Meter } from "../ui/marks.tsx";
import { worded } from "../words/refusals.ts";
import { Emblem } from "./marks.tsx";
import { beginMission, missions, nextMission, ownMedals } from "./progress.ts";

/** A card. Until the player's medals are known, no mission can be called their next. */
export function NextMission({ isMain }: { isMain?: boolean }) {
  const [path, medals] = [missions.value, ownMedals.value];
  const next = path && medals && nextMission(path, medals);
  const [won, total] = [path?.filter(({ id }) => medals?.[id]).length ?? 0, path?.length ?? 0];
  const idle = path && medals ? t`Every gold medal is yours` : t`Campaign`;
  return (
    <section class="next-mission card row wraps" aria-label={t`Next mission`}>
      <Emblem of={next} />
      <div class="grow">
        <h2>{t`Next mission`}</h2>
        <b>{next ? worded(next.title) : idle}</b>
        <small>{next ? worded(next.goal) : t`Short matches, each with a goal of its own.`}</small>
      </div>
      <div class="row">
        <span class="grow">
          <small class="quiet">{path && medals ? t`${won} of ${total} won` : "\u00a0"}</small>
          <Meter share={won / total} />
        </span>
        {next ? (
          <Button kind={isMain ? "primary" : undefined} onClick={() => beginMission(next.id)}>
            {t`Begin the mission`}
          </Button>
        ) : (
          !isMain && <Button href="/campaign">{t`See them all`}</Button>
        )}
      </div>
    </section>
  );
}

import { t } from "@lingui/core/macro";
import type { MissionOutline } from "../net/messages.d.ts";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { Button } from "../ui/button.tsx";
import { clock } from "../words/formats.ts";
import { explain, worded } from "../words/refusals.ts";
import { Trans } from "../words/trans.ts";
import { Emblem, Medals } from "./marks.tsx";
import { NextMission } from "./next.tsx";
import { beginMission, missions, nextMission, ownMedals } from "./progress.ts";
import "./campaign.css";

function Page() {
  const path = missions.value ?? [];
  const chapters = [...new Set(path.map(({ chapter }) => chapter))];
  return (
    <Shell title={t`Campaign`} place="campaign" class="campaign stack">
      <h1>{t`From first sparks to Fang`}</h1>
      <Trouble />
      <NextMission isMain />
      {chapters.map((name, index) => (
        <section key={name} class="stack campaign-chapter" data-species={(index % 4) + 1}>
          <h2>{worded(name)}</h2>
          <ol>
            {path
              .filter(({ chapter }) => chapter === name)
              .map((mission) => (
                <Stop key={mission.id} of={mission} path={path} />
              ))}
          </ol>
        </section>
      ))}
      <p class="quiet">
        <Trans>
          Missions are not rated, and you may take them in any order. Your medals belong to{" "}
          <a href="/player">your player</a>.
        </Trans>
      </p>
    </Shell>
  );
}

function Trouble() {
  const failed = [missions, ownMedals].find(({ error }) => error);
  if (!failed) return null;
  const reload = () => Promise.all([missions.reload(), ownMedals.reload()]);
  return (
    <p class="problem" role="alert">
      {failed === missions ? t`The missions did not load.` : t`Your medals did not load.`}{" "}
      {explain(failed.error)} <Button kind="link" onClick={reload}>{t`Try again`}</Button>
    </p>
  );
}

function Stop({ of: mission, path }: { of: MissionOutline; path: MissionOutline[] }) {
  const medals = ownMedals.value;
  const best = medals?.[mission.id] ?? 0;
  const isNext = medals && nextMission(path, medals) === mission;
  return (
    <li data-won={best > 0}>
      <Button aria-current={isNext ? "step" : undefined} onClick={() => beginMission(mission.id)}>
        <Emblem of={mission} />
        <span class="grow">
          <b>{`${path.indexOf(mission) + 1}. ${worded(mission.title)}`}</b>{" "}
          <small class="quiet">{worded(mission.goal)}</small>{" "}
          <span class="row">
            {medals && <Medals best={best} />} <small class="quiet">{clock(mission.seconds)}</small>
          </span>
        </span>
      </Button>
    </li>
  );
}

start(<Page />);

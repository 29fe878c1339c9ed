import { t } from "@lingui/core/macro";
import { useMemo, useRef } from "preact/hooks";
import { Graph, samplesOf } from "../score/graph.tsx";
import { teamsOf } from "../score/ranking.ts";
import { scoringOf } from "../score/scoring.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Select } from "../ui/fields.tsx";
import { clockAt, number } from "../words/formats.ts";
import type { Watching } from "./watching.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16].map((speed) => [speed, `${number(speed)} ×`] as const);

export function Transport({ of }: { of: Watching }) {
  const { actions, speed } = of.playhead;
  useShortcuts(actions);
  return (
    <section class="card replay-card stack transport" aria-label={t`Playback`}>
      <div class="row">
        <Clock of={of} />
        <Select
          label={t`Speed`}
          unlabelled
          choices={SPEEDS}
          value={speed.value}
          onValue={(value) => (speed.value = value)}
        />
      </div>
      <Timeline of={of} />
      <div class="row transport-buttons">
        {Object.entries(actions).map(([name, action]) => (
          <ActionButton
            key={name}
            class="grow"
            kind={name === "toggle" ? "primary" : undefined}
            show="icon"
            action={action}
          />
        ))}
      </div>
    </section>
  );
}

function Clock({ of: { scene, replay } }: { of: Watching }) {
  const [{ generation }, { settings }] = [scene.value, replay];
  return (
    <p class="grow transport-clock" role="timer">
      <b class="figure">{clockAt(generation, settings)}</b>{" "}
      <span class="quiet">/ {clockAt(settings.generations, settings)}</span>{" "}
      <small class="quiet">{t`Generation ${{ generation: number(generation) }}`}</small>
    </p>
  );
}

/** The race, with a lane of marks for each species' shapes. A slider lies over both. */
function Timeline({ of: { replay, playhead } }: { of: Watching }) {
  const [generation, { length }] = [playhead.generation.value, playhead];
  const wasPlaying = useRef(false);
  const picture = useMemo(() => {
    const teams = teamsOf(replay);
    const marks = (species: number, lane: number) =>
      replay.placements
        .flatMap((each) => (each.species === species ? `M${each.generation} ${lane}v.8` : []))
        .join("");
    return (
      <>
        <Graph
          label={scoringOf(replay.settings).graph()}
          samples={samplesOf(replay)}
          end={length}
        />
        <svg
          class="timeline-marks"
          viewBox={`0 0 ${length} ${teams.length}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t`When each species placed a shape`}
        >
          {teams.map((species, lane) => (
            <path key={species} data-species={species} d={marks(species, lane)} />
          ))}
        </svg>
      </>
    );
  }, [replay, length]);

  function grab() {
    wasPlaying.current = playhead.isPlaying.value;
    playhead.pause();
  }

  // A touch can move the slider after its pointer is up, so this waits for `change`.
  function release() {
    if (wasPlaying.current && playhead.generation.value < length) playhead.play();
    wasPlaying.current = false;
  }

  return (
    <div class="timeline" style={{ "--played": generation / length }}>
      {picture}
      <input
        type="range"
        max={length}
        value={generation}
        autocomplete="off"
        aria-label={t`Timeline`}
        aria-valuetext={t`Generation ${generation} of ${length}`}
        onInput={(event) => playhead.goTo(event.currentTarget.valueAsNumber)}
        onPointerDown={grab}
        onChange={release}
      />
    </div>
  );
}

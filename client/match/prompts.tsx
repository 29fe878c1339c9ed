// What a match's tray holds. Each is nothing unless it applies.

import { plural, t } from "@lingui/core/macro";
import { useSignal, useSignalEffect } from "@preact/signals";
import { SketchPrompt } from "../room/stamps.tsx";
import { hillsText } from "../score/scoring.ts";
import { played } from "../storage/players.ts";
import { tips } from "../storage/rooms.ts";
import { knowsHills } from "../storage/settings.ts";
import { Button } from "../ui/button.tsx";
import { clockAt } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";

const READING_SECONDS = 9;
const LEARNING_SHAPES = 5;

export function hintOf({ tools, mayAim }: Match) {
  if (!mayAim) return "";
  if (!tools.held.value)
    return t`A lone cell would die at once. Sketch a whole shape, then place it.`;
  return tools.tool.value === "block"
    ? t`Touch your still debris with it to relight it, or line up several as a wall against a raid.`
    : t`Place it inside your outline: click, or use the arrows and Space. Dots forecast the ground it wins.`;
}

export function Sketch({ play: { match, aim } }: { play: Play }) {
  if (!match.tools.sketch.value.length || !match.mayAim) return null;
  return (
    <SketchPrompt of={match.tools} place={aim.placeSketch}>
      {aim.sketchText}
    </SketchPrompt>
  );
}

export function Covered({ match: { seat } }: { match: Match }) {
  if (!seat.covered.value) return null;
  const { placements, cost } = seat.covered.value;
  return (
    <div class="prompt" role="alert">
      <p>
        {plural(placements, {
          one: `While you were away, a bot placed # shape for you, for ${cost} energy.`,
          other: `While you were away, a bot placed # shapes for you, for ${cost} energy.`,
        })}
      </p>
      <Button kind="link" onClick={() => (seat.covered.value = null)}>{t`Dismiss`}</Button>
    </div>
  );
}

/** A retry waits for its player's first shape, and they may have no energy for one, or want to save. */
export function HeldClock({ match }: { match: Match }) {
  const { settings, status, seat } = match;
  if (!settings.origin || !status.waiting || !seat.species) return null;
  const time = clockAt(settings.origin.generation, settings);
  return (
    <div class="prompt">
      <p>{t`You are trying again from ${time}. The clock waits for your first shape.`}</p>
      <Button onClick={() => match.control({ action: "start" })}>{t`Start the clock`}</Button>
    </div>
  );
}

export function CallOff({ match }: { match: Match }) {
  if (match.phase !== "countdown" || !match.hostKey) return null;
  return (
    <div class="prompt">
      <p>{t`Not ready yet?`}</p>
      <Button onClick={() => match.control({ action: "lobby" })}>{t`Back to the lobby`}</Button>
    </div>
  );
}

/** It stays until it is dismissed, or until the visitor has played a few shapes among hills. */
export function HillTip({ match }: { match: Match }) {
  const learn = () => void (knowsHills.value = "yes");
  useSignalEffect(() => {
    if (match.scoring.hasHills && match.placed.value.length >= LEARNING_SHAPES) learn();
  });
  if (knowsHills.value || !match.scoring.hasHills || match.phase === "finished") return null;
  return (
    <div class="prompt tips">
      <p role="status">{hillsText()}</p>
      <Button kind="link" onClick={learn}>{t`Got it`}</Button>
    </div>
  );
}

/** Each gives way once the player has placed a shape, or had time to read it, or both. */
function tipsFor({ seat, hasTeams, status, view, scoring }: Match) {
  const name = speciesName(seat.species);
  const how = view.isParked.value
    ? t`Aim inside your home, then place your shape.`
    : t`Press inside your home to place a living shape.`;
  return [
    {
      title: `${hasTeams ? t`You are in team ${name}.` : t`You are ${name}.`} ${scoring.goal()}`,
      detail: status.waiting ? `${how} ${t`The clock waits for you.`}` : how,
      placing: true,
    },
    {
      title: t`It's alive! Wherever it goes, it paints the ground.`,
      detail: t`While your energy refills, aim another inside your outline. Dots forecast what it would win: find a big number.`,
      placing: true,
    },
    {
      title: t`Cheaper shapes are ready sooner.`,
      detail: t`Pick another stamp, turn it with Rotate, and send it towards open ground.`,
      placing: true,
    },
    {
      title: t`Your rivals' ground can be taken too.`,
      detail: scoring.hasHills
        ? hillsText()
        : t`As your colour spreads, so does your reach. Hold the most when the clock runs out.`,
      reading: true,
    },
    {
      title: t`Relight what has burnt out.`,
      detail: t`Aim a Block so that it touches your still cells, and move it until the forecast jumps.`,
      placing: true,
      reading: true,
    },
    {
      title: t`Blocks make walls.`,
      detail: t`Put a row of them in a rival's way, a little apart. Ships and explosions break up on it.`,
      reading: true,
    },
  ];
}

/** The lesson's tips. Someone whose first match came by an invitation gets them too. */
export function Tips({ match }: { match: Match }) {
  const all = tipsFor(match);
  const saved = tips.value?.room === match.id ? tips.value : null;
  const isWanted = match.settings.kind === "lesson" || !played.value;
  const progress = useSignal({ step: isWanted ? 0 : all.length, since: 0, ...saved, placed: 0 });

  function goTo(step: number) {
    const since = match.scene.generation;
    progress.value = { step, since, placed: match.placed.value.length };
    tips.value = { room: match.id, step, since };
  }

  useSignalEffect(() => {
    const { step, since, placed } = progress.value;
    const tip = all[step];
    if (tip && step && match.phase === "finished") return goTo(all.length);
    if (!tip || !match.isRunning || !match.seat.species) return;
    const wasRead = match.secondsFor(match.scene.generation - since) > READING_SECONDS;
    if ((!tip.placing || match.placed.value.length > placed) && (!tip.reading || wasRead))
      goTo(step + 1);
  });

  const [tip, number, count] = [all[progress.value.step], progress.value.step + 1, all.length];
  if (!tip || !match.isRunning || !match.seat.species) return null;
  return (
    <section class="prompt tips" aria-label={t`Tips`}>
      <p role="status">
        <b>{tip.title}</b> {tip.detail}
      </p>
      <div>
        <small class="quiet">{t`${number} of ${count}`}</small>
        <Button kind="link" label={t`Skip the tips`} onClick={() => goTo(count)}>{t`Skip`}</Button>
      </div>
    </section>
  );
}

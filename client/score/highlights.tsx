// The three things in a review that matter most, for a room's result and a replay alike.

import { t } from "@lingui/core/macro";
import { useMemo } from "preact/hooks";
import { replayPath } from "../net/addresses.ts";
import { fetchReview } from "../net/api.ts";
import type { Review, ReviewedPlacement } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { Button } from "../ui/button.tsx";
import { HoldOff } from "../ui/presses.tsx";
import { clockAt, number } from "../words/formats.ts";
import { type Scoring, scoringOf } from "./scoring.ts";
import type { Outcome } from "./story.ts";
import "./score.css";

export function energyText(amount: number) {
  return t`${{ energy: number(amount < 1 ? amount : Math.round(amount)) }} energy`;
}

export function highlightsOf(
  { placements, best, wasted, energy_lost, full }: Review,
  scoring: Scoring,
) {
  const shape = (title: string, at: number | null) =>
    at === null
      ? []
      : {
          title,
          figure: scoring.gain(placements[at].gain),
          generation: placements[at].generation,
          placement: placements[at],
        };
  const lost = ({ start }: Review["full"][0]) => ({
    title: t`Lost while full`,
    figure: energyText(energy_lost),
    generation: start,
  });
  const all: {
    title: string;
    figure: string;
    generation: number;
    placement?: ReviewedPlacement;
  }[] = [
    shape(t`Best shape`, best),
    shape(t`Most wasted`, wasted),
    full.slice(0, 1).map(lost),
  ].flat();
  return all;
}

/** Links to the reader's highlights in the replay. */
export function Highlights({
  of: { result, own, settings },
  replay,
}: {
  of: Outcome;
  replay: string;
}) {
  const row = own ? result.indexOf(own) : -1;
  const remote = useMemo(() => new Remote(() => fetchReview(replay, row)), [replay, row]);
  if (!own) return null;
  const [{ value: review, error }, scoring] = [remote, scoringOf(settings)];
  if (!review)
    return (
      <p class="quiet">
        {error ? t`Your review did not load. The replay has it too.` : t`Reviewing your match…`}
      </p>
    );
  return (
    <HoldOff class="highlights">
      {highlightsOf(review, scoring).map(({ title, figure, generation, placement }) => {
        const time = clockAt(generation, settings);
        return (
          <Button
            key={title}
            href={`${replayPath(replay)}?row=${row}&at=${generation}`}
            title={placement && scoring.measure(review.horizon)}
          >
            <small class="quiet">{title}</small> <b>{figure}</b>{" "}
            <small class="quiet">{placement ? t`at ${time}` : t`most from ${time}`}</small>
          </Button>
        );
      })}
    </HoldOff>
  );
}

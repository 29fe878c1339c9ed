// Who won and how, and the way to another match. It stands beside the board, and covers nothing.

import { t } from "@lingui/core/macro";
import { Clapperboard } from "lucide";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { replayPath } from "../net/addresses.ts";
import { fetchHistory } from "../net/api.ts";
import { Remote } from "../net/remote.ts";
import { begin } from "../room/begin.ts";
import { HostKeyButton } from "../room/frame.tsx";
import { Graph, samplesOf } from "../score/graph.tsx";
import { Highlights } from "../score/highlights.tsx";
import { teamsOf } from "../score/ranking.ts";
import { Credits, NewRating, Players, Story, Verdict } from "../score/result.tsx";
import { Standings } from "../score/standings.tsx";
import { finalOf, type Outcome } from "../score/story.ts";
import { play } from "../shell/going.ts";
import { playerId } from "../storage/players.ts";
import { type Action, ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { HoldOff } from "../ui/presses.tsx";
import { Debrief } from "./campaign.ts";
import { MoreButton } from "./dock.tsx";
import type { Match } from "./match.ts";
import { Podium, Series } from "./party.tsx";
import { mayReact } from "./reactions.tsx";

export function Result({ match }: { match: Match }) {
  const { settings, status, scoring, ownResult: own } = match;
  const { result = [], winners = [], replay, cup } = status;
  const outcome: Outcome = { settings, result, winners, own };
  const { value: history } = useMemo(() => new Remote(() => fetchHistory(match.id)), [match]);
  // A rematch may have begun a new history by the time that it is asked for.
  const race =
    history && history.ground.length * history.every > settings.generations ? history : undefined;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, [role=application]"))
      panel.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section class="result card steps" aria-label={t`Result`} tabIndex={-1} ref={panel}>
      {settings.mission ? (
        <Debrief room={match}>
          <MoreButton match={match} />
        </Debrief>
      ) : (
        <>
          {cup?.finished && <Podium cup={cup} />}
          <Verdict of={outcome} />
          {status.ended_by_host && <p class="quiet">{t`The host ended this match early.`}</p>}
          <HoldOff>
            <NewRating of={outcome} kind={settings.kind} isGuest={own?.player !== playerId.value} />
          </HoldOff>
          <HoldOff class="next stack">
            <Next match={match} />
          </HoldOff>
        </>
      )}
      {cup && <Series room={match} />}
      <Standings
        label={scoring.final()}
        scores={finalOf(result)}
        ground={finalOf(result, "ground")}
        inPlay={teamsOf(settings)}
        scoring={scoring}
        own={own?.species}
      >
        {(species) => <Players of={outcome} species={species} />}
      </Standings>
      {!cup && match.isHosted && match.hasLineup && <Series room={match} />}
      {replay && <Highlights of={outcome} replay={replay} />}
      {race && <Graph label={scoring.graph()} samples={samplesOf(race)} />}
      {match.isRace && <Story of={outcome} history={race} />}
      {match.hasTeams && <Credits of={outcome} />}
      <div class="row wraps asides">
        <HostKeyButton room={match} />
        <Button kind="link" href="/#recent">{t`Your recent matches`}</Button>
      </div>
    </section>
  );
}

/** Friends stay together for a rematch. Anyone else goes on to rivals who suit their new rating. */
function Next({ match }: { match: Match }) {
  const { seat, settings, status } = match;
  const { cup } = status;
  const again = !cup ? t`Rematch` : cup.finished ? t`A new cup` : t`Next round`;
  const here = [
    seat.mayStart && { label: again, run: () => begin(match, "rematch") },
    seat.maySit && { label: t`Play the next one`, run: () => seat.take() },
  ];
  // In a party it would be the first button for someone who waits for the host, and lead out of the room.
  const away = !settings.party && {
    label: settings.kind === "public" && match.ownResult ? t`Next match` : t`Play a rated match`,
    run: () => play(false),
  };
  const [main, ...others] = (match.isHosted ? [...here, away] : [away, ...here]).filter(
    Boolean,
  ) as Action[];
  const takesEnter = main && (!match.isHosted || seat.mayStart);
  const actions = useShortcuts(
    main
      ? { main: { ...main, keys: takesEnter ? ["Enter"] : undefined } }
      : ({} as Record<string, Action>),
  );
  const note = noteOf(match);
  return (
    <>
      <div class="row">
        {main && <ActionButton action={actions.main} kind="primary" class="grow" />}
        {status.replay && (
          <Button
            icon={Clapperboard}
            href={replayPath(status.replay)}
            class="grow"
            label={t`Watch the replay`}
          >
            {t`Replay`}
          </Button>
        )}
        <MoreButton match={match} />
      </div>
      <div class="row wraps asides">
        {others.map((action) => (
          <ActionButton key={action.label} action={action} kind="link" />
        ))}
        {match.hostKey && (
          <Button
            kind="link"
            onClick={() => match.control({ action: "lobby" })}
          >{t`Back to the lobby`}</Button>
        )}
        {settings.origin && (
          <Button
            kind="link"
            href={`${replayPath(settings.origin.replay)}?at=${settings.origin.generation}`}
          >
            {t`The match that you retried`}
          </Button>
        )}
        {mayReact(match) && (
          <Button
            kind="link"
            onClick={() => match.attempt({ type: "react", reaction: "good_game" })}
          >{t`Say “Good game!”`}</Button>
        )}
      </div>
      {note && <p role="status">{note}</p>}
    </>
  );
}

function noteOf({ seat, status }: Match) {
  if (!seat.hasPlace) return "";
  if (status.host_gone) return t`The host is away, so any player can start the next match.`;
  if (seat.mayStart) return seat.isBenched ? t`You are in the next match.` : "";
  return seat.isBenched
    ? t`You are in the next match, which the host starts.`
    : t`The host starts the next match.`;
}

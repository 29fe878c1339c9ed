// What lies over the board before play: the lobby of four seats, and then the countdown.

import { plural, t } from "@lingui/core/macro";
import { Play, UserPlus } from "lucide";
import { begin } from "../room/begin.ts";
import { WayIn } from "../room/way-in.tsx";
import { Holder, rivalOf } from "../score/rivals.tsx";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Species, SpeciesMark } from "../ui/marks.tsx";
import { clockAt } from "../words/formats.ts";
import { RULES } from "../words/game.ts";
import { mapText } from "../words/maps.ts";
import { Trans } from "../words/trans.ts";
import type { Match } from "./match.ts";

function YouAre({ species }: { species: number }) {
  return (
    <Trans>
      You are <Species of={species} />
    </Trans>
  );
}

export function Lobby({ match }: { match: Match }) {
  const { seat, settings, status } = match;
  const { start } = useShortcuts({
    start: {
      label: t`Start the match`,
      icon: Play,
      keys: ["Enter"],
      enabled: seat.mayStart,
      run: () => begin(match, "start"),
    },
  });
  const [length, { name, gist }] = [clockAt(settings.generations, settings), RULES[settings.rule]];
  const [taken, seats] = [status.seats.filter(({ held }) => held).length, status.players.length];
  const rival = <Holder of={{ name: "", level: settings.bots }} />;
  return (
    <section class="lobby card stack" aria-label={t`Lobby`}>
      <h2>{seat.species ? <YouAre species={seat.species} /> : t`Waiting for a player to start`}</h2>
      <p>
        {match.scoring.goalIn(length)} {t`${name} rule: ${gist}.`}
      </p>
      {settings.terrain && <p>{mapText(settings)}</p>}
      <p class="quiet">
        {t`${taken} of ${seats} seats taken.`}{" "}
        {taken < seats &&
          (rivalOf(settings.bots) ? (
            <Trans>The rest go to {rival}</Trans>
          ) : (
            t`Empty seats stay empty.`
          ))}
      </p>
      {match.isHosted && <WayIn room={match} />}
      <div class="row wraps">
        {seat.mayStart && <ActionButton action={start} kind="primary" class="grow" />}
        <Button
          icon={UserPlus}
          class="grow"
          onClick={() => (match.dialog.value = "invite")}
        >{t`Invite friends`}</Button>
      </div>
    </section>
  );
}

export function Countdown({ match }: { match: Match }) {
  const { seat, status, settings, home, isUndecided } = match;
  const rivals = match.hasTeams
    ? []
    : status.seats.filter(({ species, kind }) => kind !== "empty" && species !== seat.species);
  const unsure = (status.undecided?.length ?? 0) - Number(isUndecided);
  // It keeps clear of the visitor's home, so that they can take aim.
  const alignSelf = home && (2 * home.y < settings.height ? "end" : "start");
  return (
    <section class="countdown card stack" aria-label={t`Countdown`} style={{ alignSelf }}>
      <b key={status.countdown} class="figure">
        {status.countdown}
      </b>
      {seat.species > 0 && (
        <h2>{isUndecided ? t`Someone wants a rematch` : <YouAre species={seat.species} />}</h2>
      )}
      <p>
        {match.scoring.goal()} {match.isAtStake && t`This match is rated.`}{" "}
        {unsure > 0 &&
          plural(unsure, {
            one: "# player has yet to accept.",
            other: "# players have yet to accept.",
          })}
      </p>
      {settings.kind !== "lesson" && <p class="quiet">{mapText(settings)}</p>}
      {isUndecided ? (
        <Button
          kind="primary"
          onClick={() => match.control({ action: "rematch" })}
        >{t`Play the rematch`}</Button>
      ) : (
        <ul class="rivals">
          {rivals.map(({ species, name, level, held }) => (
            <li key={species}>
              <SpeciesMark of={species} /> <Holder of={{ name, level: held ? null : level }} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

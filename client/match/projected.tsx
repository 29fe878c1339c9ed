import { Projector } from "../party/projector.tsx";
import { Stage } from "../room/frame.tsx";
import { Credits, Verdict } from "../score/result.tsx";
import type { Outcome } from "../score/story.ts";
import { Field } from "./field.tsx";
import { Countdown } from "./lobby.tsx";
import type { Play } from "./play.ts";
import { Said } from "./reactions.tsx";
import { Clock, Leaders } from "./scores.tsx";

/** A match on the projector. */
export function Projected({ play }: { play: Play }) {
  const { match } = play;
  const { settings, status, people } = match;
  // A result keeps the names that its match ended with.
  const result = status.result?.map((row) => ({
    ...row,
    name: people.find(({ player }) => player === row.player)?.name ?? row.name,
  }));
  const outcome: Outcome | undefined = result && {
    settings,
    result,
    winners: status.winners ?? [],
    own: null,
  };
  return (
    <Projector
      room={match}
      clock={outcome ? <Verdict of={outcome} /> : <Clock match={match} />}
      scores={<Leaders play={play} />}
      caption={outcome && match.hasTeams && <Credits of={outcome} unfolded />}
    >
      <Stage>
        <Field play={play} />
        {match.phase === "countdown" && <Countdown match={match} />}
      </Stage>
      <Said match={match} />
    </Projector>
  );
}

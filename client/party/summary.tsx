import { plural, t } from "@lingui/core/macro";
import type { CupStatus } from "../net/messages.d.ts";
import type { Room } from "../room/room.ts";
import { clockAt } from "../words/formats.ts";
import { lineupText, MOST_IN_TEAM, RULES } from "../words/game.ts";
import { mapText } from "../words/maps.ts";

/** What the next match is, and who is there for it. */
export function Summary({ room }: { room: Room }) {
  const { settings, people } = room;
  const { cup } = room.status;
  const [length, { name, gist }] = [clockAt(settings.generations, settings), RULES[settings.rule]];
  const isTruce = settings.rule === "predator" && settings.species === 2;
  const rule = isTruce ? t`of two teams, neither eats the other` : gist;
  return (
    <div class="summary">
      <h2>{settings.party && people.length < 2 ? t`Waiting for friends` : lineupText(settings)}</h2>
      <p role="status">
        <b>{companyText(room)}</b> {prospect(room)}
      </p>
      {cup && <p>{cupText(cup, settings.species)}</p>}
      <p class="quiet">
        {room.scoring.goalIn(length)} {t`${name} rule: ${rule}.`}
      </p>
      {settings.terrain && <p>{mapText(settings)}</p>}
    </div>
  );
}

function cupText({ round, rounds }: CupStatus, teams: number) {
  return teams === 2
    ? t`Round ${round} of ${rounds}. A win earns 4 points, and a loss 1.`
    : t`Round ${round} of ${rounds}. The four places earn 4, 3, 2 and 1 points.`;
}

function companyText({ people, status, settings }: Room) {
  const spare = status.players.length - people.length;
  const players = plural(people.length, { one: "# player", other: "# players" });
  if (spare < 1) return t`${players}.`;
  return settings.bots === "none"
    ? plural(spare, { one: `${players} and # empty seat.`, other: `${players} and # empty seats.` })
    : plural(spare, { one: `${players} and # bot.`, other: `${players} and # bots.` });
}

function prospect({ people, status, settings }: Room) {
  if (status.host_gone) return t`The host is away, so any player can start.`;
  if (status.locked) return t`The host has locked the seats.`;
  if (settings.party && status.players.length < 4 * MOST_IN_TEAM)
    return t`The match grows as friends arrive.`;
  return people.length < status.players.length ? "" : t`Every seat is taken.`;
}

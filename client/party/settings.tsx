// The host's choices for the next match. Each takes effect as it is made.

import { plural, t } from "@lingui/core/macro";
import { MapPicker } from "../maps/cards.tsx";
import type { Changes } from "../net/messages.d.ts";
import type { Room } from "../room/room.ts";
import { BOT_CHOICES, type Bots } from "../score/rivals.tsx";
import { Check, Select } from "../ui/fields.tsx";
import { clock } from "../words/formats.ts";
import { MOST_IN_TEAM, RULE_CHOICES } from "../words/game.ts";
import { MAP_WORDS, mapWords } from "../words/maps.ts";
import { ManageSeats } from "./buttons.tsx";

const MOST_ROUNDS = 10;
const MINUTES = [1, 2, 3, 5, 10];
const GENERATIONS = { least: 50, most: 9000 };

type Choices<T> = (readonly [T, string])[];

/** Only what leaves everyone a seat is offered, and always what the room has now. */
export function Settings({ room }: { room: Room }) {
  const { settings, status } = room;
  const { party, tick_ms: ms } = settings;
  const now = { ...settings, bots: settings.bots as Bots, ...status.wishes };
  const people = room.people.length;
  const bind = <Name extends keyof Changes>(name: Name) => ({
    value: now[name],
    onValue: (value: (typeof now)[Name]) =>
      room.control({ action: "configure", settings: { [name]: value } }),
  });

  const teams: Choices<2 | 4 | "auto"> = ([2, 4] as const)
    .filter(
      (count) => people <= count * (party ? MOST_IN_TEAM : now.team_size) || count === now.species,
    )
    .map((count) => [count, t`${count} teams`]);
  const sizes: Choices<number> = Array.from({ length: MOST_IN_TEAM }, (_, at) => at + 1)
    .filter((size) => party || people <= settings.species * size)
    .map((size) => {
      const least = size > 1 ? t`At least ${size}` : t`To fit`;
      return [size, party ? least : plural(size, { one: "# seat", other: "# seats" })];
    });
  const usual = MINUTES.map((minutes) => Math.round((minutes * 60_000) / ms)).filter(
    (length) => length >= GENERATIONS.least && length <= GENERATIONS.most,
  );
  const lengths: Choices<number> = [...new Set([...usual, now.generations])]
    .sort((a, b) => a - b)
    .map((length) => [length, lengthText(Math.round((length * ms) / 1000))]);
  // Classic gives every tie to the first species, and of two predators neither eats the other.
  const unfit = ["classic", settings.species === 2 && "predator"];
  const rules = RULE_CHOICES.filter(([rule]) => rule === now.rule || !unfit.includes(rule));

  return (
    <section class="next-match card" aria-label={t`The next match`}>
      {!now.maps.length && <MapPicker terrain={settings.terrain} {...bind("map")} />}
      <Rounds room={room} />
      <Select
        label={t`Teams`}
        choices={party ? [["auto", t`To fit`] as const, ...teams] : teams}
        {...bind("species")}
      />
      <Select label={t`Team size`} choices={sizes} {...bind("team_size")} />
      <Select label={t`Length`} choices={lengths} {...bind("generations")} />
      <Select label={t`Bots`} choices={BOT_CHOICES} {...bind("bots")} />
      <Select class="whole" label={t`Rule`} choices={rules} {...bind("rule")} />
      <div class="whole row wraps">
        <Check
          checked={!status.muted}
          onValue={(on) => room.control({ action: on ? "unmute" : "mute" })}
        >
          {t`Reactions`}
        </Check>
        <ManageSeats room={room} />
      </div>
    </section>
  );
}

/** A cup's rounds are all on one map, which may be the host's own, or each on one of the game's. */
function Rounds({ room }: { room: Room }) {
  const { rounds, maps, map } = room.settings;
  const played = room.status.cup?.played.length ?? 0;
  const set = (settings: Changes) => room.control({ action: "configure", settings });
  const counts: Choices<number> = Array.from({ length: MOST_ROUNDS }, (_, at) => at + 1)
    .filter((count) => count === 1 || count > played)
    .map((count) => [count, count === 1 ? t`No cup` : t`A cup of ${count} rounds`]);
  const ids = Object.keys(MAP_WORDS);
  const first = Math.max(0, ids.indexOf(map) - played + ids.length);
  const plan = Array.from({ length: MOST_ROUNDS }, (_, at) =>
    maps.length ? maps[at % maps.length] : ids[(first + at) % ids.length],
  );
  return (
    <>
      <Select
        class="whole"
        label={t`Rounds`}
        choices={counts}
        value={rounds}
        onValue={(count) => set(count === 1 ? { rounds: 1, maps: [] } : { rounds: count })}
      />
      {(rounds > 1 || maps.length > 0) && (
        <div class="whole">
          <Check checked={maps.length > 0} onValue={(on) => set({ maps: on ? plan : [] })}>
            {t`A map for each round`}
          </Check>
        </div>
      )}
      {plan.slice(played, maps.length && rounds).map((id, at) => (
        <Select
          key={played + at}
          label={t`Round ${{ number: played + at + 1 }}`}
          choices={ids.map((each) => [each, mapWords(each).title] as const)}
          value={id}
          onValue={(chosen) => set({ maps: plan.with(played + at, chosen) })}
        />
      ))}
    </>
  );
}

function lengthText(seconds: number) {
  const minutes = seconds / 60;
  return seconds % 60 ? clock(seconds) : plural(minutes, { one: "# minute", other: "# minutes" });
}

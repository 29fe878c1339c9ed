import { plural, t } from "@lingui/core/macro";
import { LIFE } from "../life/lifelike.ts";
import type { Rule } from "../life/step.ts";
import { createRoom } from "../net/api.ts";
import type { Settings } from "../net/messages.d.ts";
import { BOT_CHOICES, type Bots, Face, rivalOf } from "../score/rivals.tsx";
import { host } from "../shell/going.ts";
import { record } from "../storage/entry.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Check, Field, Form, Select } from "../ui/fields.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { stopWaiting } from "../ui/waiting.ts";
import { LENGTH_CHOICES, MOST_IN_TEAM, RULE_CHOICES, speedChoices } from "../words/game.ts";
import { OPEN } from "../words/maps.ts";
import { RULESTRINGS, rulestringText } from "../words/rulestrings.ts";

const MapPicker = lazy(async () => (await import("../maps/cards.tsx")).MapPicker);

const MATCH_TICK_MS = 100;

const MODES = {
  match: {
    rule: "fair",
    size: "128",
    sizes: [64, 96, 128, 192, 256],
    sides: { min: 64, max: 256, step: 2 },
  },
  sandbox: {
    rule: "classic",
    size: "100",
    sizes: [48, 100, 200, 512],
    sides: { min: 16, max: 1024, step: 1 },
  },
} as const;

const RULESTRING_CHOICES = [
  ...Object.keys(RULESTRINGS).map((each) => [each, rulestringText(each)] as const),
  ["", t`Another…`] as const,
];

const FIRST = {
  mode: "match" as Settings["mode"],
  rule: "fair" as Rule,
  /** "" for one that is typed. */
  named: LIFE,
  rulestring: "",
  map: OPEN,
  size: "128",
  width: "128",
  height: "128",
  speed: 50,
  length: 3,
  species: 4 as 2 | 4,
  "team-size": 1,
  bots: "level3" as Bots,
  listed: false,
};

type Choices = typeof FIRST;

/** The tab keeps the choices through Back and a refresh. Their numbers may have been saved as text. */
const saved = record<{ fields: Partial<Choices> }>("new-room", "sessionStorage");

export function CustomRoom({ onClose }: { onClose(): void }) {
  const choices = { ...FIRST, ...saved.value?.fields };
  const change = (changes: Partial<Choices>) =>
    (saved.value = { fields: { ...choices, ...changes } });
  const bind = <K extends keyof Choices>(key: K) => ({
    value: choices[key],
    onValue: (value: Choices[K]) => change({ [key]: value }),
  });
  const sized = (size: string) => ({
    size,
    ...(size !== "custom" && { width: size, height: size }),
  });
  const { mode, bots } = choices;
  const [settings, rival] = [settingsOf(choices), bots.startsWith("level") && rivalOf(bots)];
  const sizes = MODES[mode].sizes.map((side) => [String(side), `${side} × ${side}`] as const);
  const seats = Array.from({ length: MOST_IN_TEAM }, (_, at) => at + 1).map(
    (count) => [count, plural(count, { one: "# seat", other: "# seats" })] as const,
  );

  function close() {
    stopWaiting();
    onClose();
  }

  return (
    <Dialog title={t`Custom room`} onClose={close}>
      <Form action={() => host(() => createRoom(settings))}>
        <Tabs
          label={t`Game`}
          choices={[
            ["match", t`Private match`],
            ["sandbox", t`Sandbox`],
          ]}
          value={mode}
          onValue={(mode) => change({ mode, rule: MODES[mode].rule, ...sized(MODES[mode].size) })}
        />
        {mode === "match" && <MapPicker {...bind("map")} />}
        <div class="columns">
          <Select label={t`Rule`} choices={RULE_CHOICES} {...bind("rule")} />
          {mode === "match" ? (
            <>
              <Select label={t`Length`} choices={LENGTH_CHOICES} {...bind("length")} />
              <Select
                label={t`Teams`}
                choices={[
                  [4, t`Four`],
                  [2, t`Two`],
                ]}
                {...bind("species")}
              />
              <Select label={t`Seats in a team`} choices={seats} {...bind("team-size")} />
              <Select label={t`Empty seats`} choices={BOT_CHOICES} {...bind("bots")} />
            </>
          ) : (
            <>
              <Select
                label={t`Births and survivals`}
                choices={RULESTRING_CHOICES}
                {...bind("named")}
              />
              {!choices.named && (
                <Field
                  label={t`Rulestring`}
                  placeholder="B36/S23"
                  required
                  spellcheck={false}
                  {...bind("rulestring")}
                />
              )}
              <Select label={t`Speed`} choices={speedChoices(FIRST.speed)} {...bind("speed")} />
            </>
          )}
          {"width" in settings && (
            <Select
              label={t`Board size`}
              choices={[...sizes, ["custom", t`Custom…`]]}
              value={choices.size}
              onValue={(size) => change(sized(size))}
            />
          )}
        </div>
        {"width" in settings && choices.size === "custom" && (
          <div class="row">
            <Field
              class="grow"
              label={t`Width`}
              type="number"
              required
              {...MODES[mode].sides}
              {...bind("width")}
            />
            <Field
              class="grow"
              label={t`Height`}
              type="number"
              required
              {...MODES[mode].sides}
              {...bind("height")}
            />
          </div>
        )}
        {mode === "match" && rival && (
          <p class="row quiet">
            <Face of={rival} /> {rival.line}
          </p>
        )}
        <Check
          checked={choices.listed}
          onValue={(listed) => change({ listed })}
        >{t`List it on the home page`}</Check>
        <Button kind="primary" type="submit">{t`Create a room`}</Button>
      </Form>
    </Dialog>
  );
}

function settingsOf(choices: Choices): Partial<Settings> {
  const { mode, rule, listed, bots, map } = choices;
  const board = { width: Number(choices.width), height: Number(choices.height) };
  const rulestring = choices.named || choices.rulestring;
  if (mode === "sandbox")
    return { mode, rule, rulestring, listed, ...board, tick_ms: Number(choices.speed) };
  const teams = {
    species: Number(choices.species) as 2 | 4,
    team_size: Number(choices["team-size"]),
  };
  // The server fits the board of a duel, of teams or of a map to the seats.
  const shape = teams.species === 4 && teams.team_size === 1 && map === OPEN ? board : teams;
  return {
    mode,
    rule,
    listed,
    ...shape,
    map,
    bots,
    tick_ms: MATCH_TICK_MS,
    generations: (choices.length * 60_000) / MATCH_TICK_MS,
  };
}

// The ways in for a pupil: by their own code, as a newcomer, or as this browser once knew them.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { classPath } from "../net/addresses.ts";
import { carryOn, fetchClass, joinClass, sitDown } from "../net/classes.ts";
import { isRefusal } from "../net/http.ts";
import type { Sitting } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { Badge } from "../pupil/badge.tsx";
import { sit } from "../pupil/sitting.ts";
import { go } from "../shell/going.ts";
import { answers } from "../storage/answers.ts";
import { deviceWord, otherPlayers, type Player, player, pupil } from "../storage/players.ts";
import { handOver } from "../storage/pupils.ts";
import { Button } from "../ui/button.tsx";
import { Field, Form } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { Section } from "../ui/sections.tsx";
import { ShortCode } from "../ui/sharing.tsx";
import { keepBoard } from "../visitor/boards.ts";
import { Trans } from "../words/trans.ts";
import { classId, current } from "./lesson.ts";

export const MAX_NAME = 60;

/** The browser's players who joined this class before pupils had codes, and have yet to get theirs. */
const unclaimed = new Remote(async () => {
  const players = [player.value ?? [], otherPlayers().filter(({ id }) => pupil(id).value)].flat();
  const pages = await Promise.all(players.map((each) => fetchClass(each, classId).catch(() => {})));
  return pages.flatMap((page, at) =>
    page?.unclaimed ? { ...players[at], name: page.name ?? "" } : [],
  );
});

/** The unfinished answers that the browser kept for that player go with them. */
async function carryOnAs(earlier: Player) {
  const [given, { puzzles }] = [await carryOn(earlier, classId), current()];
  sit(given);
  for (const { player: owner, puzzle, answer } of answers.value) {
    if (owner === earlier.id && puzzles.some(({ id }) => id === puzzle))
      keepBoard(given, puzzle, answer);
  }
}

export function Door() {
  const earlier = unclaimed.value ?? [];
  return (
    <>
      <ByCode />
      {current().closed ? (
        <p class="empty">{t`This class takes no newcomers. If you have no code, ask your teacher.`}</p>
      ) : (
        <ByName />
      )}
      {earlier.length > 0 && (
        <Section class="card" title={t`Did you start on this computer, before there were codes?`}>
          {earlier.map((each) => {
            const name = <Name of={each.name} />;
            return (
              <Button key={each.id} onClick={() => carryOnAs(each)}>
                <span>
                  <Trans>Carry on as {name}</Trans>
                </span>
              </Button>
            );
          })}
        </Section>
      )}
      <p class="quiet">
        <Trans>
          Do you teach this class? <a href="/player">Bring your player here</a>.
        </Trans>
      </p>
    </>
  );
}

function ByCode() {
  const code = useSignal("");
  async function enter() {
    const given = await sitDown(code.value, deviceWord());
    code.value = "";
    if (given.class_id === classId) return sit(given);
    handOver(given);
    await go(classPath(given.class_id));
  }
  return (
    <Section class="card" title={t`Do you have your own code?`}>
      <Form action={enter}>
        <div class="row">
          <Field
            class="grow class-typed"
            label={t`Your code`}
            placeholder="··· ··· ···"
            required
            autocapitalize="characters"
            spellcheck={false}
            translate={false}
            value={code}
            onValue={(text) => (code.value = text)}
          />
          <Button kind="primary" type="submit">{t`Go in`}</Button>
        </div>
      </Form>
    </Section>
  );
}

function ByName() {
  const [name, taken] = [useSignal(""), useSignal<string | null>(null)];
  const join = async (another: boolean) => sit(await joinClass(classId, name.value, another));
  const ask = () =>
    join(false).catch((error) => {
      if (isRefusal(error, "name_taken")) taken.value = name.value;
      throw error;
    });
  return (
    <Section class="card" title={t`Are you new here?`}>
      <Form action={ask}>
        <div class="row">
          <Field
            class="grow"
            label={t`Your name, which your teacher may show to the class`}
            required
            maxLength={MAX_NAME}
            spellcheck={false}
            dir="auto"
            value={name}
            onValue={(text) => (name.value = text)}
          />
          <Button type="submit">{t`Join`}</Button>
        </div>
      </Form>
      {taken.value === name.value && (
        <>
          <p>{t`If that is you, use your code, which your teacher can tell you.`}</p>
          <Button onClick={() => join(true)}>{t`I am someone else with that name`}</Button>
        </>
      )}
    </Section>
  );
}

/** It is shown once, so that whoever finds this page open later does not learn it. */
export function NewCode({ of: given }: { of: Sitting }) {
  const { code = "", ...rest } = given;
  return (
    <>
      <Badge of={given} />
      <Section class="card class-new-code" title={t`Write down your code`}>
        <ShortCode code={code} />
        <p>{t`It opens your work on any computer, so keep it to yourself. If you lose it, ask your teacher.`}</p>
        <Button kind="primary" onClick={() => sit(rest)}>{t`I have written it down`}</Button>
      </Section>
    </>
  );
}

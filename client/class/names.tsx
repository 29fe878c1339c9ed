// A list of names goes in, and a card for each pupil comes out.

import { plural, t } from "@lingui/core/macro";
import { ArrowLeft, Printer } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { postList } from "../net/classes.ts";
import type { NameList } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { pause } from "../net/retry.ts";
import { Shell } from "../shell/shell.tsx";
import { text } from "../storage/entry.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, Problem, TextArea } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { ShortCode } from "../ui/sharing.tsx";
import { isolate, list } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { Trans } from "../words/trans.ts";
import { classId, current } from "./lesson.ts";
import { register, show, teacher } from "./teaching.ts";

const TYPING_MS = 250;
/** A list that was typed outlasts a slip that closes its dialog, and a refresh. */
const draft = text(`names:${classId}`, "sessionStorage");

export function AddNames({ onClose }: { onClose(): void }) {
  const preview = useMemo(() => {
    async function read() {
      const typed = draft.value ?? "";
      await pause(TYPING_MS);
      return typed === draft.value && typed.trim()
        ? postList(teacher(), classId, typed, true)
        : null;
    }
    return new Remote(read, { after: () => draft.value });
  }, []);
  const found = !preview.error && preview.value;
  const count = found ? found.added.length : 0;

  async function add() {
    await postList(teacher(), classId, draft.value ?? "", false);
    draft.erase();
    await register.reload();
    onClose();
  }

  return (
    <Dialog title={t`Add names`} onClose={onClose}>
      <Form action={add}>
        <TextArea
          label={t`Paste them from a spreadsheet or a register, or type one on each line`}
          rows={6}
          autofocus
          spellcheck={false}
          value={draft.value ?? ""}
          onValue={(typed) => (draft.value = typed)}
        />
        <Problem>{Boolean(preview.error) && explain(preview.error)}</Problem>
        <div class="row">
          <Button kind="primary" type="submit" disabled={!count}>
            {plural(count, { 0: "Add", one: "Add # pupil", other: "Add # pupils" })}
          </Button>
        </div>
        {found && <Preview of={found} />}
      </Form>
    </Dialog>
  );
}

function Preview({ of: { added, known, skipped } }: { of: NameList }) {
  const [had, lines] = [known, skipped].map((each) =>
    list(each.map((text) => `“${isolate(text)}”`)),
  );
  return (
    <>
      <ul class="class-names row wraps" aria-label={t`New pupils`}>
        {added.map((name, at) => (
          <li key={at}>
            <Name of={name} />
          </li>
        ))}
      </ul>
      {known.length > 0 && <p class="quiet">{t`Already in the class: ${had}.`}</p>}
      {skipped.length > 0 && <p class="quiet">{t`Not read as names: ${lines}.`}</p>}
    </>
  );
}

/** A page of its own, as a dialog does not print over several sheets. */
export function Cards({ site }: { site: ComponentChildren }) {
  const { title } = current();
  return (
    <Shell title={title} place="teach" class="class-cards stack">
      <div class="row wraps">
        <Button
          kind="plain"
          icon={ArrowLeft}
          label={t`Back to the class`}
          onClick={() => show("")}
        />
        <h1 class="grow">{t`Cards`}</h1>
        <Button kind="primary" icon={Printer} onClick={() => print()}>{t`Print`}</Button>
      </div>
      <p class="quiet">{t`Cut them out, and give each pupil their own. Whoever has a code can work as that pupil, so keep these off the projector.`}</p>
      <ul aria-label={t`Cards`}>
        {register.value?.map(({ pupil, label }) => (
          <li key={pupil.id}>
            <small>
              <Name of={title} />
            </small>
            <h2>
              <Name of={label} />
            </h2>
            <p>
              <Trans>Go to {site} and enter</Trans>
            </p>
            <ShortCode code={pupil.code} />
          </li>
        ))}
      </ul>
    </Shell>
  );
}

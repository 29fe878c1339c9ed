// One pupil, as their teacher sees them: all their work, their code, and what can be done to their row.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { mergePupil, removePupil, renamePupil, replaceCode } from "../net/classes.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { Rows } from "../ui/sections.tsx";
import { ShortCode } from "../ui/sharing.tsx";
import { isolate } from "../words/formats.ts";
import { classId, current } from "./lesson.ts";
import type { Row } from "./register.ts";
import { chosen, opened, register, teacher } from "./teaching.ts";
import { Line, Rename } from "./work.tsx";

export function PupilDialog({ of: { pupil, label } }: { of: Row }) {
  const asked = useSignal<"rename" | "code" | "merge" | "remove" | null>(null);
  const [isCodeShown, into] = [useSignal(false), useSignal("")];
  const [ask, onClose] = [
    (what: typeof asked.value) => () => (asked.value = what),
    () => (asked.value = null),
  ];
  const others = (register.value ?? []).filter((row) => row.pupil.id !== pupil.id);
  const who = [teacher(), classId, pupil.id] as const;
  const name = isolate(label);

  async function merge() {
    if (!into.value) throw new Error(t`Choose the pupil who stays.`);
    await mergePupil(...who, into.value).then(register.reload);
  }

  return (
    <Dialog title={<Name of={label} />} onClose={() => (chosen.value = null)}>
      <div class="row wraps">
        {isCodeShown.value ? (
          <>
            <span class="grow class-code">
              <ShortCode code={pupil.code} />
            </span>
            <Button onClick={ask("code")}>{t`Replace the code…`}</Button>
          </>
        ) : (
          <Button onClick={() => (isCodeShown.value = true)}>{t`Show their code`}</Button>
        )}
      </div>
      <Rows>
        {current().puzzles.map((puzzle, at) => (
          <button
            key={puzzle.id}
            type="button"
            class="class-line"
            disabled={!pupil.work[puzzle.id]}
            onClick={() => (opened.value = { pupil: pupil.id, puzzle: puzzle.id })}
          >
            <Line puzzle={puzzle} at={at} tally={pupil.work[puzzle.id]} />
          </button>
        ))}
      </Rows>
      <div class="row wraps">
        <Button onClick={ask("rename")}>{t`Rename…`}</Button>
        <Button disabled={!others.length} onClick={ask("merge")}>{t`Merge…`}</Button>
        <Button onClick={ask("remove")}>{t`Remove…`}</Button>
      </div>

      {asked.value === "rename" && (
        <Rename
          title={t`Rename ${name}`}
          name={pupil.name}
          save={(typed) => renamePupil(...who, typed).then(register.reload)}
          onClose={onClose}
        />
      )}
      {asked.value === "code" && (
        <Confirm
          title={t`Give ${name} a new code?`}
          yes={t`Replace the code`}
          action={() => replaceCode(...who).then(register.reload)}
          onClose={onClose}
        >
          <p>{t`The old one stops working, and whoever is using it must leave. Their work stays.`}</p>
        </Confirm>
      )}
      {asked.value === "merge" && (
        <Confirm
          title={t`Is ${name} in the class twice?`}
          yes={t`Merge`}
          action={merge}
          onClose={onClose}
        >
          <Select
            label={t`The pupil who stays`}
            value={into.value}
            choices={[["", ""], ...others.map((row) => [row.pupil.id, row.label] as const)]}
            onValue={(id) => (into.value = id)}
          />
          <p>{t`They get the better answer to each puzzle and all the tries, and both codes open their work. It cannot be undone.`}</p>
        </Confirm>
      )}
      {asked.value === "remove" && (
        <Confirm
          title={t`Remove ${name}?`}
          yes={t`Remove`}
          action={() => removePupil(...who).then(register.reload)}
          onClose={onClose}
        >
          <p>
            {t`Their work in this class goes for good, and their code stops working.`}{" "}
            {!current().closed &&
              t`Until you close the class, anyone with its link can join as a newcomer.`}
          </p>
        </Confirm>
      )}
    </Dialog>
  );
}

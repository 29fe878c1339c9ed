// One pupil's work: their own list of the class's puzzles, and the parts that the teacher shares.

import { plural, t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Play } from "lucide";
import { classPath, puzzlePath } from "../net/addresses.ts";
import { putOwnName } from "../net/classes.ts";
import type { PuzzleOutline, Tally } from "../net/messages.d.ts";
import { Badge } from "../pupil/badge.tsx";
import { sitting } from "../storage/pupils.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form } from "../ui/fields.tsx";
import { Meter, Name, Stars } from "../ui/marks.tsx";
import { Rows } from "../ui/sections.tsx";
import { MAX_NAME } from "./door.tsx";
import { classId, current, lesson, totals } from "./lesson.ts";

export function OwnWork() {
  const [{ puzzles, listed, work: done }, pupil] = [current(), sitting.value];
  const isRenaming = useSignal(false);
  const work = done ?? {};
  const { solved, stars, tries } = totals(puzzles, work);
  const [count, most] = [puzzles.length, 3 * puzzles.length];
  const next = puzzles.find(({ id }) => !work[id]?.solved);
  return (
    <>
      {pupil ? (
        <Badge of={pupil} />
      ) : (
        <div class="card row wraps">
          <p class="grow">{t`This is what a pupil sees. Your own tries stay out of the table.`}</p>
          <Button href={classPath(classId)}>{t`Back to the class`}</Button>
        </div>
      )}
      <div class="row">
        <div class="grow stack class-progress">
          <b>{t`${solved} of ${count} solved, with ${stars} of ${most} stars`}</b>
          <Meter share={solved / count} />
        </div>
        {next && (
          <Button kind="primary" icon={Play} href={puzzlePath(next.id, classId)}>
            {tries ? t`Carry on` : t`Start`}
          </Button>
        )}
      </div>
      <Rows empty={t`This class has no puzzles left.`}>
        {puzzles.map((puzzle, at) => (
          <a key={puzzle.id} href={puzzlePath(puzzle.id, classId)}>
            <Line puzzle={puzzle} at={at} tally={work[puzzle.id]} />
          </a>
        ))}
      </Rows>
      <p class="quiet">
        {t`Your teacher sees your boards and your tries. Press Leave when you go, and your code will bring you back on any computer.`}{" "}
        {pupil && !listed && (
          <Button
            kind="link"
            onClick={() => (isRenaming.value = true)}
          >{t`Correct my name`}</Button>
        )}
      </p>
      {pupil && isRenaming.value && (
        <Rename
          title={t`Correct my name`}
          name={pupil.name}
          save={(name) => putOwnName(pupil, name).then(lesson.reload)}
          onClose={() => (isRenaming.value = false)}
        />
      )}
    </>
  );
}

export function Line({ puzzle, at, tally }: { puzzle: PuzzleOutline; at: number; tally?: Tally }) {
  return (
    <>
      <span class="class-number figure quiet">{at + 1}</span>
      <b class="grow">
        <Name of={puzzle.title} />
      </b>
      {tally && <Result of={tally} />}
    </>
  );
}

export function Result({ of: { solved, stars, tries } }: { of: Tally }) {
  return (
    <span class="class-result">
      {solved ? <Stars won={stars} /> : <b>{t`Not yet`}</b>}
      <small class="quiet">{plural(tries, { one: "# try", other: "# tries" })}</small>
    </span>
  );
}

interface RenameProps {
  title: string;
  name: string;
  save(name: string): Promise<unknown>;
  onClose(): void;
}

export function Rename({ title, name, save, onClose }: RenameProps) {
  const typed = useSignal(name);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={() => save(typed.value).then(onClose)}>
        <div class="row">
          <Field
            class="grow"
            label={t`Name`}
            required
            autofocus
            maxLength={MAX_NAME}
            dir="auto"
            value={typed}
            onValue={(text) => (typed.value = text)}
          />
          <Button kind="primary" type="submit">{t`Save`}</Button>
        </div>
      </Form>
    </Dialog>
  );
}

// The editor's second step, in which the author solves the puzzle and publishes it, and its end.

import { t } from "@lingui/core/macro";
import { useEffect, useMemo } from "preact/hooks";
import { handOutPath, puzzlePath } from "../net/addresses.ts";
import { correctPuzzle, publishPuzzle } from "../net/api.ts";
import { Desk } from "../puzzle/desk.tsx";
import { PuzzlePicture } from "../puzzle/picture.tsx";
import { legalPart } from "../puzzle/pieces.ts";
import { Solving } from "../puzzle/solving.ts";
import type { Answer, Task } from "../puzzle/task.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { sharedLink } from "../ui/sharing.tsx";
import { toast } from "../ui/toasts.tsx";
import { asNewOrKnownPlayer } from "../visitor/player.ts";
import { ownPuzzles } from "../visitor/puzzles.ts";
import { isolate } from "../words/formats.ts";
import { Trans } from "../words/trans.ts";
import { change, current, draft, original, task } from "./editing.ts";

async function publish(solved: Task, answer: Answer) {
  const { id } = await asNewOrKnownPlayer((author) => publishPuzzle(author, solved, answer));
  await notePublished(solved, id);
}

/** With no answer, the one that it was published with must still solve it. */
async function correct(id: string, solved: Task, answer?: Answer) {
  const done = await asNewOrKnownPlayer((author) => correctPuzzle(author, id, solved, answer));
  const { tried, solved: now, solved_before: before } = done;
  if (tried)
    toast(t`Of the ${tried} who have tried it, ${before} had solved it, and now ${now} have.`, {
      ms: 12_000,
    });
  await notePublished(solved, id);
}

async function notePublished(solved: Task, id: string) {
  // A draft that was changed meanwhile is no longer what was published.
  change({ corrects: id, published: task.value === solved ? id : null });
  await ownPuzzles.reload();
}

/** A puzzle that has a new title, and came from a sandbox, is more likely another than a correction. */
function Publish({ of, answer }: { of: Task; answer(): Answer }) {
  const own = original.value;
  const asNew = () => publish(of, answer());
  if (own === undefined && ownPuzzles.error) {
    return <Button onClick={ownPuzzles.reload}>{t`Load your puzzles, to publish`}</Button>;
  }
  if (!own)
    return (
      <Button kind="primary" disabled={own === undefined} onClick={asNew}>{t`Publish`}</Button>
    );
  const isAnother = current().fromSandbox && own.title !== of.title;
  return (
    <div class="row wraps">
      <Button
        kind={isAnother ? undefined : "primary"}
        onClick={() => correct(own.id, of, answer())}
      >
        {t`Correct “${{ title: isolate(own.title) }}”`}
      </Button>
      <Button
        kind={isAnother ? "primary" : undefined}
        onClick={asNew}
      >{t`Publish as a new puzzle`}</Button>
    </div>
  );
}

export function Proof({ of }: { of: Task }) {
  const solving = useMemo(
    () =>
      new Solving(of, {
        answer: () => legalPart(of, draft.value?.placements ?? []),
        keep: (placements) => change({ placements }),
      }),
    [of],
  );
  useEffect(() => solving.view.surface?.focus({ preventScroll: true }), [solving]);
  const own = original.value;
  return (
    <Desk
      key={solving}
      of={solving}
      onward={<Publish of={of} answer={() => solving.placing.answer.value} />}
    >
      <h1 dir="auto">{of.title}</h1>
      <p dir="auto">{of.text}</p>
      <p class="desk-aside">
        {t`Solve it once to publish it. Your answer stays secret, and any that is no larger earns three stars.`}
      </p>
      {own && (
        <p class="quiet">
          {t`A correction keeps the puzzle's link and its place in your classes. Everyone keeps their tries, and their answers are judged again, so stars may come or go.`}{" "}
          {!solving.placing.answer.value.length && (
            <Button
              kind="link"
              onClick={() => correct(own.id, of)}
            >{t`Correct it, with my earlier answer`}</Button>
          )}
        </p>
      )}
    </Desk>
  );
}

const focus = (element: HTMLElement | null) => void element?.focus();

export function Published({ id }: { id: string }) {
  const { title } = task.value;
  return (
    <>
      <div class="editor-picture">
        <PuzzlePicture task={task.value} />
      </div>
      <h1 tabIndex={-1} ref={focus}>
        <Trans>
          “<Name of={title} />” is published
        </Trans>
      </h1>
      <p class="quiet">
        {t`Hand it out to see who solves it. Anyone who has its link can play it, and it is on no public list.`}
      </p>
      <Button kind="primary" href={handOutPath([id])}>{t`Hand it out to a class`}</Button>
      <CopyField label={t`The puzzle's link`} value={sharedLink(puzzlePath(id)) ?? ""} />
      <div class="row wraps">
        <Button class="grow" href={puzzlePath(id)}>{t`Play it`}</Button>
        <Button class="grow" href="#setup">{t`Edit it, or make another`}</Button>
      </div>
    </>
  );
}

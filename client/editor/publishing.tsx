// The editor's second step, in which the author solves the puzzle and publishes it, and its end.

import { t } from "@lingui/core/macro";
import { useEffect, useMemo } from "preact/hooks";
import { handOutPath, puzzlePath } from "../net/addresses.ts";
import { publishPuzzle } from "../net/api.ts";
import { Desk } from "../puzzle/desk.tsx";
import { PuzzlePicture } from "../puzzle/picture.tsx";
import { Solving } from "../puzzle/solving.ts";
import type { Answer, Task } from "../puzzle/task.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { sharedLink } from "../ui/sharing.tsx";
import { asNewOrKnownPlayer } from "../visitor/player.ts";
import { Trans } from "../words/trans.ts";
import { legalPart } from "./design.ts";
import { change, draft, task } from "./editing.ts";

async function publish(solved: Task, answer: Answer) {
  const { id } = await asNewOrKnownPlayer((author) => publishPuzzle(author, solved, answer));
  // A draft that was changed meanwhile is no longer what was published.
  if (task.value === solved) change({ published: id });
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
  const send = () => publish(of, solving.placing.answer.value);
  return (
    <Desk
      key={solving}
      of={solving}
      onward={<Button kind="primary" onClick={send}>{t`Publish`}</Button>}
    >
      <h1 dir="auto">{of.title}</h1>
      <p dir="auto">{of.text}</p>
      <p class="desk-aside">
        {t`Solve it once to publish it. Your answer stays secret, and any that is no larger earns three stars.`}
      </p>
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
        <Button class="grow" href="#setup">{t`Make another like it`}</Button>
      </div>
    </>
  );
}

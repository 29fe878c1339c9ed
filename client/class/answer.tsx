// One pupil's answer, over the whole screen, to run and to step through.

import { plural, t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide";
import { useMemo } from "preact/hooks";
import { fetchPuzzle } from "../net/api.ts";
import { fetchAnswer } from "../net/classes.ts";
import type { Progress } from "../net/messages.d.ts";
import { Desk } from "../puzzle/desk.tsx";
import { legalPart } from "../puzzle/pieces.ts";
import { Solving } from "../puzzle/solving.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { explain } from "../words/refusals.ts";
import { classId } from "./lesson.ts";
import type { Row } from "./register.ts";
import { namesHidden, opened, teacher } from "./teaching.ts";
import { HideNames, inShownOrder } from "./wall.tsx";

type AnswerProps = NonNullable<typeof opened.value> & { rows: Row[] };

export function Answer({ pupil, puzzle, isLive, rows }: AnswerProps) {
  const hasOne = (row: Row) =>
    row.pupil.id === pupil || (isLive ? row.board?.puzzle === puzzle : row.pupil.work[puzzle]);
  const peers = inShownOrder(rows.filter(hasOne));
  const at = peers.findIndex((row) => row.pupil.id === pupil);
  // It stays as it was when it was opened, so that it does not change while the class looks at it.
  const shown = useMemo(() => {
    const state = signal<Partial<Awaited<ReturnType<typeof load>>> & { problem?: string }>({});
    load(pupil, puzzle, isLive && peers[at]?.board?.placements)
      .catch((error) => ({ problem: explain(error) }))
      .then((loaded) => (state.value = loaded));
    return state;
  }, [pupil, puzzle]);
  if (at < 0) return null;

  const [place, count] = [at + 1, peers.length];
  const title = namesHidden.value ? t`Answer ${place} of ${count}` : <Name of={peers[at].label} />;
  const step = (by: number) =>
    (opened.value = { pupil: peers[(at + by + count) % count].pupil.id, puzzle, isLive });
  const { solving, facts, problem } = shown.value;
  return (
    <Dialog class="class-whole" title={title} onClose={() => (opened.value = null)}>
      <div class="class-answer">
        <Steps step={step} enabled={count > 1} />
        <Problem>{problem}</Problem>
        {solving && (
          <Desk key={solving} of={solving}>
            <h3 dir="auto">{solving.task.title}</h3>
            <p dir="auto">{solving.task.text}</p>
            <p class="quiet">{facts}</p>
          </Desk>
        )}
      </div>
    </Dialog>
  );
}

async function load(pupil: string, puzzle: string, live?: Progress["placements"] | false) {
  const [task, best] = await Promise.all([
    fetchPuzzle(puzzle),
    live ? null : fetchAnswer(teacher(), classId, pupil, puzzle),
  ]);
  const answer = legalPart(task, live || (best?.placements ?? []));
  const facts = best ? factsOf(best) : t`This is their board, as it stood when you opened it.`;
  return { solving: new Solving(task, { answer: () => answer }), facts };
}

function Steps({ step, enabled }: { step(by: number): void; enabled: boolean }) {
  const { previous, next } = useShortcuts({
    previous: {
      label: t`Previous`,
      icon: ChevronLeft,
      keys: ["PageUp"],
      enabled,
      run: () => step(-1),
    },
    next: { label: t`Next`, icon: ChevronRight, keys: ["PageDown"], enabled, run: () => step(1) },
  });
  return (
    <div class="row">
      <ActionButton action={previous} show="icon" />
      <ActionButton action={next} show="icon" />
      <HideNames />
    </div>
  );
}

function factsOf({ solved, cost, tries }: Progress) {
  if (!solved) {
    return plural(tries, {
      one: "Not solved yet.",
      other: "Not solved yet. This is the latest of # tries.",
    });
  }
  const result = plural(cost, { one: "Solved with # cell.", other: "Solved with # cells." });
  return tries > 1 ? `${result} ${t`This is the best of ${tries} tries.`}` : result;
}

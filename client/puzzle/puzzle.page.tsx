import { t } from "@lingui/core/macro";
import { computed, effect, signal } from "@preact/signals";
import { ArrowLeft, SkipForward } from "lucide";
import { pageId } from "../net/addresses.ts";
import { fetchPuzzle } from "../net/api.ts";
import { ignoring, isRefusal } from "../net/http.ts";
import type { Puzzle } from "../net/messages.d.ts";
import { Badge } from "../pupil/badge.tsx";
import { holdSitting, leave, loadClass } from "../pupil/sitting.ts";
import { ReportButton } from "../report/button.tsx";
import { DeadEnd, Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { sitting } from "../storage/pupils.ts";
import { media } from "../storage/settings.ts";
import { Button } from "../ui/button.tsx";
import { Stars } from "../ui/marks.tsx";
import { isSmall } from "../ui/screen.ts";
import { toast } from "../ui/toasts.tsx";
import { lastReply } from "../visitor/outbox.ts";
import { day } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { Daily, DailyNotes, Figures } from "./daily.tsx";
import { Desk } from "./desk.tsx";
import { classId, listPage, placeOf } from "./sequence.ts";
import { PlayerSolver, PupilSolver, type Solver } from "./solver.ts";
import { Solving } from "./solving.ts";
import { isDaily, isSameAnswer } from "./task.ts";

type Opened = { puzzle: Puzzle; solver: Solver; solving: Solving; daily: Daily | null };

const FATES = {
  sending: t`Saving this try…`,
  waiting: t`This try is waiting to be sent.`,
  counted: t`This try is counted.`,
  unseen: t`This try is counted for you, but not in your class.`,
  late: t`This try came after the day was over, and did not score.`,
  held: t`This try is kept for your earlier player.`,
  refused: t`This try was not saved.`,
  dropped: t`This try was not saved.`,
};

const isShort = media("(max-height: 500px)");
const state = signal<{ opened?: Opened; error?: unknown }>({});

async function open() {
  try {
    const pupil = sitting.value;
    // Whoever was passed this link by a classmate must first say who they are.
    if (
      classId &&
      !pupil &&
      !(await loadClass(classId).catch(ignoring("no_such_class")))?.teaching
    ) {
      return location.replace(listPage.href);
    }
    const puzzle = await fetchPuzzle(pageId());
    const solver = pupil ? await PupilSolver.open(puzzle, pupil) : new PlayerSolver(puzzle);
    const daily = isDaily(puzzle) && !pupil ? new Daily(puzzle.id) : null;
    state.value = { opened: { puzzle, solver, solving: new Solving(puzzle, solver), daily } };
  } catch (error) {
    if (isRefusal(error, "no_such_pupil")) leave();
    else state.value = { error };
  }
}

if (classId) holdSitting(classId);
const sittersKey = sitting.value?.key;
const hasLeft = computed(() => sitting.value?.key !== sittersKey);

effect(() => {
  const solver = state.value.opened?.solver;
  if (hasLeft.value) location.replace(listPage.href);
  else if (solver instanceof PupilSolver) return solver.attend();
});

lastReply.subscribe((reply) => {
  const puzzle = state.value.opened?.puzzle;
  if (!puzzle || reply?.puzzle !== puzzle.id || reply.attempt.revision === puzzle.revision) return;
  toast(t`Its author has just corrected this puzzle, so your try was judged by the new one.`);
  open();
});

function Page() {
  const { opened, error } = state.value;
  if (opened && !hasLeft.value) return <PuzzlePage key={opened} {...opened} />;
  if (!error)
    return (
      <Shell layout="stage" place="puzzles">
        {null}
      </Shell>
    );
  return isRefusal(error, "no_such_puzzle", "not_found") ? (
    <DeadEnd
      title={t`There is no such puzzle`}
      detail={t`The link may be cut short, or the puzzle may have been deleted or hidden.`}
    >
      <Button href={listPage.href}>{listPage.label}</Button>
    </DeadEnd>
  ) : (
    <DeadEnd title={t`This puzzle did not load`} detail={explain(error)}>
      <Button onClick={open}>{t`Try again`}</Button>
    </DeadEnd>
  );
}

function PuzzlePage(opened: Opened) {
  const { puzzle, solver, solving, daily } = opened;
  const { fate } = solver;
  const progress = solver.progress.value;
  const { text, next, onward } = daily
    ? { text: !isShort.value && day(daily.day) }
    : placeOf(puzzle);
  const figures = daily && <Figures of={daily.standing} />;
  const badge = sitting.value && <Badge of={sitting.value} />;
  const whereabouts = (
    <div class="row grow">
      <Button kind="plain" icon={ArrowLeft} {...listPage} />
      {isShort.value && badge ? (
        badge
      ) : text ? (
        <small class="grow quiet">{text}</small>
      ) : (
        isShort.value && figures
      )}
      {next && <Button kind="plain" icon={SkipForward} href={next.href}>{t`Skip`}</Button>}
    </div>
  );
  return (
    <Shell layout="stage" place="puzzles" title={puzzle.title} bar={isSmall.value && whereabouts}>
      <Desk
        of={solving}
        pinned={!isShort.value && (badge || figures)}
        isLate={fate === "late" || (daily?.isOver && fate !== "counted")}
        report={fate && FATES[fate]}
        notes={daily && <DailyNotes of={daily} />}
        onward={
          onward && (
            <Button kind="primary" href={onward.href}>
              {onward.label}
            </Button>
          )
        }
      >
        {!isSmall.value && whereabouts}
        <div class="row">
          <h1 class="grow" dir="auto">
            {daily ? t`The daily` : puzzle.title}
          </h1>
          {progress?.solved && <Stars won={progress.stars} title={t`Your best`} />}
          {puzzle.id.startsWith("own-") && <ReportButton kind="puzzles" id={puzzle.id} />}
        </div>
        <p dir="auto">{puzzle.text}</p>
        <Best {...opened} />
      </Desk>
    </Shell>
  );
}

/** The way back to the solver's best answer. */
function Best({ solver: { progress }, solving }: Opened) {
  const best = progress.value;
  if (best === undefined && progress.error) {
    return (
      <p class="problem" role="alert">
        {t`Your progress did not load.`} {explain(progress.error)}{" "}
        <Button kind="link" onClick={progress.reload}>{t`Load it again`}</Button>
      </p>
    );
  }
  if (!best?.solved || isSameAnswer(best.placements, solving.placing.answer.value)) return null;
  const bringBack = () => {
    solving.act((placing) => placing.replace(best.placements));
    solving.view.surface?.focus({ preventScroll: true });
  };
  return (
    <p>
      <Button kind="link" onClick={bringBack}>{t`Bring back my best`}</Button>
    </p>
  );
}

open();
start(<Page />);

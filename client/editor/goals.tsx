// A card for each goal.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Plus, X } from "lucide";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Goal } from "../net/messages.d.ts";
import { figureText, goalText } from "../puzzle/goal-words.ts";
import { isWatched, Run } from "../puzzle/run.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { goalBox, largestBound, MOST, newGoal } from "./design.ts";
import { AREA, choose, redesign, setGoal, task } from "./editing.ts";
import { BoxFields, NumberField, SPECIES_CHOICES } from "./fields.tsx";

/** The untouched board is run only once typing or dragging has paused, as a large one is slow. */
const PAUSE_MS = 250;

const KINDS = [
  ["reach", t`Get a cell into a box`],
  ["clear", t`Keep cells out of a box`],
  ["alive", t`End with so many cells alive`],
  ["ground", t`End with so much ground painted`],
  ["period", t`Stay still, or repeat (1 is still)`],
  ["distance", t`Travel a distance`],
] as const;

const PLACES = [
  ["box", t`In a box`],
  ["anywhere", t`Anywhere`],
] as const;

function boundNames({ kind }: Goal) {
  if (kind === "period") return [t`Period, at least`, t`Period, at most`];
  if (kind === "distance") return [t`Cells away, at least`, t`Cells away, at most`];
  return [t`Cells, at least`, t`Cells, at most`];
}

export function GoalCards() {
  const { goals } = task.value;
  const unplayed = useUnplayedFigures();
  const [list, count] = [useRef<HTMLDivElement>(null), useRef(goals.length)];
  // The button that was pressed may have gone, so the keyboard carries on from the last card.
  useLayoutEffect(() => {
    if (count.current !== goals.length)
      list.current?.lastElementChild?.querySelector("select")?.focus();
    count.current = goals.length;
  }, [goals.length]);
  const add = () => redesign({ goals: [...goals, newGoal(task.value, "alive")] });
  return (
    <>
      <div class="stack" ref={list}>
        {goals.map((goal, index) => (
          <GoalCard key={index} goal={goal} index={index} figure={unplayed?.[index]} />
        ))}
      </div>
      {goals.length < MOST.goals && (
        <Button icon={Plus} onClick={add}>{t`Add another goal`}</Button>
      )}
    </>
  );
}

/** What each goal measures if nothing is placed, which helps to set its bounds. */
function useUnplayedFigures() {
  const now = task.value;
  const subject = JSON.stringify([now.goals, now.generations, now.cells, now.ground]);
  const found = useSignal({ subject: "", figures: [""] });
  useEffect(() => {
    const timer = setTimeout(() => {
      const { goals } = new Run(now, []).verdict;
      const figures = goals.map(({ value }, n) => figureText(now, now.goals[n], value, true));
      found.value = { subject, figures };
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [subject]);
  return found.value.subject === subject ? found.value.figures : null;
}

function GoalCard({ goal, index, figure }: { goal: Goal; index: number; figure?: string }) {
  const [board, number] = [task.value, index + 1];
  const set = (fields: Partial<Goal>) => setGoal(index, fields);

  function remove() {
    redesign({ goals: board.goals.filter((each) => each !== goal) });
    choose(AREA);
  }

  return (
    <section class="card stack" aria-label={t`Goal ${number}`}>
      <div class="row">
        <h2 class="grow">{t`Goal ${number}`}</h2>
        {board.goals.length > 1 && (
          <Button kind="plain" icon={X} label={t`Remove goal ${number}`} onClick={remove} />
        )}
      </div>
      <Select
        label={t`Kind of goal`}
        unlabelled
        choices={KINDS}
        value={goal.kind}
        onValue={(kind) => set(newGoal(board, kind, goal))}
      />
      <div class="editor-pairs">
        {!isWatched(goal) &&
          (["at_least", "at_most"] as const).map((bound, n) => (
            <NumberField
              key={bound}
              label={boundNames(goal)[n]}
              min={0}
              max={largestBound(board, goal)}
              value={goal[bound]}
              onValue={(value) => set({ [bound]: value })}
              onEmpty={() => set({ [bound]: null })}
            />
          ))}
        <Select
          label={t`Whose`}
          choices={[[0, t`Any species`], ...SPECIES_CHOICES]}
          value={goal.species}
          onValue={(species) => set({ species })}
        />
        <Select
          label={t`Where`}
          choices={PLACES}
          disabled={isWatched(goal)}
          value={goal.region ? "box" : "anywhere"}
          onValue={(place) => set({ region: place === "box" ? goalBox(board) : null })}
        />
      </div>
      {goal.region && <BoxFields name={t`Goal ${number}'s box`} which={index} box={goal.region} />}
      <p class="editor-reading">
        {goalText(board, goal)}
        <small class="quiet">{figure && t`With nothing placed: ${figure}`}</small>
      </p>
    </section>
  );
}

// How a run stands: its goals with their figures, what to do next, and then the verdict.

import { plural, t } from "@lingui/core/macro";
import { Circle, CircleCheck, CircleX } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Stars } from "../ui/marks.tsx";
import { isTouch } from "../ui/screen.ts";
import { announce } from "../ui/toasts.tsx";
import { isolate, number } from "../words/formats.ts";
import { betterText, figureText, goalText } from "./goal-words.ts";
import { missText } from "./miss-words.ts";
import { PEN } from "./placing.ts";
import type { Verdict } from "./run.ts";
import type { Solving } from "./solving.ts";
import { isDaily, type Task } from "./task.ts";

export function Goals({ of: { task, run, generation } }: { of: Solving }) {
  return (
    <ul class="desk-goals" aria-label={t`Goals`}>
      {task.goals.map((goal, index) => {
        const [met, value] = [
          run.value.isMet(index, generation),
          run.value.figure(index, generation),
        ];
        return (
          <li key={index} class="row" data-met={String(met)}>
            <Icon of={met === null ? Circle : met ? CircleCheck : CircleX} />
            <p>
              {goalText(task, goal)}{" "}
              <b class="figure">
                {value !== null && figureText(task, goal, value, generation === task.generations)}
              </b>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function Advice({ of }: { of: Solving }) {
  return (
    <p class="desk-advice quiet" role="status">
      {!of.playhead.isPlaying.value && adviceText(of)}
    </p>
  );
}

function adviceText({ task, placing, generation, isPredicting, keeper, outcome }: Solving) {
  if (isPredicting.value) return t`A dot is about to be born, and a crossed cell is about to die.`;
  if (!keeper.keep) return "";
  if (generation || outcome.value) return t`Press the board to change your answer.`;
  const tool = placing.tool.value;
  if (tool === PEN) {
    return placing.spent.value
      ? t`Now press Run, and see what happens.`
      : t`Press a cell in the lit area to bring it to life.`;
  }
  if (!placing.chosen) {
    return placing.canAdd()
      ? t`Press in the lit area to place the stamp: ${{ name: isolate(task.stamps[tool].name) }}.`
      : t`Press Run, or press a stamp on the board to change it.`;
  }
  const hasOthers = task.stamps.some((_, stamp) => stamp !== tool && placing.canAdd(stamp));
  return [
    isTouch.value ? t`Drag anywhere on the board to move it.` : t`Drag it, rotate it or flip it.`,
    hasOthers ? t`Then pick another stamp, or press Run.` : t`Then press Run.`,
  ].join(" ");
}

export interface OutcomeProps {
  of: Solving;
  /** The run came after its daily had closed, and won nothing. */
  isLate?: boolean;
  /** What became of the try. */
  report?: string;
  /** What a solution leads to. A link takes the focus, so that Enter runs and Enter again goes on. */
  onward?: ComponentChildren;
}

export function Outcome({ of, isLate, report, onward }: OutcomeProps) {
  const { task, playhead, view } = of;
  const [card, outcome] = [useRef<HTMLElement>(null), of.outcome.value];
  const headline = outcome && headlineOf(task, outcome, isLate);
  const reasons = (outcome?.misses ?? []).map(({ index, miss }) => {
    const reason = missText(task, task.goals[index], miss);
    const text = task.goals.length > 1 ? t`Goal ${{ number: index + 1 }}: ${reason}` : reason;
    return { text, generation: miss.generation };
  });
  if (outcome?.solved) {
    const text = `${praiseOf(task, outcome)} ${isLate ? "" : betterText(task, outcome)}`;
    reasons.push({ text, generation: task.generations });
  }

  useEffect(() => {
    if (headline) announce([headline, ...reasons.map(({ text }) => text)].join(" "));
  }, [outcome, headline]);
  useLayoutEffect(() => {
    // Someone who is stepping or scrubbing keeps their place.
    if (!document.activeElement?.matches("input, .desk-transport .square")) {
      card.current?.querySelector("a")?.focus({ preventScroll: true });
    }
    card.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  if (!outcome) return null;

  function tryAgain() {
    playhead.goTo(0);
    view.surface?.focus({ preventScroll: true });
  }

  const hasStars = outcome.solved && !isLate && (task.stars || isDaily(task));
  return (
    <section
      ref={card}
      class="desk-outcome card stack"
      aria-label={t`Verdict`}
      data-solved={outcome.solved}
    >
      <div class="row wraps">
        <h2>{headline}</h2>
        {hasStars && <Stars won={outcome.stars} />}
        <div class="row desk-onward">
          {outcome.solved && onward}
          {of.keeper.keep && !(outcome.solved && onward) && (
            <Button onClick={tryAgain}>{t`Try again`}</Button>
          )}
        </div>
      </div>
      {reasons.map(({ text, generation }) => (
        <p key={text}>
          {text}{" "}
          {generation < task.generations && (
            <Button kind="link" onClick={() => playhead.goTo(generation)}>{t`Show me`}</Button>
          )}
        </p>
      ))}
      {report && (
        <small class="quiet" role="status">
          {report}
        </small>
      )}
    </section>
  );
}

function headlineOf(task: Task, { solved, score }: Verdict, isLate?: boolean) {
  if (!solved) return t`Not yet.`;
  if (!isDaily(task)) return t`Solved!`;
  return isLate
    ? plural(score, { one: "That would have won # cell.", other: "That would have won # cells." })
    : plural(score, { one: "You won # cell!", other: "You won # cells!" });
}

function praiseOf(task: Task, { cost }: Verdict) {
  return isDaily(task)
    ? t`The engine won ${{ score: number(task.engine) }}.`
    : plural(cost, { one: "That took # cell.", other: "That took # cells." });
}

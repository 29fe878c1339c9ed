// All that it takes to solve a task, or to watch an answer: its words, board, tools and verdict.

import { t } from "@lingui/core/macro";
import { type Signal, useSignal } from "@preact/signals";
import { BookOpen, Eye, Keyboard, Lightbulb } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BOARD_KEYS } from "../board/input.ts";
import { calmAction } from "../shell/shell.tsx";
import { media } from "../storage/settings.ts";
import { ActionButton, KeyList, useShortcuts } from "../ui/actions.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { isTouch } from "../ui/screen.ts";
import { RULES } from "../words/game.ts";
import { Rail, Supplies, Transport } from "./controls.tsx";
import { Advice, Goals, Outcome, type OutcomeProps } from "./outcome.tsx";
import type { Solving } from "./solving.ts";
import { Stage } from "./stage.tsx";
import "./desk.css";

/** The controls have a column of their own. `desk.css` uses the same query. */
const isWide = media("(min-width: 1200px) and (min-height: 501px)");

type Aid = "hint" | "rule" | "keys" | null;

interface DeskProps extends OutcomeProps {
  /** It stays in view while the words scroll. */
  pinned?: ComponentChildren;
  /** They come after the verdict. */
  notes?: ComponentChildren;
  /** The page's own words, above the goals. */
  children: ComponentChildren;
}

/** It fills its holder, which needs a height. Give it a new key with each new `Solving`. */
export function Desk({ pinned, notes, children, ...outcome }: DeskProps) {
  const { of } = outcome;
  const { species, width, height, hint, rule } = of.task;
  const shown = useSignal<Aid>(null);
  const { living, meeting } = RULES[rule];
  const aside = shown.value === "hint" ? hint : shown.value === "rule" && `${living} ${meeting}`;
  useLayoutEffect(() => of.start(), [of]);
  return (
    <div class="desk" data-species={species} style={{ "--tallness": height / width }}>
      <div class="desk-side">
        {pinned}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control. */}
        <section class="desk-words stack" tabIndex={0} aria-label={t`The puzzle`}>
          {children}
          <Goals of={of} />
          <Outcome {...outcome} />
          <Advice of={of} />
          {notes}
          <div aria-live="polite">
            {aside && (
              <p key={aside} ref={reveal} class="desk-aside" dir="auto">
                {aside}
              </p>
            )}
          </div>
        </section>
        <Aids of={of} shown={shown} />
      </div>
      <Stage of={of} />
      <div class="desk-controls">
        {of.keeper.keep && <Supplies of={of} named={isWide.value} />}
        <Rail of={of} labelled={isWide.value} />
        <Transport of={of} />
      </div>
    </div>
  );
}

function Aids({ of: { task, isPredicting, keeper }, shown }: { of: Solving; shown: Signal<Aid> }) {
  const showing = (aid: Aid) => ({
    pressed: shown.value === aid,
    run: () => (shown.value = shown.value === aid ? null : aid),
  });
  const predict = {
    pressed: isPredicting.value,
    run: () => (isPredicting.value = !isPredicting.value),
  };
  const { calm, keys, ...aids } = useShortcuts({
    ...(task.hint && {
      hint: { label: t`Hint`, icon: Lightbulb, keys: ["H"], ...showing("hint") },
    }),
    predict: { label: t`What next?`, icon: Eye, keys: ["W"], ...predict },
    rule: { label: t`How cells live`, icon: BookOpen, ...showing("rule") },
    keys: { label: t`Keys`, icon: Keyboard, keys: ["?"], run: showing("keys").run },
    calm: calmAction,
  });
  return (
    <>
      <div class="desk-aids row wraps">
        {Object.values(isTouch.value ? aids : { ...aids, keys }).map((aid) => (
          <ActionButton key={aid.label} kind="plain" action={aid} />
        ))}
      </div>
      {shown.value === "keys" && (
        <Dialog title={t`Keys`} onClose={() => (shown.value = null)}>
          <KeyList others={keeper.keep ? BOARD_KEYS : []} />
        </Dialog>
      )}
    </>
  );
}

const reveal = (element: Element | null) => void element?.scrollIntoView({ block: "nearest" });

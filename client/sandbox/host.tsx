// What only a sandbox's host has.

import { t } from "@lingui/core/macro";
import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide";
import { SPECIES } from "../life/board.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { SpeciesMark } from "../ui/marks.tsx";
import { Question } from "../ui/question.tsx";
import { speciesName, speedChoices } from "../words/game.ts";
import type { Sandbox } from "./sandbox.ts";

export function Transport({ room }: { room: Sandbox }) {
  const { isRunning, isConnected: enabled } = room;
  const { run, back, step, rewind } = useShortcuts({
    run: {
      label: isRunning ? t`Stop` : t`Start`,
      icon: isRunning ? Pause : Play,
      keys: ["P"],
      enabled,
      run: () => void room.control({ action: isRunning ? "stop" : "start" }),
    },
    back: {
      label: t({ message: "Back", context: "a generation" }),
      icon: StepBack,
      keys: [","],
      enabled,
      repeats: true,
      run: () => void room.control({ action: "back" }),
    },
    step: {
      label: t`Step`,
      icon: StepForward,
      keys: ["N", "."],
      enabled: enabled && !isRunning,
      repeats: true,
      run: () => void room.control({ action: "step" }),
    },
    rewind: {
      label: t`Rewind`,
      icon: SkipBack,
      keys: ["B"],
      enabled,
      run: () => room.undo.rewind(),
    },
  });
  return (
    <div class="running">
      <ActionButton action={run} kind={isRunning ? undefined : "primary"} />
      <ActionButton action={back} />
      <ActionButton action={step} />
      {/* A double click would go back twice. */}
      <ActionButton action={rewind} onClick={({ detail }) => void (detail === 2 || rewind.run())} />
    </div>
  );
}

const BOARDS = [
  ["clear", t`Clear`, t`Empty the board`],
  ["glider", t`Single glider`, t`Replace the board with one glider`],
  ["random", t`Random`, t`Replace the board with random patches`],
] as const;

export function Setup({ room }: { room: Sandbox }) {
  const { tick_ms } = room.settings;
  const disabled = !room.isConnected;
  const open = (name: string) => ({ enabled: !disabled, run: () => (room.dialog.value = name) });
  const { jump, title } = useShortcuts({
    jump: { label: t`Jump to…`, keys: ["J"], ...open("jump") },
    title: { label: t`Title…`, ...open("title") },
  });
  return (
    <>
      <div class="equal">
        {BOARDS.map(([action, label, title]) => (
          <Button
            key={action}
            title={title}
            disabled={disabled}
            onClick={() => room.control({ action })}
          >
            {label}
          </Button>
        ))}
      </div>
      <div class="equal">
        <ActionButton action={jump} />
        <ActionButton action={title} />
      </div>
      <Select
        class="setting"
        label={t`Speed`}
        choices={speedChoices(tick_ms)}
        value={tick_ms}
        disabled={disabled}
        onValue={(ms) => room.control({ action: "speed", tick_ms: ms })}
      />
      <div class="field setting">
        <span aria-hidden="true">{t`Draw as`}</span>
        <div class="equal">
          {SPECIES.map((species) => {
            const name = speciesName(species);
            return (
              <Button
                key={species}
                data-species={species}
                label={t`Draw as ${name}`}
                aria-pressed={species === room.species}
                onClick={() => (room.brush.value = species)}
              >
                <SpeciesMark of={species} />
              </Button>
            );
          })}
        </div>
      </div>
    </>
  );
}

type Asking = { room: Sandbox; onClose(): void };

export function Jump({ room, onClose }: Asking) {
  return (
    <Question
      title={t`Jump to a generation`}
      label={t`Generation`}
      field={{ type: "number", min: 0, required: true }}
      first={String(room.feed.mirror.generation)}
      yes={t`Jump`}
      action={(typed) => room.ask(room.order({ action: "jump", generation: Number(typed) }))}
      onClose={onClose}
    />
  );
}

export function Title({ room, onClose }: Asking) {
  return (
    <Question
      title={t`The sandbox's title`}
      label={t`Shown to everyone who has its link`}
      field={{ maxLength: 60 }}
      first={room.settings.title}
      action={(title) => room.ask(room.order({ action: "title", title }))}
      onClose={onClose}
    />
  );
}

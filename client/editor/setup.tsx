// The editor's first step: the boxes on the board, the goals, the solver's move and the words.

import { t } from "@lingui/core/macro";
import { computed } from "@preact/signals";
import { Board, Layer } from "../board/board.tsx";
import type { Painter } from "../board/painter.ts";
import { boxing } from "../board/tools.ts";
import { View } from "../board/view.ts";
import type { Area } from "../life/shapes.ts";
import { fetchLibrary } from "../net/api.ts";
import { Remote } from "../net/remote.ts";
import { Guides, Labels, lookOf } from "../puzzle/guides.tsx";
import { Run } from "../puzzle/run.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Check, Field, Form, Select, TextArea } from "../ui/fields.tsx";
import { Section } from "../ui/sections.tsx";
import { announce } from "../ui/toasts.tsx";
import { faultOf, MOST } from "./design.ts";
import { AREA, boxOf, change, choose, chosen, current, redesign, setBox, task } from "./editing.ts";
import { BoxFields, NumberField, SPECIES_CHOICES } from "./fields.tsx";
import { GoalCards } from "./goals.tsx";

const view = new View();
const run = computed(() => task.value && new Run(task.value, []));
const scene = computed(() => run.value && { board: run.value.at(0) });
/** Without it, the solver can still draw. */
const library = new Remote(() => fetchLibrary());

export function Setup({ onDone }: { onDone(): void }) {
  function check() {
    const fault = faultOf(task.value);
    if (fault) throw new Error(fault);
    onDone();
  }
  return (
    <div class="editor">
      <Drawing />
      <Form class="editor-form" action={check} noValidate>
        <div class="editor-sheet stack">
          <h1>{t`Make a puzzle`}</h1>
          <GoalCards />
          <Move />
          <Words />
        </div>
        <Button kind="primary" type="submit">{t`Next: solve it`}</Button>
      </Form>
    </div>
  );
}

function drawChosen(painter: Painter) {
  const box = boxOf(chosen.value);
  if (box) painter.box(box, { outline: `${painter.palette.ink}40`, weight: 8 });
}

function Drawing() {
  const { goals } = task.value;
  useShortcuts(view.zooms);

  function set(box: Area | null) {
    if (box) setBox(chosen.value, box);
  }

  const box = boxing(view, { area: boxOf(chosen.value), change: set, adjusts: true });
  function arrow(...press: Parameters<NonNullable<typeof box.arrow>>) {
    // From a button or the page, the arrows scroll the form.
    if (document.activeElement !== view.surface) return false;
    box.arrow?.(...press);
    const { x, y, width, height } = boxOf(chosen.value) as Area;
    announce(t`Left ${x}, top ${y}, ${width} by ${height}`);
    return true;
  }

  const choice = (which: number, label: string) => (
    <Button key={which} aria-pressed={chosen.value === which} onClick={() => choose(which)}>
      {label}
    </Button>
  );
  return (
    <div class="editor-drawing">
      <div class="row wraps">
        <small class="quiet">{t`Drag to set`}</small>
        {goals.map((goal, index) => goal.region && choice(index, t`Goal ${{ number: index + 1 }}`))}
        {choice(AREA, t`The area`)}
        <div class="row editor-zooms">
          {Object.entries(view.zooms).map(([name, zoom]) => (
            <ActionButton key={name} kind="plain" show="icon" action={zoom} />
          ))}
        </div>
      </div>
      <Board
        scene={scene}
        view={view}
        look={lookOf(task.value)}
        tool={{ ...box, arrow }}
        label={t`The board. Arrow keys move the chosen box, and with Shift they resize it.`}
      >
        <Layer draw={drawChosen} />
        <Guides run={run.value} generation={0} />
        <Labels run={run.value} inviting />
      </Board>
    </div>
  );
}

/** The solver draws within a budget, or places copies of one pattern, whose count sets the budget. */
function Move() {
  const { start, design, withGround } = current();
  const side = Math.min(start.width, start.height);
  const fitting = (library.value ?? [])
    .filter(({ cells }) => cells.length <= MOST.budget && cells.flat().every((at) => at < side))
    .sort((a, b) => a.name.localeCompare(b.name));
  const shapes = new Map([...fitting, ...design.stamps].map(({ name, cells }) => [name, cells]));
  const stamp = design.draw ? undefined : design.stamps[0];

  function allow(name: string, count = 1) {
    const cells = shapes.get(name);
    if (!cells) return redesign({ draw: true, stamps: [] });
    redesign({ draw: false, stamps: [{ name, cells, count }], budget: count * cells.length });
  }

  return (
    <Section class="card" title={t`The solver's move`}>
      <div class="editor-pairs">
        <Select
          label={t`They place`}
          choices={[["", t`Any cells`], ...[...shapes.keys()].map((name) => [name, name] as const)]}
          value={stamp?.name ?? ""}
          onValue={(name) => allow(name)}
        />
        <Select
          label={t`Their species`}
          choices={SPECIES_CHOICES}
          value={design.species}
          onValue={(species) => redesign({ species })}
        />
        <NumberField
          label={stamp ? t`How many` : t`Budget, in cells`}
          max={Math.floor(MOST.budget / (stamp?.cells.length ?? 1))}
          value={stamp?.count ?? design.budget}
          onValue={(count) => (stamp ? allow(stamp.name, count) : redesign({ budget: count }))}
        />
        <NumberField
          label={t`Generations to run`}
          max={MOST.generations}
          value={design.generations}
          onValue={(generations) => redesign({ generations })}
        />
      </div>
      <BoxFields name={t`The area to place in`} which={AREA} box={design.area[0]} />
      {start.ground.length > 0 && (
        <Check checked={withGround} onValue={(withGround) => change({ withGround })}>
          {t`Start with the sandbox's painted ground`}
        </Check>
      )}
    </Section>
  );
}

function Words() {
  const { design } = current();
  const typed = (name: "title" | "text" | "hint") =>
    ({
      value: design[name],
      dir: "auto",
      onValue: (text: string) => redesign({ [name]: text }),
    }) as const;
  return (
    <Section class="card" title={t`Words`}>
      <Field label={t`Title`} maxLength={MOST.title} {...typed("title")} />
      <TextArea label={t`Instructions`} maxLength={MOST.text} {...typed("text")} />
      <TextArea label={t`A hint, shown on request`} maxLength={MOST.text} {...typed("hint")} />
    </Section>
  );
}

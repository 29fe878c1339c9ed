// A desk's buttons, and their keys.

import { plural, t } from "@lingui/core/macro";
import { Eraser, FlipHorizontal2, Pencil, Redo2, RotateCw, Trash2, Undo2 } from "lucide";
import { flip, rotate } from "../life/shapes.ts";
import { type Action, ActionButton, type Actions, useShortcuts } from "../ui/actions.tsx";
import { Meter, Name, Thumbnail } from "../ui/marks.tsx";
import { PEN, type Placing } from "./placing.ts";
import type { Solving } from "./solving.ts";

type Props = { of: Solving };

/** The pen, the stamps and the budget. */
export function Supplies({ of, named }: Props & { named: boolean }) {
  const { task, placing } = of;
  const [spent, { budget }] = [placing.spent.value, task];
  const picking = (tool: number, label: string, key: string): Action => ({
    label,
    keys: [key],
    pressed: placing.tool.value === tool,
    run: () => of.edit(() => placing.pick(tool)),
  });
  const stamps = task.stamps.map(({ name }, stamp) => picking(stamp, name, `${stamp + 1}`));
  const pen = task.draw && stamps.length > 0 && { ...picking(PEN, t`Draw`, "D"), icon: Pencil };
  useShortcuts(Object.fromEntries([...stamps, ...(pen ? [pen] : [])].entries()));
  return (
    <div class="desk-supplies row wraps">
      {pen && <ActionButton action={pen} show="icon" />}
      {stamps.map((action, stamp) => (
        <ActionButton key={stamp} class="desk-stamp" action={action}>
          <Thumbnail shape={placing.held.value[stamp]} />
          <span class={named ? "desk-stamp-name" : "unseen"}>
            <Name of={action.label} />
          </span>{" "}
          <small>{t`${{ count: placing.left(stamp) }} left`}</small>
        </ActionButton>
      ))}
      <div class="desk-budget">
        <small>
          {plural(budget, { one: `${spent} of # cell used`, other: `${spent} of # cells used` })}
        </small>
        <Meter share={spent / budget} />
      </div>
    </div>
  );
}

function editsOf(solving: Solving): Actions {
  const { task, placing } = solving;
  const { past, present, future } = placing.history.value;
  const edit = (enabled: boolean, change: (placing: Placing) => unknown) => ({
    enabled,
    run: () => solving.act(change),
  });
  const turn = (change: typeof rotate) =>
    edit(placing.tool.value !== PEN, () => {
      // Someone who is aiming another stamp means that one, and not the last that they placed.
      if (solving.ghost.value && placing.canAdd()) placing.select(-1);
      return placing.turn(change);
    });
  const remove = edit(Boolean(placing.chosen), () => placing.remove());
  const undo = edit(past.length > 0 || placing.layout.value !== present, () =>
    placing.restore("past"),
  );
  const redo = edit(future.length > 0, () => placing.restore("future"));
  const clear = edit(placing.spent.value > 0, () => placing.replace([]));
  return {
    ...(task.stamps.length > 0 && {
      rotate: { label: t`Rotate`, icon: RotateCw, keys: ["R"], ...turn(rotate) },
      flip: { label: t`Flip`, icon: FlipHorizontal2, keys: ["F"], ...turn(flip) },
      remove: { label: t`Remove`, icon: Eraser, keys: ["Delete", "Backspace"], ...remove },
    }),
    undo: { label: t`Undo`, icon: Undo2, keys: ["Control+Z"], ...undo },
    redo: { label: t`Redo`, icon: Redo2, keys: ["Control+Shift+Z", "Control+Y"], ...redo },
    clear: { label: t`Clear`, icon: Trash2, keys: ["X"], ...clear },
  };
}

/** The edits, and the zooms. */
export function Rail({ of, labelled }: Props & { labelled: boolean }) {
  const { placing, view, keeper } = of;
  const edits = keeper.keep ? editsOf(of) : {};
  const enabled = Boolean(keeper.keep && placing.chosen);
  const letGo = {
    label: t`Let go of the stamp`,
    keys: ["Escape"],
    enabled,
    run: () => placing.select(-1),
  };
  useShortcuts({ ...edits, ...view.zooms, letGo });
  return (
    <div class="desk-rail">
      {Object.entries(edits).map(([name, action]) => (
        <ActionButton key={name} action={action} show={labelled ? "label" : "icon"} />
      ))}
      {Object.entries(view.zooms).map(([name, action]) => (
        <ActionButton key={name} kind="plain" action={action} show="icon" />
      ))}
    </div>
  );
}

export function Transport({ of: { playhead } }: Props) {
  const { actions } = playhead;
  const label = playhead.isPlaying.value ? t`Pause` : t`Run`;
  // Space presses the board.
  const all = useShortcuts({
    ...actions,
    toggle: { ...actions.toggle, label, keys: ["Enter", "P"] },
  });
  const [generation, { length }] = [playhead.generation.value, playhead];
  return (
    <section class="desk-transport stack" aria-label={t`Playback`}>
      <div class="row">
        <small class="figure quiet">{t`Generation ${generation} of ${length}`}</small>
        <input
          class="grow"
          type="range"
          max={length}
          value={generation}
          autocomplete="off"
          aria-label={t`Generation`}
          onInput={(event) => playhead.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        {Object.entries(all).map(([name, action]) =>
          name === "toggle" ? (
            <ActionButton key={name} class="grow" kind="primary" action={action} />
          ) : (
            <ActionButton key={name} show="icon" action={action} />
          ),
        )}
      </div>
    </section>
  );
}

// The stamps on their bar, what turns and places the held one, and the sketch's prompt.

import { t } from "@lingui/core/macro";
import { FlipHorizontal2, RotateCw } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { steerFrom } from "../board/aiming.ts";
import { middleCell } from "../board/camera.ts";
import { type Cell, flip, rotate } from "../life/shapes.ts";
import type { Stamp } from "../net/messages.d.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Name, Thumbnail } from "../ui/marks.tsx";
import { isTouch } from "../ui/screen.ts";
import { cellsText } from "../words/game.ts";
import { worded } from "../words/refusals.ts";
import type { Toolbox } from "./toolbox.ts";

/** Its children are the rest of a stamp's button, such as a price. */
export function Stamps(props: { of: Toolbox; children?(stamp: Stamp): ComponentChildren }) {
  const { of: tools, children } = props;
  const actions = tools.stamps.map(({ id, name }, at) => ({
    label: worded(name),
    keys: [String(at + 1)],
    pressed: id === tools.tool.value,
    run: () => tools.pick(id),
  }));
  useShortcuts(Object.fromEntries(actions.entries()));
  return (
    <div class="stamps">
      {tools.stamps.map((stamp, at) => (
        <ActionButton key={stamp.id} action={actions[at]} show="key" class="stamp">
          <span class="stamp-picture">
            <Thumbnail shape={(actions[at].pressed && tools.held.value) || stamp.cells} />
          </span>
          <span class="stamp-words">
            <Name of={actions[at].label} /> <small class="quiet">{worded(stamp.hint)}</small>
          </span>
          {children?.(stamp)}
        </ActionButton>
      ))}
    </div>
  );
}

interface TurnsProps {
  of: Toolbox;
  /** Where a finger's aim starts, if not in the middle of the view. */
  start?: Cell;
  /** With none, Place is disabled. */
  place?(at: Cell): unknown;
  /** What the pad says. */
  children?: ComponentChildren;
}

/** Rotate and Flip. A finger only ever aims, so it also gets a pad to aim on and a button that places. */
export function Turns({ of: tools, start, place, children }: TurnsProps) {
  const { view } = tools.room;
  const enabled = tools.held.value !== null;
  const turns = useShortcuts({
    rotate: {
      label: t`Rotate`,
      icon: RotateCw,
      keys: ["R"],
      enabled,
      run: () => tools.turn(rotate),
    },
    flip: {
      label: t`Flip`,
      icon: FlipHorizontal2,
      keys: ["F"],
      enabled,
      run: () => tools.turn(flip),
    },
  });
  const [aim, camera] = isTouch.value ? [view.aim.value, view.camera.value] : [];
  useEffect(() => {
    if (enabled && camera && !aim) view.park(start ?? middleCell(camera));
  });
  const show = isTouch.value ? "icon" : "key";
  return (
    <div class="turns row">
      <ActionButton action={turns.rotate} show={show} />
      <ActionButton action={turns.flip} show={show} />
      {isTouch.value && (
        <>
          <p class="pad grow" onPointerDown={(press) => steerFrom(press, view)}>
            {children || t`Drag here to aim`}
          </p>
          <Button
            kind="primary"
            disabled={!enabled || !place}
            onClick={() => void (view.aim.value && place?.(view.aim.value))}
          >{t`Place`}</Button>
        </>
      )}
    </div>
  );
}

/** For the tray, while there is a sketch. With no `place` it cannot be placed yet. */
export function SketchPrompt(props: {
  of: Toolbox;
  place?(): unknown;
  children?: ComponentChildren;
}) {
  const { of: tools, place, children } = props;
  const actions = useShortcuts({
    place: {
      label: t`Place sketch`,
      keys: ["Enter"],
      enabled: Boolean(place),
      run: () => void place?.(),
    },
    discard: { label: t`Discard`, keys: ["Escape"], run: () => (tools.sketch.value = []) },
  });
  return (
    <div class="prompt">
      <p>{children || cellsText(tools.sketch.value.length)}</p>
      <ActionButton action={actions.place} kind="primary" show="key" />
      <ActionButton action={actions.discard} show="key" />
    </div>
  );
}

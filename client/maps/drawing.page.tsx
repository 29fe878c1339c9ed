// The editor of one seat's tile.

import { t } from "@lingui/core/macro";
import { useSignal, useSignalEffect } from "@preact/signals";
import { Bot, CircleHelp, Link, Redo2, Trash2, Undo2 } from "lucide";
import { Board, Layer } from "../board/board.tsx";
import { BOARD_KEYS } from "../board/input.ts";
import type { Painter } from "../board/painter.ts";
import { Cursor, Pin } from "../board/pins.tsx";
import { wrapCell } from "../life/shapes.ts";
import { mapPath, pageId } from "../net/addresses.ts";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { isSaved } from "../storage/maps.ts";
import { type Action, ActionButton, KeyList, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Problem, Select } from "../ui/fields.tsx";
import { Section } from "../ui/sections.tsx";
import { announce } from "../ui/toasts.tsx";
import { explain } from "../words/refusals.ts";
import { playBots } from "./catalogue.ts";
import { Drafting, type ToolName } from "./drafting.ts";
import { Repeated, useScene } from "./repeated.tsx";
import { covers, HOME, TORUS } from "./tile.ts";
import "./maps.css";

const drafting = new Drafting(pageId());

const TOOLS: Record<ToolName, { label: string; keys: string[]; hint: string }> = {
  rock: {
    label: t`Rock`,
    keys: ["R"],
    hint: t`Draw rock. A wall must be 4 thick to stop a player's reach.`,
  },
  wall: {
    label: t`Wall`,
    keys: ["W"],
    hint: t`Drag a box of rock. The tile wraps round at its edges.`,
  },
  hill: {
    label: t`Hill`,
    keys: ["H"],
    hint: t`Press for a hill, or drag a box. Drag a hill to move it.`,
  },
  erase: {
    label: t`Erase`,
    keys: ["E"],
    hint: t`Rub out rock. To remove a hill, use the list of hills.`,
  },
};
const BRUSHES = [1, 2, 4, 8].map((side) => [side, `${side} × ${side}`] as const);
const SYMMETRIES = [
  ["mirror", t`Mirror four ways`],
  ["turn", t`Turn four ways`],
  ["none", t`None`],
] as const;
const POINTS = [1, 2, 3, 4].map((points) => [points, t`Pays ${points}`] as const);

function Editor() {
  const isHelping = useSignal(false);
  const { help } = useShortcuts({
    ...drafting.view.zooms,
    help: { label: t`Keys`, icon: CircleHelp, keys: ["?"], run: () => (isHelping.value = true) },
  });
  const bar = (
    <>
      <h1 class="drawing-title grow">{t`Map editor`}</h1>
      <Button kind="plain" href="/maps">{t`All maps`}</Button>
      <ActionButton kind="plain" show="icon" action={help} />
    </>
  );
  return (
    <Shell layout="stage" title={t`Map editor`} bar={bar} class="map-page">
      <Canvas />
      <div class="map-side stack">
        <Tools />
        <Saving />
        <Hills />
        <Section title={t`Repeated for four seats`}>
          <Repeated of={drafting.tile} label={t`The tile, repeated for four seats`} />
        </Section>
      </div>
      {isHelping.value && (
        <Dialog title={t`Keys`} onClose={() => (isHelping.value = false)}>
          <KeyList others={BOARD_KEYS} />
        </Dialog>
      )}
    </Shell>
  );
}

function drawMarks(painter: Painter) {
  const { hue, ink } = painter.palette;
  painter.box(HOME, { fill: `${hue[0]}24`, outline: hue[0], dashed: true });
  for (const [at, area] of drafting.reach.entries())
    painter.box(area, { outline: at ? `${ink}66` : ink, weight: 1.5 });
}

function Canvas() {
  const { view } = drafting;
  useSignalEffect(() => {
    if (!view.isParked.value || !view.aim.value) return;
    const [[x, y], { rock, hills }] = [wrapCell(view.aim.value, TORUS), drafting.tile];
    const isHill = hills.some((hill) => covers(hill, [x, y]));
    const holder = rock[y][x] === "1" ? t`rock` : isHill ? t`hill` : t`empty`;
    const timer = setTimeout(() => announce(t`Column ${x}, row ${y}, ${holder}.`), 700);
    return () => clearTimeout(timer);
  });
  return (
    <Board
      scene={useScene(drafting.tile, 1)}
      view={view}
      tool={{ ...drafting.tool.value, start: () => [8, 8] }}
      label={t`One seat's tile. Arrow keys aim, and Space draws.`}
    >
      <Layer class="overlay" draw={drawMarks} />
      <Pin at={[31.5, 31.5]} class="quiet">{t`Home`}</Pin>
      <Cursor />
    </Board>
  );
}

function Tools() {
  const { toolName, brush, symmetry, past, future } = drafting;
  const tools = Object.entries(TOOLS).map(([name, tool]): [string, Action] => [
    name,
    { ...tool, pressed: name === toolName.value, run: () => (toolName.value = name as ToolName) },
  ]);
  const { undo, redo } = useShortcuts({
    ...Object.fromEntries(tools),
    undo: {
      label: t`Undo`,
      icon: Undo2,
      keys: ["Control+Z"],
      enabled: past.value.length > 0,
      run: drafting.undo,
    },
    redo: {
      label: t`Redo`,
      icon: Redo2,
      keys: ["Control+Shift+Z", "Control+Y"],
      enabled: future.value.length > 0,
      run: drafting.redo,
    },
  });
  return (
    <>
      <div class="row map-tools">
        {tools.map(([name, action]) => (
          <ActionButton key={name} class="grow" action={action} />
        ))}
        <ActionButton action={undo} show="icon" />
        <ActionButton action={redo} show="icon" />
      </div>
      <small class="quiet">{TOOLS[toolName.value].hint}</small>
      <div class="row">
        <Select
          label={t`Brush`}
          choices={BRUSHES}
          value={brush.value}
          onValue={(side) => (brush.value = side)}
        />
        <Select
          class="grow"
          label={t`Symmetry`}
          choices={SYMMETRIES}
          value={symmetry.value}
          onValue={(each) => (symmetry.value = each)}
        />
      </div>
    </>
  );
}

function Hills() {
  const { hills } = drafting.tile;
  if (!hills.length) return null;
  return (
    <Section title={t`Hills`}>
      {hills.map((hill, at) => {
        const { x, y, width, height } = hill;
        const name = t`${width} × ${height} at ${x}, ${y}`;
        return (
          <div key={name} class="row hill-row">
            <span class="grow">{name}</span>
            <Select
              label={t`Points of the hill ${name}`}
              unlabelled
              choices={POINTS}
              value={hill.points}
              onValue={(points) => drafting.change({ hills: hills.with(at, { ...hill, points }) })}
            />
            <Button
              icon={Trash2}
              label={t`Remove the hill ${name}`}
              onClick={() => drafting.change({ hills: hills.toSpliced(at, 1) })}
            />
          </div>
        );
      })}
    </Section>
  );
}

function Saving() {
  const { drawing, tile, entry } = drafting;
  /** It stands until the drawing changes. */
  const refused = useSignal<{ of: object; reason: string } | null>(null);
  const save = () =>
    drafting.save().then(
      (map) => {
        refused.value = null;
        return map;
      },
      (error) => void (refused.value = { of: drafting.tile, reason: explain(error) }),
    );
  const kept = entry.isStored
    ? t`Not saved yet. This browser keeps your drawing meanwhile.`
    : t`Not saved yet, and this browser will not keep it. Save before you leave.`;
  return (
    <>
      <Field
        label={t`Title`}
        maxLength={40}
        value={tile.title}
        onValue={(title) => drafting.set({ title })}
      />
      <div class="row">
        <Button kind="primary" onClick={save}>{t`Save`}</Button>
        <Button
          class="grow"
          icon={Bot}
          onClick={() => save().then((map) => (map ? playBots(map) : undefined))}
        >
          {t`Save and try against bots`}
        </Button>
      </div>
      <Problem>{refused.value?.of === tile && refused.value.reason}</Problem>
      <div class="row">
        <small class="quiet grow" role="status">
          {entry.value && (isSaved(drawing) ? t`Saved.` : kept)}
        </small>
        {drawing.saved && <Button icon={Link} href={mapPath(drawing.saved.map)}>{t`Share`}</Button>}
      </div>
    </>
  );
}

start(<Editor />);

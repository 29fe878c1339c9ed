// The buttons and keys for a selection, and its prompt.

import { t } from "@lingui/core/macro";
import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  Crop,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  Move,
  PaintBucket,
  RotateCw,
  Scan,
  ScanSearch,
  Scissors,
  Shrink,
  SquareX,
  StepForward,
} from "lucide";
import { writeRle } from "../patterns/rle.ts";
import { sizeText } from "../patterns/terms.ts";
import { ActionButton, type Actions, useShortcuts } from "../ui/actions.tsx";
import { dialogs } from "../ui/scope.ts";
import { toast } from "../ui/toasts.tsx";
import { advanced, flipped, mapped, rotated, upturned } from "./clip.ts";
import type { Sandbox } from "./sandbox.ts";

/** All that can be done with a selection. Each gets its button, its key and its line in Help. */
function actionsOn(room: Sandbox): Actions {
  const { selection, settings } = room;
  const [area, floats] = [selection.area.value, Boolean(selection.floating.value)];
  const looks = Boolean(area) && !floats;
  const [turns, changes] = [Boolean(area), looks].map((is) => is && selection.canChange);
  const edit = (make: Parameters<typeof selection.replace>[0], enabled = changes) => ({
    enabled,
    run: () => selection.replace(make),
  });
  const toClipboard = (cuts: boolean) => ({
    isBrowsers: true,
    enabled: cuts ? changes : looks,
    run() {
      const rle = copy(room, cuts);
      navigator.clipboard?.writeText(rle).catch(() => {});
    },
  });
  const all = { x: 0, y: 0, width: settings.width, height: settings.height };
  const copied = selection.copied.value?.clip;
  return {
    identify: {
      label: t`Identify`,
      icon: ScanSearch,
      keys: ["I"],
      enabled: looks,
      run: () => (room.dialog.value = "identify"),
    },
    move: {
      label: t`Move`,
      icon: Move,
      keys: ["M"],
      enabled: changes,
      run: () => room.edits.inTurn(() => selection.lift()),
    },
    rotate: { label: t`Rotate`, icon: RotateCw, keys: ["R"], ...edit(rotated, turns) },
    flip: { label: t`Flip`, icon: FlipHorizontal2, keys: ["F"], ...edit(flipped, turns) },
    upturn: { label: t`Flip up`, icon: FlipVertical2, keys: ["V"], ...edit(upturned, turns) },
    advance: {
      label: t`Advance`,
      icon: StepForward,
      keys: ["A"],
      ...edit((clip) => advanced(clip, room.scene.board, settings.rule), turns),
    },
    cut: { label: t`Cut`, icon: Scissors, keys: ["Control+X"], ...toClipboard(true) },
    copy: { label: t`Copy`, icon: Copy, keys: ["Control+C"], ...toClipboard(false) },
    paste: {
      label: t`Paste`,
      icon: ClipboardPaste,
      keys: ["Control+V"],
      isBrowsers: true,
      enabled: Boolean(copied) && selection.canChange && !floats,
      run: () => copied && selection.float(copied),
    },
    duplicate: {
      label: t`Duplicate`,
      icon: CopyPlus,
      keys: ["Control+D"],
      enabled: changes,
      run: () => area && selection.float(selection.clip, { x: area.x + area.width + 2, y: area.y }),
    },
    clear: {
      label: t`Clear inside`,
      icon: SquareX,
      keys: ["Delete", "Backspace"],
      ...edit(emptied),
    },
    outside: {
      label: t`Clear outside`,
      icon: Crop,
      keys: ["O"],
      enabled: changes,
      run: () => selection.clearOutside(),
    },
    fill: { label: t`Fill at random`, icon: Dices, keys: ["Q"], ...edit(selection.filled) },
    ...(room.hostKey && {
      recolour: {
        label: t`Recolour`,
        icon: PaintBucket,
        keys: ["K"],
        ...edit((clip) => mapped(clip, (x, y) => [x, y, room.species]), turns),
      },
    }),
    shrink: {
      label: t`Shrink to fit`,
      icon: Shrink,
      keys: ["T"],
      enabled: looks,
      run: () => selection.shrink(),
    },
    all: {
      label: t`Select all`,
      icon: Scan,
      keys: ["Control+A"],
      enabled: !floats,
      run: () => selection.select(all),
    },
  };
}

const emptied = <T,>(clip: T) => ({ ...clip, cells: [] });

/** Gives the RLE, for the system's clipboard. */
function copy({ selection, settings, part }: Sandbox, cuts: boolean) {
  const rle = writeRle(part, settings.golly_rule);
  selection.copied.value = { clip: selection.clip, rle };
  if (cuts) selection.replace(emptied);
  else toast(t`Copied the selection.`);
  return rle;
}

/** Over plain HTTP, only these events can reach the clipboard. Any other paste is a pattern's. */
export function followClipboard(room: Sandbox) {
  const { selection } = room;
  for (const type of ["copy", "cut"] as const) {
    addEventListener(type, (event) => {
      if (!selection.area.value || selection.floating.value) return;
      if (dialogs.value.length || String(getSelection())) return;
      event.clipboardData?.setData("text/plain", copy(room, type === "cut" && selection.canChange));
      event.preventDefault();
    });
  }
  addEventListener("paste", (event) => {
    const copied = selection.copied.value;
    const text = event.clipboardData?.getData("text/plain").replaceAll("\r", "");
    if (!copied || text !== copied.rle || !selection.canChange) return;
    if (dialogs.value.length || (event.target as Element).matches?.("input, textarea")) return;
    event.stopImmediatePropagation();
    room.tools.pick("select");
    selection.float(copied.clip);
  });
}

export function SelectionActions({ room }: { room: Sandbox }) {
  return (
    <fieldset class="selecting" aria-label={t`Selection`}>
      {Object.entries(useShortcuts(actionsOn(room))).map(([name, action]) => (
        <ActionButton key={name} action={action} />
      ))}
    </fieldset>
  );
}

/** For the tray, while the visitor is selecting. */
export function SelectionPrompt({ room }: { room: Sandbox }) {
  const { selection } = room;
  const [area, floats] = [selection.area.value, selection.floating.value];
  const actions = useShortcuts<Actions>(
    floats
      ? {
          place: { label: t`Place`, keys: ["Enter"], run: () => selection.place() },
          cancel: { label: t`Cancel`, keys: ["Escape"], run: () => selection.cancel() },
        }
      : { done: { label: t`Done`, keys: ["Escape"], run: () => room.tools.pick("draw") } },
  );
  const advice = floats
    ? t`Drag it, or use the arrows.`
    : room.isRunning && room.canEdit
      ? t`It can be changed while the board is stopped.`
      : "";
  return (
    <div class="prompt">
      <p>
        {area ? <b>{sizeText(area)}</b> : t`Drag a box around some cells.`} {advice}
      </p>
      {Object.entries(actions).map(([name, action]) => (
        <ActionButton
          key={name}
          action={action}
          show="key"
          kind={name === "place" ? "primary" : undefined}
        />
      ))}
    </div>
  );
}

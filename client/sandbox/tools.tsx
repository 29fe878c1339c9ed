import { t } from "@lingui/core/macro";
import { BookOpen, Eraser, Pencil, Redo2, SquareDashed, Undo2 } from "lucide";
import { Stamps, Turns } from "../room/stamps.tsx";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { isSmall, isTouch } from "../ui/screen.ts";
import type { Way } from "./history.ts";
import type { Sandbox } from "./sandbox.ts";

export function Tools({ room }: { room: Sandbox }) {
  const { tools, undo } = room;
  const pen = (name: string) => ({
    pressed: tools.tool.value === name,
    run: () => tools.pick(name),
  });
  const reversal = (way: Way) => ({ enabled: undo.can[way].value, run: () => undo.press(way) });
  const actions = useShortcuts({
    draw: { label: t`Draw`, icon: Pencil, keys: ["D"], ...pen("draw") },
    erase: { label: t`Erase`, icon: Eraser, keys: ["E"], ...pen("erase") },
    select: { label: t`Select`, icon: SquareDashed, keys: ["S"], ...pen("select") },
    library: {
      label: t`Library`,
      icon: BookOpen,
      keys: ["L"],
      run: () => (room.dialog.value = "library"),
    },
    undo: { label: t`Undo`, icon: Undo2, keys: ["Control+Z"], ...reversal("undo") },
    redo: {
      label: t`Redo`,
      icon: Redo2,
      keys: ["Control+Shift+Z", "Control+Y"],
      ...reversal("redo"),
    },
  });
  return (
    <>
      <div class="pens">
        {Object.entries(actions).map(([name, action]) => (
          <ActionButton key={name} action={action} show={isSmall.value ? "icon" : "label"} />
        ))}
      </div>
      {!room.isSelecting && (
        <>
          <Stamps of={tools} />
          <Turns of={tools} place={room.canEdit ? room.stampAt : undefined} />
        </>
      )}
    </>
  );
}

/** How to use what is in hand. */
export function toolHint({ tools, canEdit, hostKey, isRunning, isPredicting }: Sandbox) {
  if (!canEdit) return "";
  if (tools.held.value) return t`Aim it on the board, then place it.`;
  if (isPredicting && isTouch.value)
    return t`A tap explains a cell. Switch off “What next?” to draw.`;
  if (tools.tool.value === "erase") {
    return hostKey
      ? t`Drag over any cells to remove them.`
      : t`Drag over your own cells to remove them.`;
  }
  return isRunning
    ? t`A lone cell would die at once. Sketch a whole shape, then place it.`
    : t`Press a cell to toggle it. A drag draws, or erases if it starts on a live cell.`;
}

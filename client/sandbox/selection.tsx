import { t } from "@lingui/core/macro";
import { useLayoutEffect } from "preact/hooks";
import { writeRle } from "../patterns/rle.ts";
import { sizeText } from "../patterns/terms.ts";
import { ActionButton, type Actions, useShortcuts } from "../ui/actions.tsx";
import { dialogs } from "../ui/scope.ts";
import { toast } from "../ui/toasts.tsx";
import type { Sandbox } from "./sandbox.ts";

/** All that can be done with a selection. Each gets its button, its key and its line in Help. */
function actionsOn(room: Sandbox): Actions {
  return {
    export: { label: t`Export selection`, run: () => (room.dialog.value = "export") },
  };
}

/** For the tray, while the visitor is selecting. */
export function SelectionPrompt({ room }: { room: Sandbox }) {
  const area = room.selection.value;
  const actions = useShortcuts({
    ...(area && actionsOn(room)),
    done: { label: t`Done`, keys: ["Escape"], run: () => room.tools.pick("draw") },
  });

  // Over plain HTTP, only this event can reach the clipboard.
  useLayoutEffect(() => {
    function copy(event: ClipboardEvent) {
      if (!room.selection.value || dialogs.value.length || String(getSelection())) return;
      event.clipboardData?.setData("text/plain", writeRle(room.part, room.settings.golly_rule));
      event.preventDefault();
      toast(t`Copied the selection as RLE.`);
    }
    addEventListener("copy", copy);
    return () => removeEventListener("copy", copy);
  }, [room]);

  return (
    <div class="prompt">
      <p>{area ? sizeText(area) : t`Drag a box around the cells to copy or export.`}</p>
      {Object.entries(actions).map(([name, action]) => (
        <ActionButton key={name} action={action} show="key" />
      ))}
    </div>
  );
}

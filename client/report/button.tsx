import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { Subject } from "./dialog.tsx";

const ReportDialog = lazy(async () => (await import("./dialog.tsx")).ReportDialog);

export function ReportButton(subject: Subject) {
  const isOpen = useSignal(false);
  return (
    <>
      <Button kind="plain" onClick={() => (isOpen.value = true)}>
        <small class="quiet">{t`Report…`}</small>
      </Button>
      {isOpen.value && <ReportDialog {...subject} onClose={() => (isOpen.value = false)} />}
    </>
  );
}

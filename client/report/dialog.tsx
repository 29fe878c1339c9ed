// Tells the server's host of a name, a title or a puzzle. It loads when it is first opened.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { call } from "../net/http.ts";
import type { Entry } from "../net/messages.d.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form } from "../ui/fields.tsx";
import { toast } from "../ui/toasts.tsx";

export type Subject = Pick<Entry, "kind" | "id">;

export function ReportDialog({ kind, id, onClose }: Subject & { onClose(): void }) {
  const note = useSignal("");
  const title = {
    players: t`Report this name`,
    rooms: t`Report a name in this room`,
    puzzles: t`Report this puzzle`,
    maps: t`Report this map`,
  }[kind];

  async function send() {
    await call("POST", "/api/reports", { json: { kind, id, note: note.value } });
    onClose();
    toast(t`Thank you. Your report is waiting for whoever runs this server.`);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={send}>
        <p>{t`Whoever runs this server will decide what to do. Nothing changes until then, and the report does not say who sent it.`}</p>
        <Field
          label={t`What is wrong? (optional)`}
          maxLength={200}
          dir="auto"
          onValue={(text) => (note.value = text)}
        />
        <div class="row wraps">
          <Button onClick={onClose}>{t`Cancel`}</Button>
          <Button kind="primary" type="submit">{t`Send the report`}</Button>
        </div>
      </Form>
    </Dialog>
  );
}

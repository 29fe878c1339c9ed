import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Room } from "../room/room.ts";
import { Button } from "../ui/button.tsx";
import { Field, Form } from "../ui/fields.tsx";
import { toastProblem } from "../ui/toasts.tsx";
import { isMadeUp, LONGEST_NAME } from "../visitor/names.ts";

/**
 * The name by which friends find the visitor in the teams. What has been typed is also saved when the
 * field is left, or when the match starts.
 */
export function NameForm({ room }: { room: Room }) {
  const typed = useSignal<string | null>(null);
  const row = useRef<HTMLDivElement>(null);
  const name = room.seat.name;

  async function save() {
    const text = typed.value;
    if (text) await room.seat.rename(text);
    if (typed.value === text) typed.value = null;
  }

  async function submit() {
    await save();
    // This puts a phone's keyboard away, and a second Enter does not start the match.
    if (document.activeElement === row.current?.querySelector("input"))
      row.current?.querySelector("button")?.focus();
  }

  useEffect(() => () => void save().catch(toastProblem), []);
  const isAsking = isMadeUp(name);
  return (
    <Form class="own-name card stack" data-asking={isAsking} action={submit}>
      <div class="row" ref={row}>
        <Field
          class="grow"
          label={isAsking ? t`What is your name?` : t`You play as`}
          value={typed.value ?? (isAsking ? "" : name)}
          placeholder={name}
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          enterKeyHint="done"
          dir="auto"
          translate={false}
          onValue={(text) => (typed.value = text)}
          onBlur={({ currentTarget: { form } }) =>
            typed.value !== null && form?.isConnected && form.requestSubmit()
          }
        />
        <Button kind={typed.value ? "primary" : undefined} type="submit">{t`Save`}</Button>
      </div>
    </Form>
  );
}

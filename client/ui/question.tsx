import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Field, Form } from "./fields.tsx";

interface QuestionProps {
  title: string;
  label: string;
  /** What the field holds at first, selected. */
  first: string;
  field?: InputHTMLAttributes<HTMLInputElement>;
  yes?: string;
  action(typed: string): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

/** A dialog with one field, which closes once its action is done. */
export function Question({
  title,
  label,
  first,
  field,
  yes,
  action,
  onClose,
  children,
}: QuestionProps) {
  const typed = useSignal(first);
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => row.current?.querySelector("input")?.select(), []);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={() => action(typed.value).then(onClose)}>
        {children}
        <div class="row" ref={row}>
          <Field
            dir="auto"
            translate={false}
            {...field}
            class="grow"
            label={label}
            value={typed.value}
            onValue={(text) => (typed.value = text)}
          />
          <Button kind="primary" type="submit">
            {yes ?? t`Save`}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

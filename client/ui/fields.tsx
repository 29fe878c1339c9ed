import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Copy, Check as Tick } from "lucide";
import type {
  ComponentChildren,
  FormHTMLAttributes,
  InputHTMLAttributes,
  TextareaHTMLAttributes,
} from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { explain } from "../words/refusals.ts";
import { Button } from "./button.tsx";

type FormProps = Omit<FormHTMLAttributes<HTMLFormElement>, "action"> & { action(): unknown };

/** Runs its action once at a time, and shows why it failed until a field is changed. */
export function Form({ action, children, ...form }: FormProps) {
  const [busy, problem] = [useSignal(false), useSignal("")];
  const clear = () => (problem.value = "");

  async function submit(event: Event) {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    clear();
    try {
      await action();
    } catch (error) {
      problem.value = explain(error);
    }
    busy.value = false;
  }

  return (
    <form class="stack" {...form} aria-busy={busy.value} onSubmit={submit} onInput={clear}>
      {children}
      <Problem>{problem}</Problem>
    </form>
  );
}

/** Keep it in the page while it is empty, so that a screen reader hears it fill. */
export function Problem({ children }: { children?: ComponentChildren }) {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

interface Labelled {
  label: string;
  /** The label is for screen readers alone. */
  unlabelled?: boolean;
  class?: string;
}

function Label(props: Labelled & { control(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id} class={props.unlabelled ? "unseen" : undefined}>
        {props.label}
      </label>
      {props.control(id)}
    </div>
  );
}

type Typed = Labelled & { onValue?(text: string): void };

export function Field({
  label,
  unlabelled,
  class: more,
  onValue,
  ...input
}: Typed & InputHTMLAttributes<HTMLInputElement>) {
  const control = (id: string) => (
    <input
      id={id}
      autocomplete="off"
      onInput={(event) => onValue?.(event.currentTarget.value)}
      {...input}
    />
  );
  return <Label label={label} unlabelled={unlabelled} class={more} control={control} />;
}

export function TextArea({
  label,
  unlabelled,
  class: more,
  onValue,
  ...area
}: Typed & TextareaHTMLAttributes<HTMLTextAreaElement>) {
  const control = (id: string) => (
    <textarea id={id} onInput={(event) => onValue?.(event.currentTarget.value)} {...area} />
  );
  return <Label label={label} unlabelled={unlabelled} class={more} control={control} />;
}

export interface Choosing<T> {
  value: T;
  choices: readonly (readonly [value: T, label: string])[];
  onValue(value: T): void;
}

/** A control changes as it is used. If `onValue` then leaves its value alone, this puts it back. */
function useChoice<T>(onValue: (value: T) => unknown) {
  const [, redraw] = useState({});
  return async (value: T) => {
    await onValue(value);
    redraw({});
  };
}

export function Select<T extends string | number>(
  props: Labelled & Choosing<T> & { disabled?: boolean },
) {
  const { value, choices, disabled } = props;
  const onValue = useChoice(props.onValue);
  const control = (id: string) => (
    <select
      id={id}
      value={value}
      disabled={disabled}
      onChange={(event) => onValue(choices[event.currentTarget.selectedIndex][0])}
    >
      {choices.map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
  return <Label {...props} control={control} />;
}

export function Check(props: {
  checked: boolean;
  /** It stands for several, of which only some are checked. */
  mixed?: boolean;
  onValue(checked: boolean): void;
  children: ComponentChildren;
}) {
  const onValue = useChoice(props.onValue);
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        indeterminate={props.mixed ?? false}
        onChange={(event) => onValue(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

/** Something to copy. A `secret` one is shown as dots. */
export function CopyField({
  label,
  value,
  secret,
}: {
  label: string;
  value: string;
  secret?: boolean;
}) {
  const row = useRef<HTMLDivElement>(null);
  const outcome = useSignal<"copied" | "failed" | null>(null);

  async function press() {
    const field = row.current?.querySelector("input");
    outcome.value = field && (await copy(field)) ? "copied" : "failed";
    setTimeout(() => (outcome.value = null), 2000);
  }

  return (
    <div class="row" ref={row}>
      <Field
        class="grow"
        label={label}
        type={(secret ? "password" : "text") as "text"}
        value={value}
        readOnly
        translate={false}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={outcome.value === "copied" ? Tick : Copy} aria-live="polite" onClick={press}>
        {outcome.value === "copied" ? t`Copied` : outcome.value ? t`Copy by hand` : t`Copy`}
      </Button>
    </div>
  );
}

export async function copy(field: HTMLInputElement | HTMLTextAreaElement) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, and the older way refuses a password field.
    const isSecret = field.type === "password";
    if (isSecret) field.setAttribute("type", "text");
    field.select();
    const copied = document.execCommand("copy");
    if (copied && isSecret) field.setAttribute("type", "password");
    return copied;
  }
}

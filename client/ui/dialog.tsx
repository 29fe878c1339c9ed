import { t } from "@lingui/core/macro";
import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useCallback, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { Form } from "./fields.tsx";
import { dialogs, Scope } from "./scope.ts";
import { Toasts } from "./toasts.tsx";

interface DialogProps {
  title: ComponentChildren;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered. Only the shortcuts inside it work meanwhile. */
export function Dialog({ title, onClose, class: more = "", children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  const isTop = useCallback(() => dialogs.value.at(-1) === id, [id]);

  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    dialogs.value = [...dialogs.value, id];
    return () => {
      // This gives the focus back, and must not close whatever dialog comes next.
      dialog.addEventListener("close", (event) => event.stopImmediatePropagation(), true);
      dialog.close();
      dialogs.value = dialogs.value.filter((each) => each !== id);
    };
  }, [id]);

  // Its one child fills it, so only a press on the backdrop has the dialog as its target.
  const leave = ({ target }: Event) => target === element.current && onClose();
  return (
    <dialog
      ref={element}
      class={`dialog ${more}`}
      aria-labelledby={id}
      // Escape closes it at once, so that the very next key is the page's.
      onCancel={(event) => event.target === element.current && onClose()}
      onClose={onClose}
      onMouseDown={leave}
    >
      <div class="stack">
        <div class="row">
          {/* The focus starts here, so that a second press of Enter chooses nothing. */}
          <h2 id={id} class="grow" tabIndex={-1}>
            {title}
          </h2>
          <Button kind="plain" icon={X} label={t`Close`} onClick={onClose} />
        </div>
        <Scope.Provider value={isTop}>{children}</Scope.Provider>
      </div>
      {isTop() && <Toasts />}
    </dialog>
  );
}

/** Asks before something that cannot be undone, and closes once it is done. */
export function Confirm(props: DialogProps & { yes: string; no?: string; action(): unknown }) {
  async function act() {
    await props.action();
    props.onClose();
  }
  return (
    <Dialog {...props}>
      <Form action={act}>
        {props.children}
        <div class="row wraps">
          <Button onClick={props.onClose}>{props.no ?? t`Cancel`}</Button>
          <Button kind="danger" type="submit">
            {props.yes}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

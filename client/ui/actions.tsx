// An action is written once. Its button, its shortcut and its line in Help are all drawn from that.

import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { IconNode } from "lucide";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";
import { isFree, namesOf } from "./keys.ts";
import { Scope } from "./scope.ts";
import { toastProblem } from "./toasts.tsx";

/** Make it as a component renders, or else give it getters that read signals. */
export interface Action {
  label: string;
  /** As `aria-keyshortcuts` writes them: `R`, `Space`, `Plus`, `Control+Shift+Z`. The first is shown. */
  keys?: string[];
  icon?: IconNode;
  enabled?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
  /** Its key is one that the browser turns into an event of its own, such as `copy`. */
  isBrowsers?: boolean;
  /** It runs again and again while its key is held. */
  repeats?: boolean;
  run(): unknown;
}

/** By their names. */
export type Actions = Record<string, Action>;

const offers = signal<{ current: { actions: Actions; isLive(): boolean } }[]>([]);

/** Gives these actions their keys, and their lines in Help, while the component is on the page. */
export function useShortcuts<T extends Actions>(actions: T): T {
  const latest = { actions, isLive: useContext(Scope) };
  const offer = useRef(latest);
  offer.current = latest;
  useLayoutEffect(() => {
    offers.value = [...offers.value, offer];
    return () => {
      offers.value = offers.value.filter((each) => each !== offer);
    };
  }, []);
  return actions;
}

/** Where two actions have one key, it goes to the enabled one that came on to the page last. */
export function listenForShortcuts() {
  addEventListener("keydown", async (event) => {
    if (!isFree(event)) return;
    const live = offers.value.flatMap(({ current }) =>
      current.isLive() ? Object.values(current.actions) : [],
    );
    const named = (name: string) =>
      live.findLast(
        ({ keys, enabled = true, isBrowsers }) =>
          enabled && !isBrowsers && keys?.some((key) => key.toLowerCase() === name),
      );
    const action = namesOf(event).map(named).find(Boolean);
    // Where letters are shortcuts, a list must not jump to the choice that starts with a stray one.
    const isStray =
      live.length && event.target instanceof HTMLSelectElement && namesOf(event)[0].length === 1;
    if (action || isStray) event.preventDefault();
    if (!action) return;
    try {
      if (!event.repeat || action.repeats) await action.run();
    } catch (error) {
      toastProblem(error);
    }
  });
}

const KEY_NAMES: Record<string, string> = {
  Control: /Mac|iP/.test(navigator.platform) ? "⌘" : t`Ctrl`,
  Shift: t({ message: "Shift", context: "key" }),
  Space: t({ message: "Space", context: "key" }),
  Enter: t({ message: "Enter", context: "key" }),
  Escape: t({ message: "Esc", context: "key" }),
  Home: t({ message: "Home", context: "key" }),
  End: t({ message: "End", context: "key" }),
  Plus: "+",
};

const keyText = (key: string) => key.replace(/\w+/g, (name) => KEY_NAMES[name] ?? name);

type ActionButtonProps = ButtonProps & { action: Action; show?: "icon" | "label" | "key" };

/** It shows its icon alone, or its label too, or its key as well. Children stand in for the label. */
export function ActionButton({ action, show = "label", children, ...button }: ActionButtonProps) {
  const { label, keys, icon, enabled = true, pressed } = action;
  const key = keys && keyText(keys[0]);
  return (
    <Button
      icon={icon}
      label={show === "icon" ? label : undefined}
      title={key ? `${label} (${key})` : label}
      disabled={!enabled}
      aria-pressed={pressed}
      aria-keyshortcuts={keys?.join(" ")}
      onClick={() => action.run()}
      {...button}
    >
      {show !== "icon" && (
        <>
          {children ?? label}
          {show === "key" && key && <kbd {...{ "aria-hidden": true }}>{key}</kbd>}
        </>
      )}
    </Button>
  );
}

/** Every shortcut that the page has now, after any keys that are no action's, such as the board's. */
export function KeyList({ others = [] }: { others?: Pick<Action, "label" | "keys">[] }) {
  const all = [...others, ...offers.value.flatMap(({ current }) => Object.values(current.actions))];
  const lines = new Map(all.flatMap(({ label, keys }) => (keys ? [[label, keys] as const] : [])));
  return (
    <dl class="key-list">
      {[...lines].map(([label, keys]) => (
        <div key={label} class="row">
          <dt>{label}</dt>
          <dd class="row">
            {keys.map((key) => (
              <kbd key={key}>{keyText(key)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

import { t } from "@lingui/core/macro";
import {
  Gamepad2,
  GraduationCap,
  Menu as Lines,
  Medal,
  Puzzle,
  Settings2,
  Shapes,
  Waves,
} from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { profilePath } from "../net/addresses.ts";
import { playerId } from "../storage/players.ts";
import { calmChoice, isCalm, media, themeChoice } from "../storage/settings.ts";
import { type Action, ActionButton } from "../ui/actions.tsx";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Menu } from "../ui/menu.tsx";
import { dialogs } from "../ui/scope.ts";
import { Tabs } from "../ui/tabs.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { openSandbox } from "./going.ts";
import { Language } from "./language.tsx";
import logo from "./logo.svg";
import { Notes } from "./notes.tsx";

type Place = "play" | "campaign" | "puzzles" | "sandbox" | "teach" | "profile";

interface ShellProps {
  /** For the browser's tab. */
  title?: string;
  /** Which of the ways in the header this page belongs to. */
  place?: Place;
  /**
   * A `page` scrolls, and the others fill the screen. A `stage` folds the ways into a menu on a small
   * screen, and a `room` always does. A `projector` has no header. The last two place `Notes` themselves.
   */
  layout?: "page" | "stage" | "room" | "projector";
  /** The page's own part of the header. */
  bar?: ComponentChildren;
  /** The page's own part of the menu. */
  menu?: ComponentChildren;
  /** For `main`. */
  class?: string;
  children: ComponentChildren;
}

/** The header has no space for both the ways and a page's own part. */
const isTight = media("(max-width: 1200px), (max-height: 500px)");

export const calmAction: Action = {
  label: t`Calm`,
  icon: Waves,
  keys: ["C"],
  get pressed() {
    return isCalm.value;
  },
  run: () => (calmChoice.value = isCalm.value ? "off" : "on"),
};

export function Shell({
  title,
  place,
  layout = "page",
  bar,
  menu,
  class: more,
  children,
}: ShellProps) {
  const isFolded = layout === "room" || (layout === "stage" && isTight.value);
  useEffect(() => {
    document.title = title ? `${title} · Multilife` : "Multilife";
  }, [title]);
  return (
    <div class="shell" data-layout={layout} data-folded={isFolded}>
      {layout !== "projector" && (
        <header class="shell-bar row">
          <a class="brand row" href="/" translate={false} aria-label="Multilife">
            <img src={logo} alt="" width="32" height="32" />
            <span>Multilife</span>
          </a>
          {!isFolded && <Ways place={place} />}
          <div class="row grow">{bar}</div>
          <Menu label={isFolded ? t`Menu` : t`Settings`} icon={isFolded ? Lines : Settings2}>
            {isFolded && <Ways place={place} />}
            <Settings />
            {menu}
          </Menu>
        </header>
      )}
      {(layout === "page" || layout === "stage") && <Notes />}
      <main class={more}>{children}</main>
      {!dialogs.value.length && <Toasts />}
    </div>
  );
}

function Ways({ place }: { place?: Place }) {
  const id = playerId.value;
  const way = (own: Place) => ({ kind: "plain", "aria-current": own === place }) as const;
  return (
    <nav class="ways" aria-label="Multilife">
      <Button {...way("play")} icon={Gamepad2} href="/">
        {t({ message: "Play", context: "place" })}
      </Button>
      <Button {...way("campaign")} icon={Medal} href="/campaign">{t`Campaign`}</Button>
      <Button {...way("puzzles")} icon={Puzzle} href="/puzzles">{t`Puzzles`}</Button>
      <Button
        {...way("sandbox")}
        icon={Shapes}
        title={t`Open a new sandbox`}
        onClick={openSandbox}
      >{t`Sandbox`}</Button>
      <Button {...way("teach")} icon={GraduationCap} href="/teach">{t`Teach`}</Button>
      <Button {...way("profile")} href={id ? profilePath(id) : "/player"}>
        <Avatar of={id ?? ""} />
        {t`Profile`}
      </Button>
    </nav>
  );
}

const THEMES = [
  ["system", t`Auto`],
  ["light", t`Light`],
  ["dark", t`Dark`],
] as const;

function Settings() {
  const choose = (theme: (typeof THEMES)[number][0]) =>
    (themeChoice.value = theme === "system" ? null : theme);
  return (
    <>
      <Tabs
        label={t`Theme`}
        choices={THEMES}
        value={themeChoice.value ?? "system"}
        onValue={choose}
      />
      <ActionButton
        action={{ ...calmAction, keys: undefined }}
      >{t`Calm: less flicker`}</ActionButton>
      <Language />
    </>
  );
}

interface DeadEndProps {
  title: string;
  detail: string;
  /** Buttons, besides the way home. */
  children?: ComponentChildren;
}

/** A whole page that says why there is nothing here. */
export function DeadEnd({ title, detail, children }: DeadEndProps) {
  return (
    <Shell title={title} class="dead-end stack">
      <svg viewBox="0 0 7 4" aria-hidden="true">
        <path d="M1 0h.9v.9H1zM2 1h.9v.9H2zM0 2h.9v.9H0zM1 2h.9v.9H1zM2 2h.9v.9H2z" />
        <path d="M3.5 3h.9v.9h-.9zM4.8 1.5h.9v.9h-.9zM6 3h.9v.9H6z" opacity="0.3" />
      </svg>
      <h1>{title}</h1>
      <p class="quiet">{detail}</p>
      <div class="row wraps">
        <Button kind="primary" href="/">{t`Go and play`}</Button>
        {children}
      </div>
    </Shell>
  );
}

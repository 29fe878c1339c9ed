// The six things that a player can say to everyone, and the switches that silence them.

import { t } from "@lingui/core/macro";
import { signal, useSignal } from "@preact/signals";
import { MessageCircle } from "lucide";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Reacted } from "../net/messages.d.ts";
import { isCalm, reactionsChoice } from "../storage/settings.ts";
import { ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Button } from "../ui/button.tsx";
import { Name, SpeciesMark } from "../ui/marks.tsx";
import { isSmall } from "../ui/screen.ts";
import { visitorName } from "../visitor/names.ts";
import type { Match } from "./match.ts";

const WORDS: Record<Reacted["reaction"], string> = {
  hello: t`Hello!`,
  nice: t`Nice!`,
  wow: t`Wow!`,
  oops: t`Oops!`,
  thanks: t`Thanks!`,
  good_game: t`Good game!`,
};
const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

const isChoosing = signal(false);

const hasReactions = (match: Match) => match.hasLineup && match.isHosted;
export const mayReact = (match: Match) =>
  hasReactions(match) && match.seat.hasPlace && !match.status.muted;

export function ReactButton({ match }: { match: Match }) {
  const { react } = useShortcuts({
    react: {
      label: match.status.muted ? t`Muted` : t`React`,
      icon: MessageCircle,
      keys: ["T"],
      enabled: mayReact(match),
      run: () => (isChoosing.value = !isChoosing.value),
    },
  });
  return (
    <ActionButton
      action={react}
      show={isSmall.value ? "icon" : "label"}
      aria-expanded={isChoosing.value}
      data-reacts
    />
  );
}

/** For the tray. */
export function ReactionChoices({ match }: { match: Match }) {
  return isChoosing.value && mayReact(match) ? <Choices match={match} /> : null;
}

function Choices({ match }: { match: Match }) {
  const row = useRef<HTMLDivElement>(null);
  function close() {
    if (row.current?.contains(document.activeElement)) match.view.surface?.focus();
    isChoosing.value = false;
  }
  useShortcuts({ close: { label: t`Say nothing`, keys: ["Escape"], run: close } });
  useLayoutEffect(() => {
    row.current?.querySelector("button")?.focus();
    const leave = ({ target }: Event) => (target as Element).closest("[data-reacts]") || close();
    addEventListener("pointerdown", leave);
    return () => removeEventListener("pointerdown", leave);
  }, []);
  return (
    <div class="reactions" ref={row} data-reacts>
      {(Object.keys(WORDS) as Reacted["reaction"][]).map((reaction) => (
        <Button
          key={reaction}
          onClick={() => [close(), match.attempt({ type: "react", reaction })]}
        >
          {WORDS[reaction]}
        </Button>
      ))}
    </div>
  );
}

export function ReactionSwitches({ match }: { match: Match }) {
  if (!hasReactions(match)) return null;
  const [isShown, { muted }] = [!reactionsChoice.value, match.status];
  return (
    <>
      <Button
        aria-pressed={isShown}
        title={t`Show other people's reactions`}
        onClick={() => (reactionsChoice.value = isShown ? "off" : null)}
      >
        {t`Reactions`}
      </Button>
      {match.hostKey && (
        <Button onClick={() => match.control({ action: muted ? "unmute" : "mute" })}>
          {muted ? t`Allow reactions` : t`Mute reactions`}
        </Button>
      )}
    </>
  );
}

/** What has just been said. Calm mode shows one at a time, and lets it stay for all its time. */
export function Said({ match }: { match: Match }) {
  const lines = useSignal<(Reacted & { isOwn: boolean })[]>([]);
  useEffect(
    () =>
      match.listen((message) => {
        if (message.type !== "reaction") return;
        const { index, isBenched } = match.seat;
        const isOwn =
          message.seat === index &&
          (index !== null || (isBenched && message.name === visitorName()));
        if (isCalm.value && !isOwn && lines.value.length) return;
        const line = { ...message, isOwn };
        lines.value = [...lines.value, line].slice(isCalm.value ? -1 : -MOST_SHOWN);
        setTimeout(() => (lines.value = lines.value.filter((each) => each !== line)), SHOWN_MS);
      }),
    [match],
  );
  const shown = lines.value.filter(
    ({ isOwn }) => !match.status.muted && (isOwn || !reactionsChoice.value),
  );
  return (
    <div class="said" aria-live="polite">
      {shown.map((line) => (
        <p key={line} class="toast">
          {line.species > 0 && <SpeciesMark of={line.species} />}{" "}
          <Name of={line.isOwn ? t`You` : line.name} /> <b>{WORDS[line.reaction]}</b>
        </p>
      ))}
    </div>
  );
}

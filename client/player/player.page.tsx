import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { profilePath } from "../net/addresses.ts";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { otherPlayers, player, playerId } from "../storage/players.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Field, Form } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { NameField } from "../ui/name-field.tsx";
import { Rows, Section } from "../ui/sections.tsx";
import { ownProfile } from "../visitor/profile.ts";
import { Devices } from "./devices.tsx";
import { Forget } from "./forget.tsx";
import { readLink } from "./link.ts";
import { Recovery } from "./recovery.tsx";
import { ASK_AGAIN, followAddress, type Notice, notice, openLink } from "./switching.ts";
import "./player.css";

function Page() {
  const id = playerId.value;
  // It brings a name that was changed on another device.
  ownProfile.value;
  return (
    <Shell title={t`Your player`} place="profile" class="player stack">
      <h1>{t`Your player`}</h1>
      <p class="quiet">{t`Your name, matches and rooms belong to a player that this browser keeps for you. It needs no email and no password.`}</p>
      {notice.value && <NoticeCard of={notice.value} />}
      <div class="card stack">
        <div class="player-name row">
          <Avatar of={id ?? ""} />
          <NameField />
        </div>
        <p class="quiet">
          {t`Strangers see it, in Play and on the leaderboard. A name that you give in a party or a class stays there.`}{" "}
          {id && <a href={profilePath(id)}>{t`See your rating and public profile`}</a>}
        </p>
      </div>
      <Recovery />
      <Devices />
      <Paste />
      <Others />
      <Forget />
    </Shell>
  );
}

function NoticeCard({ of }: { of: Notice }) {
  const { title, text, failed, choices } = of;
  const card = useRef<HTMLElement>(null);
  // On the card and not on a button, so that a second press of Enter chooses nothing.
  useEffect(() => card.current?.focus(), [of]);
  return (
    <section
      ref={card}
      class="card stack player-notice"
      data-failed={failed}
      tabIndex={-1}
      aria-labelledby="notice-title"
      aria-describedby="notice-text"
    >
      <h2 id="notice-title">{title}</h2>
      <p id="notice-text">{text}</p>
      <div class="row wraps">
        {choices ? (
          Object.entries(choices).map(([label, choose]) => (
            <Button key={label} onClick={choose}>
              {label}
            </Button>
          ))
        ) : (
          <Button kind="primary" href="/">{t`Go and play`}</Button>
        )}
      </div>
    </section>
  );
}

function Others() {
  const others = otherPlayers();
  if (!others.length) return null;
  return (
    <Section title={t`Other players on this device`}>
      <Rows>
        {others.map((other) => (
          <div key={other.key}>
            <Avatar of={other.id} />
            <span class="grow">
              <Name of={other.name} />
              {other.unknown && (
                <small class="quiet">{t`Kept in case the server knows this player again`}</small>
              )}
            </span>
            <Button
              onClick={() => openLink({ ...other, played: false }, true)}
            >{t`Switch back`}</Button>
          </div>
        ))}
      </Rows>
    </Section>
  );
}

function Paste() {
  const pasted = useSignal("");
  // A mistyped code stays, to be corrected.
  useEffect(() => void (pasted.value = ""), [player.value?.key]);
  function use() {
    const text = pasted.value;
    const link = /[/#=]/.test(text) ? readLink(text) : { token: text, played: true };
    if (!link) throw new Error(`${t`That is not a whole player's link.`} ${ASK_AGAIN}`);
    return openLink(link);
  }
  return (
    <Section class="card" title={t`Bring a player here`}>
      <Form action={use}>
        <div class="row">
          <Field
            class="grow"
            label={t`Your recovery code, or a link from your other device`}
            required
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            value={pasted}
            onValue={(text) => (pasted.value = text)}
          />
          <Button type="submit">{t`Bring it here`}</Button>
        </div>
      </Form>
    </Section>
  );
}

followAddress();
start(<Page />);

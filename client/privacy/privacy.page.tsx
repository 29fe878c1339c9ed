import { plural, t } from "@lingui/core/macro";
import { fetchKeeping } from "../net/devices.ts";
import type { Keeping } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { Button } from "../ui/button.tsx";
import { Problem } from "../ui/fields.tsx";
import { Section } from "../ui/sections.tsx";
import { explain } from "../words/refusals.ts";
import "./privacy.css";

const keeping = new Remote(fetchKeeping);

function Page() {
  return (
    <Shell title={t`Privacy`} class="privacy stack">
      <h1>{t`Privacy`}</h1>
      <p class="quiet">{t`Multilife asks for no email, password or age. It has no adverts and no trackers, and its pages load nothing from any other site.`}</p>
      <Section class="card" title={t`What the server stores`}>
        <p>{t`For a player: the public name, the rating, medals, matches, rooms, tries at puzzles, and the puzzles, maps and classes that they made. For each of their devices: its kind of browser, and when it was last seen.`}</p>
        <p>{t`For a pupil: the name in that class, a personal code, and their work. Rooms and replays hold the names that people played under.`}</p>
        <p>{t`Your network's address is counted to limit requests, and deleted in about an hour.`}</p>
      </Section>
      <Section class="card" title={t`Who sees it`}>
        <p>{t`Anyone can see a player's public name, rating and matches from Play. A name that you give in a private room is seen by whoever has the link to that room or its replays. A pupil's name and work are seen by their teacher, who may show them to the class. Whoever runs this server can read all that it stores.`}</p>
      </Section>
      <Section class="card" title={t`For how long`}>
        {keeping.value && <Times of={keeping.value} />}
        <Problem>{keeping.error ? explain(keeping.error) : ""}</Problem>
        <p>{t`Forget me deletes a player at once, and takes their name out of every room and replay. Only their random id stays, so that restoring a backup here does not bring them back.`}</p>
        {keeping.value && <Undoing days={keeping.value.undo_days} />}
        {keeping.value && <Backups count={keeping.value.backups} />}
      </Section>
      <Section class="card" title={t`What your browser stores`}>
        <p>{t`Your player's key, your settings and your unfinished work. Two cookies keep a spare copy of the key, and do nothing else. Others remember the language that you chose, and on a private server that you gave its passphrase.`}</p>
      </Section>
      <div>
        <Button href="/player">{t`Download or delete your data`}</Button>
      </div>
    </Shell>
  );
}

function Undoing({ days }: { days: number }) {
  return (
    <p>{t`What the server's host deletes is kept aside for ${days} days, in case of a mistake, with any names in it. A report holds its note and the names that it is about for up to 30 days, and not who sent it.`}</p>
  );
}

function Backups({ count }: { count: number }) {
  const own = plural(count, {
    one: "This server backs itself up each day that it runs, and keeps the last backup.",
    other: "This server backs itself up each day that it runs, and keeps the last # backups.",
  });
  return (
    <p>
      {count > 0 && own}{" "}
      {t`Whoever runs this server may keep backups of their own. What is deleted stays in any earlier backup for as long as that is kept.`}
    </p>
  );
}

function Times({ of: { empty_days, room_days, player_days } }: { of: Keeping }) {
  const after = (days: number | null) =>
    days
      ? plural(days, { one: "# day after its last use", other: "# days after its last use" })
      : t`Until it is deleted`;
  return (
    <dl>
      <dt>{t`A player or a room in which nothing has happened`}</dt>
      <dd>{after(empty_days)}</dd>
      <dt>{t`A room, a replay, or a player who has only taken a seat`}</dt>
      <dd>{after(room_days)}</dd>
      <dt>{t`Any other player, a puzzle, a map or a class`}</dt>
      <dd>{after(player_days)}</dd>
    </dl>
  );
}

start(<Page />);

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { ChevronRight, Pencil, Shapes, Trash2 } from "lucide";
import { classPath, editorPath, puzzlePath } from "../net/addresses.ts";
import { createRoom, deletePuzzle } from "../net/api.ts";
import { fetchClass } from "../net/classes.ts";
import { Remote } from "../net/remote.ts";
import { host } from "../shell/going.ts";
import { RecoveryOffer } from "../shell/recovery-offer.tsx";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { allDrafts, draft } from "../storage/drafts.ts";
import { playerId } from "../storage/players.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Name } from "../ui/marks.tsx";
import { Rows, Section } from "../ui/sections.tsx";
import { asPlayer, asPlayerOrGuest } from "../visitor/player.ts";
import { ownPuzzles, path } from "../visitor/puzzles.ts";
import { isolate } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { Trans } from "../words/trans.ts";
import { HandOut } from "./hand-out.tsx";
import "./teach.css";

/** Small enough for each cell to be seen and pressed on a phone. */
const SANDBOX = { mode: "sandbox", width: 32, height: 32, tick_ms: 200 } as const;

const classId = new URLSearchParams(location.search).get("class");
/** The class whose puzzles are to be changed, if there is one. */
const changed = new Remote(
  async () => (classId ? asPlayerOrGuest((player) => fetchClass(player, classId)) : null),
  { key: () => playerId.value },
);

function Page() {
  const remotes = [path, ownPuzzles, changed];
  const failure = remotes.find(({ error, value }) => error && value === undefined)?.error;
  const { classes = [], puzzles = [] } = ownPuzzles.value ?? {};
  const isLoaded = remotes.every(({ value, error }) => value !== undefined || error);
  return (
    <Shell title={t`Teach`} place="teach" class="teach stack">
      <div class="stack">
        <h1>{t`Teach with puzzles`}</h1>
        <p class="quiet">{t`Hand out puzzles by one link or code, and watch your class solve them. Every answer checks itself, and nobody signs up.`}</p>
      </div>
      <RecoveryOffer />
      {Boolean(failure) && (
        <div class="row wraps" role="alert">
          <p class="problem">{explain(failure)}</p>
          <Button
            onClick={() => Promise.all(remotes.map((each) => each.reload()))}
          >{t`Try again`}</Button>
        </div>
      )}
      {isLoaded && (
        <div class="teach-desk">
          {classes.length > 0 && (
            <Section class="teach-classes" title={t`Your classes`}>
              <Rows first={8}>
                {classes.map(({ id, title }) => (
                  <a key={id} href={classPath(id)}>
                    <b class="grow">
                      <Name of={title} />
                    </b>
                    <Icon of={ChevronRight} />
                  </a>
                ))}
              </Rows>
            </Section>
          )}
          {path.value && (
            <HandOut
              path={path.value}
              own={puzzles}
              to={changed.value?.teaching ? changed.value : null}
            />
          )}
          <Made />
        </div>
      )}
    </Shell>
  );
}

type Removal = { title: string; yes: string; warning: string; action(): unknown };

function Made() {
  const removal = useSignal<Removal | null>(null);
  const published = ownPuzzles.value?.puzzles ?? [];

  const draftRows = allDrafts()
    .filter((each) => !each.published)
    .map(({ id, design }) => {
      const title = design?.title || t`Untitled`;
      const name = isolate(title);
      const warning = t`This draft is kept in this browser alone, and cannot be brought back.`;
      const ask = {
        title: t`Discard “${name}”?`,
        yes: t`Discard`,
        warning,
        action: () => draft(id).erase(),
      };
      return (
        <div key={`draft ${id}`}>
          <a class="grow" href={editorPath(id)}>
            <Name of={title} />
          </a>
          <small class="quiet">{t`Draft`}</small>
          <Button
            kind="plain"
            icon={Trash2}
            label={t`Discard ${name}`}
            onClick={() => (removal.value = ask)}
          />
        </div>
      );
    });

  const puzzleRows = published.map(({ id, title }) => {
    const name = isolate(title);
    const warning = t`It goes for good from every class that has it, and so do your pupils' results for it.`;
    const action = () => asPlayer((author) => deletePuzzle(author, id)).then(ownPuzzles.reload);
    const ask = { title: t`Delete “${name}”?`, yes: t`Delete`, warning, action };
    return (
      <div key={id}>
        <a class="grow" href={puzzlePath(id)}>
          <Name of={title} />
        </a>
        <Button kind="plain" icon={Pencil} label={t`Edit ${name}`} href={editorPath(id)} />
        <Button
          kind="plain"
          icon={Trash2}
          label={t`Delete ${name}`}
          onClick={() => (removal.value = ask)}
        />
      </div>
    );
  });

  return (
    <Section class="teach-made" title={t`Your own puzzles`}>
      <Rows>{[...draftRows, ...puzzleRows]}</Rows>
      <div class="card stack">
        <p>
          <Trans>
            Draw a board in a sandbox, and press <b>Make a puzzle</b> there. Then set a goal, and
            solve it once.
          </Trans>
        </p>
        <Button
          icon={Shapes}
          onClick={() => host(() => createRoom(SANDBOX))}
        >{t`Open a new sandbox`}</Button>
      </div>
      <p class="quiet">
        <Trans>
          Your classes and puzzles belong to the player that this browser keeps for you.{" "}
          <a href="/player">Keep your player safe</a>, and open them on another device.
        </Trans>
      </p>
      {removal.value && (
        <Confirm {...removal.value} onClose={() => (removal.value = null)}>
          <p>{removal.value.warning}</p>
        </Confirm>
      )}
    </Section>
  );
}

start(<Page />);

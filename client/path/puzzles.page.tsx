import { plural, t } from "@lingui/core/macro";
import { Check, Play } from "lucide";
import { puzzlePath } from "../net/addresses.ts";
import { fetchPuzzle } from "../net/api.ts";
import type { PuzzleOutline, Tally } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { Figures, StandingProblem, today } from "../puzzle/daily.tsx";
import { PuzzlePicture } from "../puzzle/picture.tsx";
import { RecoveryOffer } from "../shell/recovery-offer.tsx";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { savedAnswer } from "../storage/answers.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Meter, Stars } from "../ui/marks.tsx";
import { Section } from "../ui/sections.tsx";
import { nextPuzzle, ownPuzzles, path } from "../visitor/puzzles.ts";
import { explain } from "../words/refusals.ts";
import { Trans } from "../words/trans.ts";
import "./path.css";

type Tallies = Record<string, Tally>;

/** Undefined until they are known, which is not to have no stars. */
const tallies = (): Tallies | undefined =>
  ownPuzzles.value === null ? {} : ownPuzzles.value?.path;

function upNext() {
  const known = tallies();
  return known && path.value && nextPuzzle(path.value, known);
}

const starsIn = (puzzles: PuzzleOutline[]) =>
  puzzles.reduce((sum, { id }) => sum + (tallies()?.[id]?.stars ?? 0), 0);

function previewOf(key: () => string | undefined) {
  return new Remote(async () => (key() ? fetchPuzzle(key() as string) : null), { key });
}

const previews = { path: previewOf(() => upNext()?.id), daily: previewOf(() => today.value?.id) };

function Page() {
  const puzzles = path.value ?? [];
  const chapters = [...new Set(puzzles.map(({ chapter }) => chapter))];
  return (
    <Shell title={t`Puzzles`} place="puzzles" class="path stack">
      <h1>{t`Learn Life by solving it`}</h1>
      <RecoveryOffer />
      <Trouble />
      <div class="columns path-ways">
        <PathCard puzzles={puzzles} />
        <Section class="card path-way" title={t`The daily`}>
          <Preview of="daily" />
          <p>{t`One moment from a match, and three stamps. Win the most ground.`}</p>
          <div class="stack">
            <StandingProblem of={today} />
            <Figures of={today} />
            <Button href={puzzlePath("daily")}>{t`Play today's daily`}</Button>
          </div>
        </Section>
      </div>
      <div class="columns path-chapters">
        {chapters.map((name, index) => (
          <Chapter
            key={name}
            index={index}
            puzzles={puzzles.filter(({ chapter }) => chapter === name)}
          />
        ))}
      </div>
      <p class="quiet">
        <Trans>
          Your stars belong to <a href="/player">your player</a>, and follow it to another device.
        </Trans>
      </p>
    </Shell>
  );
}

function Trouble() {
  const failed = [path, ownPuzzles].find(({ error }) => error);
  if (!failed) return null;
  return (
    <p class="problem" role="alert">
      {failed === path ? t`The puzzles did not load.` : t`Your progress did not load.`}{" "}
      {explain(failed.error)}{" "}
      <Button
        kind="link"
        onClick={() => Promise.all([path, ownPuzzles, today].map((each) => each.reload()))}
      >
        {t`Try again`}
      </Button>
    </p>
  );
}

function Preview({ of }: { of: keyof typeof previews }) {
  const puzzle = previews[of].value;
  return (
    <div class="path-preview">
      {puzzle && <PuzzlePicture task={puzzle} answer={savedAnswer(puzzle.id)} />}
    </div>
  );
}

function PathCard({ puzzles }: { puzzles: PuzzleOutline[] }) {
  const [known, next, total] = [tallies(), upNext(), puzzles.length];
  const solved = puzzles.filter(({ id }) => known?.[id]?.solved).length;
  const [stars, most] = [starsIn(puzzles), 3 * total];
  const isBegun = next !== puzzles[0] || puzzles.some(({ id }) => known?.[id]);
  const resume = ({ title }: PuzzleOutline) =>
    solved === total
      ? t`Win more stars: ${title}`
      : isBegun
        ? t`Continue: ${title}`
        : t`Start: ${title}`;
  return (
    <Section class="card path-way" title={t`The path`}>
      <Preview of="path" />
      <p>
        {solved
          ? t`${solved} of ${total} solved, with ${stars} of ${most} stars.`
          : total > 0 &&
            plural(total, {
              one: "# puzzle, from the first rule of Life to winning a match.",
              other: "# puzzles, from the first rule of Life to winning a match.",
            })}
      </p>
      <div class="stack">
        <Meter share={solved / total} />
        {known && total > 0 && (
          <Button kind="primary" href={next ? puzzlePath(next.id) : "/"}>
            {next ? resume(next) : t`Every star is yours. Play a match`}
          </Button>
        )}
      </div>
    </Section>
  );
}

function Chapter({ index, puzzles }: { index: number; puzzles: PuzzleOutline[] }) {
  const [known, next] = [tallies(), upNext()];
  const [stars, most] = [starsIn(puzzles), 3 * puzzles.length];
  return (
    <section class="stack path-chapter" data-species={(index % 4) + 1}>
      <div>
        <h2>{`${index + 1}. ${puzzles[0].chapter}`}</h2>
        {known && <small class="quiet">{t`${stars} of ${most} stars`}</small>}
      </div>
      <ul class="rows">
        {puzzles.map(({ id, title }) => (
          <li key={id}>
            <a href={puzzlePath(id)} aria-current={id === next?.id ? "step" : undefined}>
              <span class="path-step" data-solved={known?.[id]?.solved}>
                {id === next?.id ? <Icon of={Play} /> : known?.[id]?.solved && <Icon of={Check} />}
              </span>
              <span class="grow">{title}</span> {known && <Stars won={known[id]?.stars ?? 0} />}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

start(<Page />);

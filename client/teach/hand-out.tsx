// The form that picks the puzzles of a new class, or changes those of one. What is picked is kept
// in the page's address, so that it outlasts a refresh or a look at one of the puzzles.

import { plural, t } from "@lingui/core/macro";
import { signal, useSignal } from "@preact/signals";
import { ChevronDown, ChevronUp } from "lucide";
import { classPath, puzzlePath } from "../net/addresses.ts";
import { changeClass, createClass } from "../net/classes.ts";
import type { ClassPage, PuzzleOutline } from "../net/messages.d.ts";
import { go } from "../shell/going.ts";
import { Button } from "../ui/button.tsx";
import { Check, Field, Form } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { Section } from "../ui/sections.tsx";
import { isVisible } from "../visitor/names.ts";
import { asNewOrKnownPlayer } from "../visitor/player.ts";
import { isolate } from "../words/formats.ts";

const query = new URLSearchParams(location.search);
/** Null until something is picked. */
const picks = signal(query.get("pick")?.split(",") ?? null);
const typed = signal<string>(history.state?.title ?? "");

function keep(ids: string[] | null, title: string) {
  [picks.value, typed.value] = [ids, title];
  if (ids) query.set("pick", ids.join());
  else query.delete("pick");
  history.replaceState(
    { title },
    "",
    `/teach${query.toString() && `?${query}`}`.replaceAll("%2C", ","),
  );
}

interface HandOutProps {
  path: PuzzleOutline[];
  own: PuzzleOutline[];
  /** The class to change. */
  to: ClassPage | null;
}

export function HandOut({ path, own, to }: HandOutProps) {
  const had = to?.puzzles ?? [];
  const isOffered = ({ id }: PuzzleOutline) => [...path, ...own].some((each) => each.id === id);
  const chapters = [
    ...[...new Set(path.map(({ chapter }) => chapter))].map((name) => ({
      name,
      puzzles: path.filter(({ chapter }) => chapter === name),
    })),
    { name: t`Your own puzzles`, puzzles: own.toReversed() },
    { name: t`Others in this class`, puzzles: had.filter((each) => !isOffered(each)) },
  ].filter(({ puzzles }) => puzzles.length);
  const picked = picks.value ?? had.map(({ id }) => id);
  const chosen = chapters.flatMap(({ puzzles }) => puzzles.filter(({ id }) => picked.includes(id)));
  const suggestion = suggestedTitle(chosen, path);

  async function handOut() {
    const puzzles = chosen.map(({ id }) => id);
    if (!puzzles.length) throw new Error(t`Pick at least one puzzle.`);
    const title = isVisible(typed.value) ? typed.value.trim() : suggestion;
    const { id } = await asNewOrKnownPlayer((teacher) =>
      to ? changeClass(teacher, to.id, { puzzles }) : createClass(teacher, title, puzzles),
    );
    // Back then leads to an empty form, and not to a second class.
    query.delete("class");
    keep(to ? puzzles : null, "");
    await go(classPath(id));
  }

  return (
    <Section
      class="teach-hand-out"
      title={to ? t`The puzzles of “${{ title: isolate(to.title) }}”` : t`Hand out puzzles`}
    >
      <Form class="card stack" action={handOut}>
        <p>
          {to
            ? t`Work on a puzzle that you take out is kept, and shows again if you put it back.`
            : t`Tick a chapter, or open one and pick from it.`}
        </p>
        <div>
          {chapters.map((chapter) => (
            <Chapter key={chapter.name} {...chapter} picked={picked} />
          ))}
        </div>
        {!to && (
          <Field
            label={t`Name of the class`}
            placeholder={suggestion}
            maxLength={60}
            dir="auto"
            value={typed}
            onValue={(title) => keep(picks.value, title)}
          />
        )}
        <div class="row wraps">
          <Button kind="primary" type="submit">
            {to ? t`Save` : t`Hand out`}
          </Button>
          {to && <Button href={classPath(to.id)}>{t`Cancel`}</Button>}
          <span class="quiet" role="status">
            {chosen.length > 0 &&
              plural(chosen.length, { one: "# puzzle picked", other: "# puzzles picked" })}
          </span>
        </div>
      </Form>
    </Section>
  );
}

function Chapter({
  name,
  puzzles,
  picked,
}: {
  name: string;
  puzzles: PuzzleOutline[];
  picked: string[];
}) {
  const ids = puzzles.map(({ id }) => id);
  const [count, all] = [ids.filter((id) => picked.includes(id)).length, ids.length];
  const isPart = count > 0 && count < all;
  const isOpen = useSignal(isPart);
  const pick = (some: string[]) => (isPicked: boolean) =>
    keep([...picked.filter((id) => !some.includes(id)), ...(isPicked ? some : [])], typed.value);
  return (
    <fieldset class="teach-chapter" aria-label={name}>
      <div class="row">
        <Check checked={count === all} mixed={isPart} onValue={pick(ids)}>
          <b>{name}</b>
        </Check>
        <Button
          kind="plain"
          icon={isOpen.value ? ChevronUp : ChevronDown}
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          {isPart ? t`${count} of ${all}` : plural(all, { one: "# puzzle", other: "# puzzles" })}
        </Button>
      </div>
      {isOpen.value &&
        puzzles.map(({ id, title }) => (
          <div key={id} class="row teach-choice">
            <Check checked={picked.includes(id)} onValue={pick([id])}>
              <Name of={title} />
            </Check>
            <Button
              kind="link"
              href={puzzlePath(id)}
              label={t`Try it: ${title}`}
            >{t`Try it`}</Button>
          </div>
        ))}
    </fieldset>
  );
}

function suggestedTitle(puzzles: PuzzleOutline[], path: PuzzleOutline[]) {
  const [first] = puzzles;
  if (puzzles.length === 1) return first.title;
  const isOfOneChapter =
    path.includes(first) && puzzles.every((each) => each.chapter === first.chapter);
  return isOfOneChapter ? first.chapter : t`Life puzzles`;
}

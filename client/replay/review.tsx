// The review of one row of the result, whose every line leads to its moment.

import { plural, t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { Columns2, type IconNode } from "lucide";
import { isRefusal } from "../net/http.ts";
import type { Review as Findings, ResultRow, ReviewedPlacement } from "../net/messages.d.ts";
import { energyText, highlightsOf } from "../score/highlights.tsx";
import { holderName } from "../score/rivals.tsx";
import { scoringOf } from "../score/scoring.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { Section } from "../ui/sections.tsx";
import { clockAt, isolate, number } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import { explain, worded } from "../words/refusals.ts";
import { Retry } from "./retry.tsx";
import type { Watching } from "./watching.ts";

export function Review({ of }: { of: Watching }) {
  const {
    row,
    review,
    outcome: { result, own },
  } = of;
  if (!result.length) return null;

  function nameOf(each: ResultRow) {
    const [species, name] = [speciesName(each.species), isolate(holderName(each))];
    return each === own
      ? t`${species}: You`
      : each.left
        ? t`${species}: ${name} (left)`
        : `${species}: ${name}`;
  }

  function choose(at: number) {
    row.value = at;
    history.replaceState(null, "", `?row=${at}`);
  }

  const { value: findings, error } = review;
  return (
    <Section class="card replay-card" title={t`Review`}>
      <div class="stack" data-species={result[row.value].species}>
        <Select
          label={t`Whose match to review`}
          unlabelled
          choices={result.map((each, at) => [at, nameOf(each)] as const)}
          value={row.value}
          onValue={choose}
        />
        {findings ? (
          <Moves of={of} findings={findings} />
        ) : (
          <p class="quiet" role="status">
            {error ? explain(error) : t`Reviewing…`}
          </p>
        )}
        {!findings && Boolean(error) && !isRefusal(error, "bad_request") && (
          <Button onClick={review.reload}>{t`Ask again`}</Button>
        )}
        <Retry of={of} />
      </div>
    </Section>
  );
}

function Moves({ of, findings }: { of: Watching; findings: Findings }) {
  const [{ placements, full, omitted }, scoring] = [findings, scoringOf(of.replay.settings)];
  const most = Math.max(1, ...placements.map(({ gain }) => gain));
  const [shown, total] = [placements.length, placements.length + omitted];
  const improvable = placements.flatMap((shape) =>
    shape.better ? { shape, better: shape.better } : [],
  );
  const at = (shape: ReviewedPlacement) => ({ of, shape, generation: shape.generation });
  return (
    <>
      {!shown && <p class="quiet">{t`No shapes were placed.`}</p>}
      {omitted > 0 && <p class="quiet">{t`The first ${shown} shapes of ${total} are reviewed.`}</p>}
      <ul>
        {highlightsOf(findings, scoring).map(({ placement, ...line }) => (
          <Move key={`${line.title} ${line.generation}`} of={of} shape={placement} {...line} />
        ))}
      </ul>
      {improvable.length > 0 && (
        <div>
          <h3>{t`Better moves`}</h3>
          <ul aria-label={t`Better moves`}>
            {improvable.map(({ shape, better }) => (
              <Move
                key={shape.index}
                {...at(shape)}
                icon={Columns2}
                title={worded(better.name)}
                figure={t`${{ cells: number(better.gain - shape.gain) }} more`}
                after={() => (of.compared.value = shape)}
              />
            ))}
          </ul>
        </div>
      )}
      <div>
        {shown > 0 && (
          <details>
            <summary>
              {plural(shown, { one: "# shape, in order", other: "# shapes, in order" })}
            </summary>
            <ul>
              {placements.map((shape) => (
                <Move
                  key={shape.index}
                  {...at(shape)}
                  title={energyText(shape.cost)}
                  figure={scoring.gain(shape.gain)}
                  share={Math.max(0, shape.gain) / most}
                />
              ))}
            </ul>
          </details>
        )}
        {full.length > 0 && (
          <details>
            <summary>{t`Longest spells at full energy`}</summary>
            <ul>
              {full.map(({ start, end, lost }) => (
                <Move
                  key={start}
                  of={of}
                  generation={start}
                  title={t`Until ${{ time: clockAt(end, of.replay.settings) }}`}
                  figure={energyText(lost)}
                />
              ))}
            </ul>
          </details>
        )}
        {shown > 0 && (
          <details>
            <summary>{t`What the figures mean`}</summary>
            <small class="quiet">{scoring.measure(findings.horizon)}</small>
          </details>
        )}
      </div>
    </>
  );
}

interface MoveProps {
  of: Watching;
  icon?: IconNode;
  title: string;
  figure: string;
  generation: number;
  shape?: ReviewedPlacement;
  /** How much of its row is filled. */
  share?: number;
  after?(): void;
}

function Move({ of, icon, title, figure, generation, shape, share = 0, after }: MoveProps) {
  const { playhead } = of;
  const isHere = useComputed(
    () => !playhead.isPlaying.value && playhead.generation.value === generation,
  );
  function press() {
    of.visit(generation, shape);
    after?.();
  }
  return (
    <li>
      <button
        type="button"
        class="move row"
        aria-current={isHere}
        aria-haspopup={after && "dialog"}
        style={{ "--share": `${100 * share}%` }}
        onClick={press}
      >
        {icon && <Icon of={icon} />}
        <span class="grow">{title}</span>{" "}
        <small class="quiet">{clockAt(generation, of.replay.settings)}</small>{" "}
        <b class="figure">{figure}</b>
      </button>
    </li>
  );
}

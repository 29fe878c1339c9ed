// The teacher's table, with a row for each pupil and a column for each puzzle.

import { t } from "@lingui/core/macro";
import { useRef } from "preact/hooks";
import { useIsSeen } from "../board/demo.tsx";
import type { PuzzleOutline } from "../net/messages.d.ts";
import { Name } from "../ui/marks.tsx";
import { number } from "../words/formats.ts";
import { totals } from "./lesson.ts";
import type { Row } from "./register.ts";
import { chosen, opened } from "./teaching.ts";
import { Result } from "./work.tsx";

/** Past so many, only the rows in view have results, as the largest class's 18,000 take seconds. */
const MOST_RESULTS = 2000;

export function Table({ rows, puzzles }: { rows: Row[]; puzzles: PuzzleOutline[] }) {
  if (!rows.length) {
    return (
      <p class="empty">{t`Each pupil appears here as they join. Or add their names, and hand out a card to each.`}</p>
    );
  }
  const isLarge = rows.length * puzzles.length > MOST_RESULTS;
  return (
    <>
      <section class="class-table" aria-label={t`Each pupil's work`}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Name`}</th>
              <th scope="col">{t`Solved`}</th>
              <th scope="col">{t`Tries`}</th>
              {puzzles.map(({ id, title }, at) => {
                const count = rows.filter(({ pupil }) => pupil.work[id]?.solved).length;
                return (
                  <th key={id} scope="col">
                    <Name of={`${at + 1}. ${title}`} />
                    <small class="quiet">{t`${count} solved`}</small>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <PupilRow key={row.pupil.id} row={row} puzzles={puzzles} isLarge={isLarge} />
            ))}
          </tbody>
        </table>
      </section>
      <p class="quiet">{t`Press a result to open that answer, or a name for that pupil's work and code.`}</p>
    </>
  );
}

function PupilRow({
  row,
  puzzles,
  isLarge,
}: {
  row: Row;
  puzzles: PuzzleOutline[];
  isLarge: boolean;
}) {
  const element = useRef<HTMLTableRowElement>(null);
  const hasResults = useIsSeen(element) || !isLarge;
  const { id: pupil, work } = row.pupil;
  const { solved, tries } = totals(puzzles, work);
  const count = puzzles.length;
  return (
    <tr ref={element} data-finished={solved > 0 && solved === count}>
      <th scope="row">
        <button type="button" onClick={() => (chosen.value = pupil)}>
          <Name of={row.label} /> {row.isStuck && <Stuck />}
        </button>
      </th>
      <td class="figure">{t`${solved} of ${count}`}</td>
      <td>{number(tries)}</td>
      {hasResults &&
        puzzles.map(({ id: puzzle }) => (
          <td key={puzzle}>
            {work[puzzle] && (
              // Tab skips these hundreds of buttons, and reaches the same answers through a name.
              <button
                type="button"
                tabIndex={-1}
                onClick={() => (opened.value = { pupil, puzzle })}
              >
                <Result of={work[puzzle]} />
              </button>
            )}
          </td>
        ))}
    </tr>
  );
}

export const Stuck = () => <small class="class-stuck">{t`Stuck`}</small>;

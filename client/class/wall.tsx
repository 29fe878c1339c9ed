// Every pupil's board at once.

import { t } from "@lingui/core/macro";
import { EyeOff } from "lucide";
import { useRef } from "preact/hooks";
import { useIsSeen } from "../board/demo.tsx";
import { PuzzlePicture } from "../puzzle/picture.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { Name, Stars } from "../ui/marks.tsx";
import { current } from "./lesson.ts";
import type { Row } from "./register.ts";
import { Stuck } from "./table.tsx";
import { namesHidden, opened, puzzleOf, register, show } from "./teaching.ts";

/** With no names, the order of the alphabet would still tell whose each is. */
export const inShownOrder = (rows: Row[]) =>
  namesHidden.value ? rows.toSorted((a, b) => a.pupil.id.localeCompare(b.pupil.id)) : rows;

export function HideNames() {
  const flip = () => (namesHidden.value = namesHidden.value ? null : "yes");
  return (
    <Button icon={EyeOff} aria-pressed={Boolean(namesHidden.value)} onClick={flip}>
      {t`Hide names`}
    </Button>
  );
}

export function Wall({ rows }: { rows: Row[] }) {
  const count = rows.length;
  const here = rows.filter(({ isHere }) => isHere).length;
  const stuck = rows.filter(({ isStuck }) => isStuck).length;
  return (
    <Dialog class="class-whole" title={t`Live wall`} onClose={() => show("")}>
      <div class="class-wall">
        <div class="row wraps">
          <p class="grow quiet">{t`${here} of ${count} at work, and ${stuck} stuck`}</p>
          <Problem>{Boolean(register.error) && t`The wall may be out of date.`}</Problem>
          <HideNames />
        </div>
        <ul style={{ "--share": count ** -0.5 }}>
          {inShownOrder(rows).map((row) => (
            <Tile key={row.pupil.id} row={row} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

function Tile({ row: { pupil, label, board, isHere, isStuck } }: { row: Row }) {
  const element = useRef<HTMLLIElement>(null);
  const isSeen = useIsSeen(element);
  const { puzzles } = current();
  const at = puzzles.findIndex(({ id }) => id === board?.puzzle);
  const puzzle = puzzles[at]?.id;
  const task = puzzle && isSeen && puzzleOf(puzzle).value;
  const tally = pupil.work[puzzle];
  const open = () => (opened.value = { pupil: pupil.id, puzzle, isLive: true });
  return (
    <li ref={element} class="class-tile" data-stuck={isStuck} data-here={isHere}>
      <button type="button" disabled={!puzzle} onClick={open}>
        <div
          class="class-tile-board"
          style={task ? { "--wideness": task.width / task.height } : {}}
        >
          {task && <PuzzlePicture task={task} answer={board?.placements} />}
        </div>
        {!namesHidden.value && (
          <b>
            <Name of={label} />
          </b>
        )}
        <span class="row">
          <small class="quiet">
            {!puzzle ? t`Not started` : isHere ? t`Puzzle ${{ number: at + 1 }}` : t`Away`}
          </small>
          {isStuck ? <Stuck /> : tally?.solved && <Stars won={tally.stars} />}
        </span>
      </button>
    </li>
  );
}

// The teacher's table, with a row for each pupil and a column for each puzzle.

/** @import { Pupil, PuzzleOutline } from "../net/messages.js" */
import { find, instantiate, setText } from "../page/elements.js";
import { keyedList } from "../page/lists.js";
import { showTally, totals } from "./work.js";

/** The name, and the two totals. */
const FIRST_COLUMNS = 3;

/**
 * @param {HTMLElement} table
 * @param {(pupil: string, puzzle?: string) => void} open Shows an answer, or all of a pupil's work.
 * @returns {(puzzles: PuzzleOutline[], pupils: Pupil[]) => void}
 */
export function registerTable(table, open) {
  const heads = find("thead tr", table);
  /** @type {PuzzleOutline[]} */
  let columns = [];
  /** @type {WeakMap<HTMLElement, Pupil>} */
  const drawn = new WeakMap();

  const showRows = keyedList(
    find("tbody", table),
    "#pupil-row",
    (row, /** @type {Pupil} */ pupil) => {
      if (drawn.get(row) === pupil) return;
      drawn.set(row, pupil);
      const { solved, tries } = totals(columns, pupil.work);
      setText(find("bdi", row), pupil.name);
      find("button", row).onclick = () => open(pupil.player);
      setText(row.children[1], `${solved} of ${columns.length}`);
      setText(row.children[2], tries.toLocaleString("en"));
      row.classList.toggle("finished", solved > 0 && solved === columns.length);
      for (const [index, { id }] of columns.entries()) {
        const cell =
          row.children[FIRST_COLUMNS + index] ?? row.appendChild(document.createElement("td"));
        if (!pupil.work[id]) cell.replaceChildren();
        else
          showTally(
            resultButton(cell, () => open(pupil.player, id)),
            pupil.work[id],
          );
      }
    },
  );

  return (puzzles, pupils) => {
    if (JSON.stringify(puzzles) !== JSON.stringify(columns)) {
      columns = puzzles;
      showRows(new Map());
      heads.replaceChildren(
        ...[...heads.children].slice(0, FIRST_COLUMNS),
        ...puzzles.map(heading),
      );
    }
    showRows(new Map(pupils.map((pupil) => [pupil.player, pupil])));
    for (const [index, { id }] of columns.entries()) {
      const solvers = pupils.filter(({ work }) => work[id]?.solved).length;
      setText(find("small", heads.children[FIRST_COLUMNS + index]), `${solvers} solved`);
    }
  };
}

/**
 * @param {PuzzleOutline} puzzle
 * @param {number} index
 */
function heading({ title }, index) {
  const cell = Object.assign(instantiate("#puzzle-heading"), { title });
  setText(find("bdi", cell), `${index + 1}. ${title}`);
  return cell;
}

/**
 * Tab skips these hundreds of buttons, and reaches the same answers through a pupil's name.
 * @param {Element} cell
 * @param {() => void} onclick
 */
function resultButton(cell, onclick) {
  const button = cell.querySelector("button") ?? cell.appendChild(document.createElement("button"));
  return Object.assign(button, { className: "tally", tabIndex: -1, onclick });
}

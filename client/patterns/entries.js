// What the library says and shows of a pattern, and how it is found.

/** @import { Entry } from "../net/messages.js" */
/** @import { Scene } from "../view/scenes.js" */
import { createBoard, setCell } from "../life/board.js";
import { centreOn, extent } from "../life/shapes.js";
import { counted } from "../page/words.js";

const GENERATIONS_SHOWN = 90;

/** @param {Entry} entry */
export function figuresOf(entry) {
  const { width, height } = extent(entry.cells);
  return `${width} × ${height} · ${behaviourOf(entry)}`;
}

/** @param {Entry} entry */
function behaviourOf({ cells, period = 1, shift, gain, lifespan, vanishes }) {
  if (lifespan) return `${vanishes ? "vanishes" : "settles"} at ${lifespan.toLocaleString("en")}`;
  if (gain) return `gains ${counted(gain, "cell")} every ${period}`;
  if (shift) return `moves ${counted(Math.max(...shift.map(Math.abs)), "cell")} every ${period}`;
  return period > 1 ? `period ${period}` : counted(cells.length, "cell");
}

/**
 * Whether every word of the query is somewhere in the entry.
 * @param {Entry} entry
 * @param {string} query
 */
export function matches(entry, query) {
  const { name, group, description, discoverer } = entry;
  const text = plain([name, group, description, discoverer, behaviourOf(entry)].join(" "));
  return plain(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * The pattern on a torus that leaves it room, for long enough to show what it does.
 * @param {Entry} entry
 * @param {number} species
 * @returns {Scene}
 */
export function sceneOf({ cells, period, shift, gain }, species) {
  const { width, height } = extent(cells);
  const bounded = period && !gain;
  const side = Math.max(width, height) + (bounded ? (period > 2 ? 8 : 4) : 26);
  const board = createBoard(side, side);
  for (const [x, y] of centreOn(cells, [side >> 1, side >> 1])) setCell(board, x, y, species);
  const generations = bounded ? period * (shift ? side : 1) : GENERATIONS_SHOWN;
  return { board, generations, pace: bounded && period < 5 ? 3 : 1 };
}

/** @import { Mark } from "../view/overlay.js" */
/** @import { State } from "./state.js" */
import { centreOn } from "../life/shapes.js";
import { SPECIES } from "../life/species.js";
import { canEdit, drawingSpecies, isMatch } from "./state.js";

const WHITE = "#ffffff";
const ERASING = { fill: "#11151ecc", outline: "#8d97a8" };

/**
 * What the overlay shows: pending edits, the sketch, and the tool under the pointer.
 * @param {State} state
 * @returns {Mark[]}
 */
export function marksOf(state) {
  /** @type {Mark[]} */
  const marks = [...state.sent, ...state.unsent].map(({ cells, species, erase }) => ({
    cells,
    ...(erase ? ERASING : tint(species, "66", SPECIES[species].cell)),
  }));
  const species = drawingSpecies(state);
  if (species && state.sketch.size) {
    marks.push({ cells: [...state.sketch.values()], ...tint(species, "aa", WHITE) });
  }
  if (state.hover && canEdit(state) && state.tool !== "select") {
    if (state.held) {
      // In a match it must stand out from its own forecast.
      const look = isMatch(state) ? { fill: WHITE, outline: WHITE } : tint(species, "cc", WHITE);
      marks.push({ cells: centreOn(state.held, state.hover), ...look });
    } else {
      const look = state.tool === "erase" ? ERASING : tint(species, "33", `${WHITE}b0`);
      marks.push({ cells: [state.hover], ...look });
    }
  }
  return marks;
}

/**
 * @param {number} species
 * @param {string} opacity Two hexadecimal digits.
 * @param {string} outline
 */
function tint(species, opacity, outline) {
  return { fill: SPECIES[species].cell + opacity, outline };
}

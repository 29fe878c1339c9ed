/** @import { Cell } from "../life/shapes.js" */
/** @import { View } from "./view.js" */
import { find, instantiate, setText } from "../page/elements.js";
import { pin } from "./view.js";

/**
 * A ring that spreads from a cell and is gone.
 * @param {View} view
 * @param {number} species
 * @param {Cell} cell
 * @param {string} text
 */
export function ripple(view, species, cell, text) {
  const cue = instantiate("#ripple");
  cue.dataset.species = String(species);
  setText(find("b", cue), text);
  pin(view, cue, cell);
  cue.addEventListener("animationend", () => cue.remove());
  view.surface.append(cue);
}

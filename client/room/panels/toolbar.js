/** @import { Cell } from "../../life/shapes.js" */
/** @import { State } from "../state.js" */
import { flip, rotate } from "../../life/shapes.js";
import { find, instantiate, setAttribute, setText, show } from "../../page/elements.js";
import { counted } from "../../page/words.js";
import { drawThumbnail } from "../../view/thumbnail.js";
import { toolHint } from "../advice.js";
import { canEdit, drawingSpecies, stampsOf } from "../state.js";
import { discardSketch, pickTool, placeSketch, turnStamp } from "../tools.js";

/**
 * The tools and stamps, and the bar that places a sketch.
 * @param {State} state
 */
export function toolbarPanel(state) {
  const [panel, hint, turns, sketch, size] = [
    "#tools",
    "#tool-hint",
    "#turns",
    "#sketch",
    "#sketch span",
  ].map((selector) => find(selector));
  /** @type {(() => void)[]} */
  const stamps = [];
  const pens = ["draw", "erase", "select"].map((tool) => toolButton(state, find(`#${tool}`), tool));
  find("#rotate").addEventListener("click", () => turnStamp(state, rotate));
  find("#flip").addEventListener("click", () => turnStamp(state, flip));
  find("#place-sketch").addEventListener("click", () => placeSketch(state));
  find("#discard-sketch").addEventListener("click", () => discardSketch(state));

  return () => {
    const species = drawingSpecies(state);
    const count = state.sketch.size;
    while (stamps.length < stampsOf(state).length) stamps.push(stampButton(state, stamps.length));
    for (const update of [...pens, ...stamps]) update();
    setAttribute(document.body, "data-species", species);
    document.body.classList.toggle("editing", canEdit(state));
    show(panel, species > 0);
    setText(hint, toolHint(state));
    turns.toggleAttribute("disabled", !state.held);
    show(sketch, count > 0 && canEdit(state));
    sketch.classList.toggle("passive", state.stroke !== null);
    setText(size, counted(count, "cell"));
  };
}

/**
 * @param {State} state
 * @param {HTMLElement} button
 * @param {string} tool
 */
function toolButton(state, button, tool) {
  button.addEventListener("click", () => pickTool(state, tool));
  return () => setAttribute(button, "aria-pressed", state.tool === tool);
}

/**
 * @param {State} state
 * @param {number} index Its place on the bar. The last place's stamp can change.
 */
function stampButton(state, index) {
  const key = index + 1;
  const button = instantiate("#stamp-button");
  const updatePressed = toolButton(state, button, stampsOf(state)[index].id);
  /** @type {Cell[] | undefined} */
  let drawn;
  setText(find("kbd", button), String(key));
  button.setAttribute("aria-keyshortcuts", String(key));
  find("#stamps").append(button);
  return () => {
    const stamp = stampsOf(state)[index];
    setText(find("b", button), stamp.name);
    setText(find("small", button), stamp.hint);
    const shape = (state.tool === stamp.id && state.held) || stamp.cells;
    if (shape !== drawn) drawThumbnail(find("svg", button), shape);
    drawn = shape;
    updatePressed();
  };
}

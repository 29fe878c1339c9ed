/** @import { State } from "../room/state.js" */
import { NUMBERS, SPECIES } from "../life/species.js";
import { find, instantiate, setAttribute, setText, show } from "../page/elements.js";
import { offerSpeeds } from "../page/speeds.js";
import { control, drawingSpecies, isRunning } from "../room/state.js";

/** @param {State} state */
export function hostPanel(state) {
  const [panel, run, step] = ["#host", "#run", "#step"].map((selector) => find(selector));
  const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
  const brushes = NUMBERS.map((species) => brushButton(state, species));
  let shownTick = 0;

  run.addEventListener("click", () => control(state, isRunning(state) ? "stop" : "start"));
  for (const button of panel.querySelectorAll("[data-action]")) {
    button.addEventListener("click", () =>
      control(state, button.getAttribute("data-action") ?? ""),
    );
  }
  speed.addEventListener("change", async () => {
    const reply = await control(state, "speed", { tick_ms: Number(speed.value) });
    if (reply.type === "error") speed.value = String(shownTick);
  });

  return () => {
    show(panel, state.hostKey !== null);
    panel.toggleAttribute("disabled", state.condition !== "open" || !state.status);
    setText(run, isRunning(state) ? "Stop" : "Start");
    run.classList.toggle("primary", !isRunning(state));
    step.toggleAttribute("disabled", isRunning(state));
    if (state.room && state.room.tick_ms !== shownTick) {
      shownTick = state.room.tick_ms;
      offerSpeeds(speed, shownTick);
    }
    for (const [index, button] of brushes.entries()) {
      setAttribute(button, "aria-pressed", index + 1 === drawingSpecies(state));
    }
  };
}

/**
 * @param {State} state
 * @param {number} species
 */
function brushButton(state, species) {
  const button = instantiate("#brush-button");
  const label = `Draw as ${SPECIES[species].name}`;
  button.dataset.species = String(species);
  button.title = label;
  button.setAttribute("aria-label", label);
  setText(button, SPECIES[species].symbol);
  button.addEventListener("click", () => {
    state.brush = species;
    state.redraw();
  });
  find("#brushes").append(button);
  return button;
}

// The host's say over who plays. It loads only for a host.

/** @import { Control } from "../net/messages.js" */
/** @import { State } from "../state/state.js" */
import { NUMBERS, SPECIES, speciesLabel } from "../life/species.js";
import { find, instantiate, sentence, setText, show } from "../page/elements.js";
import { control } from "../state/notices.js";

/** @param {State} state */
export function manageSeatsPanel(state) {
  const [opener, lock, terms, problem] = [
    "[data-opens=manage-seats]",
    "#lock",
    "#lock-terms",
    "#manage-seats .problem",
  ].map((selector) => find(selector));
  /** @type {(action: Control["action"], details?: Record<string, number>) => Promise<void>} */
  const order = async (action, details) => {
    const reply = await control(state, action, details);
    setText(problem, reply.type === "error" ? sentence(reply.message) : "");
  };
  const rows = NUMBERS.map((species) =>
    holderRow(state, species, () => order("free", { species })),
  );
  lock.addEventListener("click", () => order(state.server.status?.locked ? "unlock" : "lock"));
  show(opener, true);
  return () => {
    const locked = state.server.status?.locked;
    for (const update of rows) update();
    setText(opener, locked ? "Manage seats · locked" : "Manage seats");
    setText(lock, locked ? "Unlock the seats" : "Lock the seats");
    setText(
      terms,
      locked
        ? "Locked. Players keep their seats, and newcomers can only watch."
        : "Anyone with the link can take a free seat. Lock the seats before you show it on a stream.",
    );
  };
}

/**
 * @param {State} state
 * @param {number} species
 * @param {() => void} free
 */
function holderRow(state, species, free) {
  const row = find("#manage-seats ul").appendChild(instantiate("#holder-row"));
  const [name, button] = [find("bdi", row), find("button", row)];
  row.dataset.species = String(species);
  setText(find("b", row), speciesLabel(species));
  button.setAttribute("aria-label", `Free the seat of ${SPECIES[species].name}`);
  button.addEventListener("click", free);
  return () => {
    const seat = state.server.status?.seats[species - 1];
    const mine = species === state.seat.species;
    setText(name, mine ? "You" : seat?.name || "Nobody");
    show(button, Boolean(seat?.held) && !mine);
  };
}

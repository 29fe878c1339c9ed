/** @import { Tally } from "../state.js" */
import { ranked, speciesLabel } from "../../life/species.js";
import { fill, find, instantiate, setAttribute, setText } from "../../page/elements.js";
import { groundShare, placeOf } from "../state.js";

/**
 * Adds a species' card to the ranking, of a room or of a replay.
 * @param {number} species
 */
export function scorecard(species) {
  const card = find("#seats").appendChild(instantiate("#seat-card"));
  const [figure, detail, bar] = [".figure", ".detail", ".bar i"].map((selector) =>
    find(selector, card),
  );
  card.dataset.species = String(species);
  setText(find("h3", card), speciesLabel(species));
  /**
   * @param {Tally} tally
   * @param {boolean} match Ground is the score, and the cards keep in its order.
   */
  const showScore = (tally, match) => {
    const scores = match ? tally.ground : tally.population;
    const population = tally.population[species - 1].toLocaleString("en");
    const share = groundShare(tally, species);
    setText(figure, match ? share : population);
    setText(detail, match ? `${population} cells alive` : `${share} of the ground`);
    fill(bar, scores[species - 1] / Math.max(1, ...scores));
    if (!match) return;
    const row = ranked(scores).indexOf(species);
    card.style.setProperty("--shift", String(row + 1 - species));
    setAttribute(card, "data-leads", scores[species - 1] > 0 && placeOf(tally, species) === 1);
  };
  return { card, showScore };
}

/** @import { Seat } from "../../net/messages.js" */
/** @import { State } from "../state.js" */
import { NUMBERS, SPECIES, speciesLabel } from "../../life/species.js";
import { find, instantiate, setAttribute, setText, show } from "../../page/elements.js";
import { spectatorNote } from "../advice.js";
import { leaveSeat, takeSeat } from "../seat.js";
import { groundShare, isMatch, placeOf } from "../state.js";

/**
 * Who holds each species and how it is doing, and what a spectator is told.
 * @param {State} state
 */
export function seatsPanel(state) {
  const cards = NUMBERS.map((species) => seatCard(state, species));
  const [spectating, reason, offer] = ["#spectating", "#spectating p", "#take-seat"].map(
    (selector) => find(selector),
  );
  offer.addEventListener("click", () => takeSeat(state));
  return () => {
    for (const update of cards) update();
    const note = spectatorNote(state);
    show(spectating, note !== null);
    setText(reason, note?.text ?? "");
    show(offer, note?.offer ?? false);
  };
}

/**
 * @param {State} state
 * @param {number} species
 */
function seatCard(state, species) {
  const card = instantiate("#seat-card");
  const [holder, tag, figure, detail, bar, take, leave] = [
    "bdi",
    ".tag",
    ".figure",
    ".detail",
    ".bar i",
    ".take",
    ".leave",
  ].map((selector) => find(selector, card));
  card.dataset.species = String(species);
  setText(find("h3", card), speciesLabel(species));
  take.setAttribute("aria-label", `Play as ${SPECIES[species].name}`);
  take.addEventListener("click", () => takeSeat(state, species));
  leave.addEventListener("click", () => leaveSeat(state));
  find("#seats").append(card);
  return () => {
    const seat = state.status?.seats[species - 1];
    const mine = state.species === species;
    const match = isMatch(state);
    const scores = match ? state.ground : state.population;
    const population = state.population[species - 1].toLocaleString("en");
    const share = groundShare(state, species);
    setAttribute(card, "data-mine", mine);
    setAttribute(card, "data-kind", seat?.kind ?? "empty");
    setText(holder, seat?.name ?? "");
    setText(tag, seat ? tagOf(seat, mine) : "");
    setText(figure, match ? share : population);
    setText(detail, match ? `${population} cells alive` : `${share} of the ground`);
    bar.style.transform = `scaleX(${scores[species - 1] / Math.max(1, ...scores)})`;
    if (match) {
      const row = NUMBERS.toSorted((a, b) => scores[b - 1] - scores[a - 1]).indexOf(species);
      card.style.setProperty("--shift", String(row + 1 - species));
      setAttribute(card, "data-leads", scores[species - 1] > 0 && placeOf(state, species) === 1);
    }
    show(take, Boolean(seat?.open && spectatorNote(state)?.offer));
    show(leave, mine && !state.seating);
  };
}

/**
 * @param {Seat} seat
 * @param {boolean} mine
 */
function tagOf(seat, mine) {
  if (seat.kind === "empty") return "Free seat";
  if (mine) return "you";
  if (seat.away) return seat.kind === "bot" ? "away, bot plays" : "away";
  return "";
}

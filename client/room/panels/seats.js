/** @import { Seat } from "../../net/messages.js" */
/** @import { State } from "../state.js" */
import { NUMBERS, SPECIES, speciesLabel } from "../../life/species.js";
import { find, instantiate, setAttribute, setText, show } from "../../page/elements.js";
import { spectatorNote } from "../advice.js";
import { leaveSeat, takeSeat } from "../seat.js";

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
  const [holder, tag, alive, ground, bar, take, leave] = [
    "bdi",
    ".tag",
    ".alive",
    ".held",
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
    const { board } = state.mirror;
    const mine = state.species === species;
    const population = state.population[species - 1];
    const share = board ? state.ground[species - 1] / (board.width * board.height) : 0;
    setAttribute(card, "data-mine", mine);
    setText(holder, seat?.name ?? "");
    setText(tag, seat ? tagOf(seat, mine) : "");
    setText(alive, population.toLocaleString("en"));
    setText(ground, `${(share * 100).toFixed(1)}% of the ground`);
    bar.style.transform = `scaleX(${population / Math.max(1, ...state.population)})`;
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
  if (seat.away) return "away";
  return seat.kind === "bot" ? "bot" : "";
}

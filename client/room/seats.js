/** @import { Seat } from "../net/messages.js" */
/** @import { State } from "../state/state.js" */
import { NUMBERS, SPECIES } from "../life/species.js";
import { find, setAttribute, setText, show } from "../page/elements.js";
import { scorecard } from "../score/standings.js";
import { leaveSeat, spectatorNote, takeSeat } from "../state/seat.js";
import { isMatch, mayTake } from "../state/state.js";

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
  const { card, showScore } = scorecard(species);
  const [holder, tag, take, leave] = ["bdi", ".tag", ".take", ".leave"].map((selector) =>
    find(selector, card),
  );
  take.setAttribute("aria-label", `Play as ${SPECIES[species].name}`);
  take.addEventListener("click", () => takeSeat(state, species));
  leave.addEventListener("click", () => leaveSeat(state));
  return () => {
    const seat = state.server.status?.seats[species - 1];
    const mine = state.seat.species === species;
    showScore(state.server, isMatch(state));
    setAttribute(card, "data-mine", mine);
    setAttribute(card, "data-kind", seat?.kind ?? "empty");
    setText(holder, seat?.name ?? "");
    setText(tag, seat ? tagOf(state, seat) : "");
    show(take, Boolean(seat && mayTake(state, seat) && spectatorNote(state)?.offer));
    show(leave, mine && !state.seat.seating);
  };
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function tagOf(state, seat) {
  if (seat.kind === "empty") return state.server.status?.locked ? "Locked seat" : "Free seat";
  if (seat.species === state.seat.species) return "you";
  if (seat.away)
    return seat.kind === "bot" && state.server.room?.bots !== "none" ? "away, bot plays" : "away";
  return seat.kind === "bot" && seat.held ? "bot" : "";
}

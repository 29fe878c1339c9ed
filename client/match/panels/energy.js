/** @import { State } from "../../room/state.js" */
import { fill, find, setAttribute, setText } from "../../page/elements.js";
import { isRunning, stampsOf } from "../../room/state.js";
import { energyOf, isRepeat, matchRoom, priceOf, secondsUntil } from "../figures.js";

/**
 * The visitor's energy, and on each stamp its price and when it will be ready.
 * @param {State} state
 */
export function energyPanel(state) {
  const [card, amount, note, bar, notch] = ["", " b", " .quiet", " .bar i", " .notch"].map((part) =>
    find(`#energy${part}`),
  );
  return () => {
    const stamps = stampsOf(state);
    const limits = matchRoom(state).energy;
    const energy = energyOf(state);
    const full = energy >= limits.max && isRunning(state);
    const heldPrice = priceOf(state, stamps.find(({ id }) => id === state.tool) ?? {});
    setText(amount, String(Math.floor(energy)));
    setText(note, full ? "Full: spend it!" : `of ${limits.max}`);
    setAttribute(card, "data-full", full);
    fill(bar, energy / limits.max);
    notch.style.left = `${(100 * heldPrice) / limits.max}%`;

    for (const [index, button] of document.querySelectorAll(".stamp").entries()) {
      const price = priceOf(state, stamps[index]);
      const wait = isRunning(state) && !state.status?.waiting ? secondsUntil(state, price) : 0;
      setText(find(".price", button), String(price));
      setText(find(".wait", button), wait && Number.isFinite(wait) ? `in ${wait} s` : "");
      setAttribute(button, "data-repeat", isRepeat(state, stamps[index]));
      setAttribute(button, "data-ready", energy >= price);
      find(".charge", button).style.transform = `scaleY(${Math.min(1, energy / price)})`;
    }
  };
}

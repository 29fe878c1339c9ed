/** @import { State } from "../../room/state.js" */
import { find, setAttribute, setText } from "../../page/elements.js";
import { isRunning } from "../../room/state.js";
import { energyOf, matchRoom, secondsUntil } from "../figures.js";

/**
 * The visitor's energy, and on each stamp its price and when it will be ready.
 * @param {State} state
 */
export function energyPanel(state) {
  const [card, amount, note, bar, notch] = ["", " b", " .quiet", " .bar i", " .notch"].map((part) =>
    find(`#energy${part}`),
  );
  return () => {
    const { stamps, energy: limits } = matchRoom(state);
    const energy = energyOf(state);
    const full = energy >= limits.max && isRunning(state);
    const heldPrice = stamps.find(({ id }) => id === state.tool)?.price ?? 0;
    setText(amount, String(Math.floor(energy)));
    setText(note, full ? "Full: spend it!" : `of ${limits.max}`);
    setAttribute(card, "data-full", full);
    bar.style.transform = `scaleX(${energy / limits.max})`;
    notch.style.left = `${(100 * heldPrice) / limits.max}%`;

    for (const [index, button] of document.querySelectorAll(".stamp").entries()) {
      const { price = 0 } = stamps[index];
      const wait = isRunning(state) && !state.status?.waiting ? secondsUntil(state, price) : 0;
      setText(find(".price", button), String(price));
      setText(find(".wait", button), wait && Number.isFinite(wait) ? `in ${wait} s` : "");
      setAttribute(button, "data-ready", energy >= price);
      find(".charge", button).style.transform = `scaleY(${Math.min(1, energy / price)})`;
    }
  };
}

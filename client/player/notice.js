// The card at the top of the page, which tells what happened or asks what to do.

import { find, instantiate, setText, show } from "../page/elements.js";

/**
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} text
 * @property {boolean} [failed]
 * @property {Record<string, () => void>} [choices] By their labels. The default is the way home.
 */

const card = find("#notice");

/** @param {Notice} notice */
export function showNotice({ title, text, failed = false, choices }) {
  setText(find("h2", card), title);
  setText(find("p", card), text);
  card.classList.toggle("failed", failed);
  const actions = choices ? Object.entries(choices).map(button) : [instantiate("#way-home")];
  find(".actions", card).replaceChildren(...actions);
  show(card, true);
  // On the card and not on a button, so that a second press of Enter chooses nothing.
  card.focus();
}

export function hideNotice() {
  show(card, false);
}

/** @param {[string, () => void]} choice */
function button([textContent, choose]) {
  const element = Object.assign(document.createElement("button"), { textContent });
  // The second click of a double click was aimed at whatever was here before.
  element.addEventListener("click", (event) => event.detail > 1 || choose());
  return element;
}

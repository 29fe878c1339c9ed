/** @import { State } from "../state.js" */
import { find, sentence } from "../../page/elements.js";
import { cursorSpeech, phaseSpeech, standingsSpeech } from "../speech.js";
import { isMatch } from "../state.js";

const LINES_KEPT = 8;
/** The aim is read out once it has rested this long. */
const REST_MS = 700;

/**
 * The page's running commentary, for screen readers. Each line is a new element, so that the same
 * refusal twice is heard twice.
 * @param {State} state
 */
export function voicePanel(state) {
  const log = find("#voice");
  /** @param {string} text */
  const say = (text) => {
    // A species' symbol would be read out by its name in Unicode.
    const textContent = text.replace(/[■●▲◆] /g, "");
    log.append(Object.assign(document.createElement("p"), { textContent }));
    if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
  };
  const sayAim = () => {
    const label = [...document.querySelectorAll("#aim:not([hidden]) > :not(:empty)")];
    say([cursorSpeech(state), ...label.map((part) => sentence(part.textContent))].join(" "));
  };
  find("#read-out").addEventListener("click", () => {
    const time = isMatch(state) ? ` ${find("#time-left").textContent} left.` : "";
    const energy = time && state.species ? ` ${find("#energy b").textContent} energy.` : "";
    say(standingsSpeech(state) + time + energy);
  });
  let { notice, landing } = state;
  let [phase, aim] = ["", ""];
  /** @type {number | undefined} */
  let timer;

  return () => {
    const now = state.seating && state.condition !== "lost" ? phase : phaseSpeech(state);
    if (now !== phase) say(now);
    if (state.notice && state.notice !== notice) say(sentence(state.notice.text));
    if (state.landing && state.landing !== landing) say(`Placed for ${state.landing.cost} energy.`);
    const aimed = state.parked ? String(state.hover) : "";
    if (aimed !== aim) clearTimeout(timer);
    if (aimed !== aim && aimed) timer = setTimeout(sayAim, REST_MS);
    ({ notice, landing } = state);
    [phase, aim] = [now, aimed];
  };
}

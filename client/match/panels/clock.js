/** @import { State } from "../../room/state.js" */
import { find, setAttribute, setText } from "../../page/elements.js";
import { notify } from "../../room/state.js";
import { clockText, generationsLeft, secondsFor } from "../figures.js";
import { createNews, nextHeadline } from "../news.js";

/**
 * The time left, and the notices that its passing brings.
 * @param {State} state
 */
export function clockPanel(state) {
  const clock = find("#time-left");
  const news = createNews();
  return () => {
    const headline = nextHeadline(state, news);
    if (headline) notify(state, headline);
    setText(clock, clockText(secondsFor(state, generationsLeft(state))));
    setAttribute(clock, "data-closing", news.closing);
  };
}

/** @import { State } from "../state.js" */
import { find, sentence, setText, show } from "../../page/elements.js";
import { emptyBoardHint } from "../advice.js";
import { stand } from "../seat.js";

const NOTICE_MS = 4500;

/**
 * Whatever is written over the board: the first hint, refusals, and trouble with the connection.
 * @param {State} state
 * @param {() => void} reconnect
 */
export function noticesPanel(state, reconnect) {
  const [hint, title, detail, notice] = ["#hint", "#hint h2", "#hint p", "#notice"].map(
    (selector) => find(selector),
  );
  const troubles = [...document.querySelectorAll("[data-condition]")];
  const [room, paused, lost] = ["main", "#paused", "#lost"].map((selector) => find(selector));
  let shown = state.notice;
  /** @type {number | undefined} */
  let timer;

  find("#retry").addEventListener("click", reconnect);
  find("#play-here").addEventListener("click", reconnect);
  find("#watch-here").addEventListener("click", () => {
    stand(state);
    reconnect();
  });

  return () => {
    const words = emptyBoardHint(state);
    show(hint, words !== null);
    setText(title, words?.[0] ?? "");
    setText(detail, words?.[1] ?? "");
    for (const trouble of troubles) {
      show(trouble, trouble.getAttribute("data-condition") === state.condition);
    }
    show(paused, state.condition === "open" && Boolean(state.status?.paused));
    setText(lost, `${sentence(state.reason || "Connection lost")} Reconnecting…`);
    if (state.condition === "missing" && /damaged/.test(state.reason)) {
      setText(find(".missing h1"), "This room cannot be opened");
      setText(find(".missing p"), sentence(state.reason));
    }
    show(room, state.condition !== "missing");
    document.body.classList.toggle("offline", state.condition !== "open");
    if (state.notice !== shown) {
      shown = state.notice;
      setText(notice, shown ? sentence(shown.text) : "");
      clearTimeout(timer);
      timer = setTimeout(() => setText(notice, ""), NOTICE_MS);
    }
  };
}

/** @import { State } from "../state/state.js" */
import { roomPath } from "../net/addresses.js";
import { fetchCode, findSharedOrigin } from "../net/api.js";
import { bindCopy } from "../page/clipboard.js";
import { find, setText, show } from "../page/elements.js";

/** A code is asked for this many times in its life. */
const RENEWALS = 6;
const CHECK_MS = 10_000;

/**
 * The ways in: the short code, in the lobby, the invite and the projector, and the lobby's link.
 * @param {State} state
 * @param {HTMLElement} card The lobby's.
 */
export function codePanel(state, card) {
  const link = /** @type {HTMLInputElement} */ (find("input", card));
  // A watch-only page may be on a stream.
  if (state.watchOnly && !document.body.classList.contains("projector")) {
    show(card, false);
    return () => {};
  }
  let [code, renewAt, expiresAt] = ["", 0, 0];

  /** It goes by the clock, because timers stand still while a device sleeps. */
  async function renew() {
    if (Date.now() < renewAt) return;
    const answer = await fetchCode(state.id).catch(() => null);
    if (answer) {
      code = answer.code;
      renewAt = Date.now() + (answer.seconds * 1000) / RENEWALS;
      expiresAt = Date.now() + answer.seconds * 1000;
    }
    state.redraw();
  }

  renew();
  setInterval(renew, CHECK_MS);
  findSharedOrigin().then((shared) => {
    const origin = shared ?? location.origin;
    link.value = origin + roomPath(state.id);
    for (const site of document.querySelectorAll(".site")) setText(site, new URL(origin).host);
    show(find(".local-only", card), shared === null);
  });
  find("a", card).setAttribute("href", roomPath(state.id, "projector"));
  bindCopy(find(".copy-link", card), link);
  find(".invite", card).addEventListener("click", () => find("nav [data-opens=invite]").click());

  const places = [...document.querySelectorAll(".room-code")];
  const optional = [...document.querySelectorAll(".by-code")];
  return () => {
    const isLive = Date.now() < expiresAt;
    for (const place of places) {
      setText(place, isLive ? `${code.slice(0, 3)} ${code.slice(3)}` : "··· ···");
    }
    for (const part of optional) show(part, isLive);
  };
}

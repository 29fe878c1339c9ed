// The home page's live match. Its room ticks only for a viewer, so this watches only while seen.

import { census } from "../life/board.js";
import { socketUrl } from "../net/addresses.js";
import { findShowcase } from "../net/api.js";
import { connect, createConnection, disconnect, request } from "../net/connection.js";
import { applyFrame, createMirror } from "../net/frames.js";
import { find } from "../page/elements.js";
import { createView, drawView, oncePerFrame } from "../view/view.js";

const RETRY_MS = 5000;

/** @param {HTMLElement} figure */
export function bindShowcase(figure) {
  const mirror = createMirror();
  const shares = [...figure.querySelectorAll("i")];
  const redraw = oncePerFrame(() => {
    if (!mirror.board) return;
    drawView(view, mirror.board, [], true);
    for (const [index, held] of census(mirror.board.ground).entries()) {
      shares[index].style.flexGrow = String(held + 1);
    }
  });
  const view = createView(find(".scene", figure), find(".scene div", figure), redraw);
  const connection = createConnection("", {
    condition(condition) {
      if (condition === "missing") locate();
    },
    message(message) {
      if (message.type !== "room") return;
      mirror.rule = message.rule;
      tickMs = message.tick_ms;
    },
    pace: () => tickMs,
    frame(bytes) {
      if (applyFrame(mirror, bytes) === "astray") request(connection, { type: "resync" });
      redraw();
    },
  });
  let onScreen = false;
  let tickMs = 0;

  function follow() {
    if (connection.url && onScreen && !document.hidden) connect(connection);
    else disconnect(connection);
  }

  async function locate() {
    const id = await findShowcase().catch(() => null);
    connection.url = id ? socketUrl(location.origin, id) : "";
    if (!id) setTimeout(locate, RETRY_MS);
    follow();
  }

  new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    follow();
  }).observe(figure);
  document.addEventListener("visibilitychange", follow);
  locate();
}

/** @import { View } from "../../view/view.js" */
/** @import { State } from "../state.js" */
import { find, sentence, setText, show } from "../../page/elements.js";
import { withPart } from "../parts.js";
import { notify } from "../state.js";

const delivering = () => import("../../patterns/delivery.js");

/**
 * The ways in and out for patterns. The code behind each loads when it is first used.
 * @param {State} state
 * @param {View} view
 */
export function patternsPanel(state, view) {
  const [banner, title, detail, load] = [
    "#delivery",
    "#delivery b",
    "#delivery span",
    "#load-board",
  ].map((selector) => find(selector));
  /**
   * @param {HTMLElement} button
   * @param {() => Promise<unknown>} action
   */
  const onClick = (button, action) =>
    button.addEventListener("click", () => action().catch(({ message }) => notify(state, message)));

  onClick(find("[data-opens=library]"), () =>
    withPart(import("../../patterns/library.js"), ({ showLibrary }) => showLibrary(state, view)),
  );
  for (const opener of ["#selection [data-opens=export]", ".extras [data-opens=export]"]) {
    onClick(find(opener), () =>
      withPart(import("../../patterns/export.js"), ({ showExport }) => showExport(state)),
    );
  }
  onClick(load, () => withPart(delivering(), ({ loadDelivery }) => loadDelivery(state)));
  find("#dismiss").addEventListener("click", () => {
    state.delivery = null;
    state.redraw();
  });
  bindTransfers(state);
  // Focusing the search would cover half of the library with a keyboard.
  find("#library .close").autofocus = matchMedia("(pointer: coarse)").matches;

  return () => {
    const { delivery } = state;
    show(banner, delivery !== null);
    setText(title, delivery?.title ?? "");
    setText(detail, delivery?.detail ?? "");
    show(load, Boolean(delivery?.file));
  };
}

/**
 * Pasting and dropping, anywhere but in a field.
 * @param {State} state
 */
function bindTransfers(state) {
  const hint = find("#drop-hint");
  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  const receive = async (event, transfer) => {
    show(hint, false);
    const text = transfer?.getData("text/plain");
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    const file = transfer?.files[0] ?? (text && !typing ? new Blob([text]) : null);
    if (!file) return;
    event.preventDefault();
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
    try {
      await withPart(delivering(), ({ deliver }) => deliver(state, file));
    } catch (error) {
      const detail = sentence(/** @type {Error} */ (error).message);
      state.delivery = { title: "That pattern cannot be used.", detail, file: null };
      state.redraw();
    }
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    show(hint, true);
  });
  addEventListener("dragleave", () => show(hint, false));
}

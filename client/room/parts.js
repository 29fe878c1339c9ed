// The parts of the room's code that load only when they are needed.

import { find, show } from "../page/elements.js";

/**
 * Uses a module once it has arrived. Chromium never fetches a failed import again, so a failure
 * asks for a reload, which keeps the seat.
 * @template Module
 * @param {Promise<Module>} importing
 * @param {(module: Module) => unknown} use
 */
export function withPart(importing, use) {
  return importing.then(use, () => {
    find("#reload").onclick = () => location.reload();
    show(find("#incomplete"), true);
  });
}

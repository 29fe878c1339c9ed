// Code that loads only when it is needed.

import { find, show } from "./elements.js";

/**
 * Uses a module once it has arrived. Some are asked for only once, so a failure offers a reload,
 * which keeps the seat.
 * @template Module
 * @param {Promise<Module>} importing
 * @param {(module: Module) => unknown} use
 */
export function whenLoaded(importing, use) {
  return importing.then(use, () => {
    const banner = find("#incomplete");
    find("#reload").onclick = () => location.reload();
    find(".link", banner).onclick = () => show(banner, false);
    show(banner, true);
  });
}

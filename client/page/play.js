import { roomPath } from "../net/addresses.js";
import { findMatch } from "../net/api.js";
import { onSubmit } from "./elements.js";
import { waitForSpace } from "./waiting.js";

/**
 * A form that takes the visitor to a match.
 * @param {HTMLElement} form
 * @param {() => boolean} wantsLesson
 */
export function bindPlay(form, wantsLesson) {
  onSubmit(form, async () => {
    const id = await waitForSpace(form, () => findMatch(wantsLesson()));
    if (id) location.assign(roomPath(id));
  });
}

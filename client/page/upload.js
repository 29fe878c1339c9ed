import { replayPath } from "../net/addresses.js";
import { uploadReplay } from "../net/api.js";
import { find, onSubmit } from "./elements.js";

/**
 * The form that opens a downloaded replay.
 * @param {HTMLFormElement} form
 */
export function bindUpload(form) {
  const picker = /** @type {HTMLInputElement} */ (find("input", form));
  find("button", form).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => form.requestSubmit());
  onSubmit(form, async () => {
    const file = picker.files?.[0];
    // Or picking the same file again would be no change.
    picker.value = "";
    if (!file) return;
    location.assign(replayPath(await uploadReplay(file)));
  });
}

/**
 * Makes each `aria-keyshortcuts` in the page true: its key presses that button, when the button is
 * there to be pressed. The markup is then the one list of keys, and a screen reader knows them too.
 */
export function bindKeys() {
  addEventListener("keydown", (event) => {
    if (event.altKey || !isFree(event)) return;
    const key = nameOf(event);
    const button = [...document.querySelectorAll("button")].find(
      (candidate) =>
        candidate.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(key) &&
        !candidate.matches(":disabled") &&
        candidate.getClientRects().length,
    );
    if (!button) return;
    event.preventDefault();
    if (!event.repeat || button.hasAttribute("data-repeats")) button.click();
  });
}

/**
 * As `aria-keyshortcuts` writes it, in lower case. A Mac's Command key counts as Control.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key === "+" ? "plus" : key === " " ? "space" : key.toLowerCase();
  return ctrlKey || metaKey ? `control+${shiftKey ? "shift+" : ""}${name}` : name;
}

/**
 * Whether the focused element has no use of its own for this key.
 * @param {KeyboardEvent} event
 */
export function isFree({ target, key }) {
  if (document.querySelector("dialog[open]")) return false;
  if (!(target instanceof Element)) return true;
  if (target.matches("select")) return /^[a-z]$/i.test(key);
  if (key === " ") return !target.matches("button");
  return key !== "Enter" || !target.matches("button, a");
}

import { sentence, setText } from "./elements.js";
import { renamePlayer } from "./player.js";
import { saveVisitorName, visitorName } from "./visitor.js";

/**
 * Makes a field edit the visitor's name. The browser saves each keystroke, so that leaving the page
 * loses nothing, and the server hears of the finished name.
 * @param {HTMLInputElement} field
 * @param {HTMLElement} problem Shows why a name was refused.
 * @returns {() => void} Shows the saved name, unless the visitor is typing another.
 */
export function bindName(field, problem) {
  let typing = false;

  function showName() {
    if (!typing && field.value !== visitorName()) field.value = visitorName();
  }

  async function finish() {
    if (!typing) return;
    typing = false;
    await renamePlayer(visitorName()).catch((error) => setText(problem, sentence(error.message)));
    showName();
  }

  field.addEventListener("input", () => {
    typing = true;
    setText(problem, "");
    if (field.value.trim()) saveVisitorName(field.value.trim());
  });
  field.addEventListener("change", finish);
  field.addEventListener("blur", finish);
  return showName;
}

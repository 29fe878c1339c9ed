// The dialog that takes the board or the selection out, as it stood when the dialog opened.

/** @import { State } from "../room/state.js" */
import { fetchBoardRle } from "../net/api.js";
import { find, onSubmit, sentence, setText, show } from "../page/elements.js";
import { ownCopy } from "../room/copies.js";
import { pickTool } from "../room/tools.js";
import { pictureOf } from "./picture.js";
import { crop, regionOf, writeRle } from "./region.js";

const field = /** @type {HTMLTextAreaElement} */ (find("#rle"));
const [copy, problem] = [find("#export .copy button"), find("#export-problem")];
let bound = false;

/** @param {State} state */
export async function showExport(state) {
  if (!bound) bindButtons(state);
  bound = true;
  const { room, selection } = state;
  const { board, generation } = state.mirror;
  if (!room || !board) return;
  const part = selection ? crop(board, regionOf(board, selection)) : board;
  const subject = selection ? "The selection" : "The whole board";
  setText(
    find("[for=rle]"),
    `${subject} as RLE: ${part.width} × ${part.height}, at generation ${generation.toLocaleString("en")}`,
  );
  show(find("#select-part"), !selection);
  find("#save-rule").setAttribute("href", `/api/rules/${room.rule}.rule`);
  setText(problem, "");
  field.value = "";
  copy.toggleAttribute("disabled", true);
  for (const link of ["#save-rle", "#save-png"]) offer(link, null, "");

  // Not the room's id, which would let in anyone who is sent the file.
  const name = `multilife-${selection ? "selection" : "board"}-${generation}`;
  pictureOf(part).then((picture) => offer("#save-png", picture, `${name}.png`));
  try {
    field.value = selection ? writeRle(part, room.golly_rule) : await fetchBoardRle(state.id);
    offer("#save-rle", new Blob([field.value]), `${name}.rle`);
    copy.toggleAttribute("disabled", false);
  } catch (error) {
    setText(problem, sentence(/** @type {Error} */ (error).message));
  }
}

/** @param {State} state */
function bindButtons(state) {
  onSubmit(find("#copy-room"), async () => location.assign(await ownCopy(state)));
  find("#select-part").addEventListener("click", () => {
    pickTool(state, "select");
    /** @type {HTMLDialogElement} */ (find("#export")).close();
  });
}

/**
 * Makes a link download a file, or nothing.
 * @param {string} selector
 * @param {Blob | null} file
 * @param {string} name
 */
function offer(selector, file, name) {
  const link = /** @type {HTMLAnchorElement} */ (find(selector));
  URL.revokeObjectURL(link.href);
  if (file) Object.assign(link, { href: URL.createObjectURL(file), download: name });
  else link.removeAttribute("href");
}

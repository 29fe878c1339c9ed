/** @import { Region } from "../patterns/region.js" */
/** @import { State } from "../room/state.js" */
/** @import { Camera } from "../view/camera.js" */
/** @import { View } from "../view/view.js" */
import { find, setText, show } from "../page/elements.js";
import { crop, regionOf, writeRle } from "../patterns/region.js";
import { notify } from "../room/state.js";
import { pickTool } from "../room/tools.js";
import { offset } from "../view/camera.js";
import { wipe } from "../view/canvas.js";
import { sheet } from "../view/sheet.js";
import { addCanvas } from "../view/view.js";

/**
 * The selected box, its bar, and copying it by the keyboard.
 * @param {State} state
 * @param {View} view
 */
export function selectionPanel(state, view) {
  const [bar, size, exporter] = ["", " span", " .primary"].map((part) => find(`#selection${part}`));
  const box = sheet(view, addCanvas(view, "selection", null));
  find("#deselect").addEventListener("click", () => pickTool(state, "draw"));
  addEventListener("copy", (event) => {
    const { selection, room, mirror } = state;
    const meantText = document.querySelector("dialog[open]") || String(getSelection());
    if (!selection || !room || !mirror.board || meantText) return;
    const part = crop(mirror.board, regionOf(mirror.board, selection));
    event.clipboardData?.setData("text/plain", writeRle(part, room.golly_rule));
    event.preventDefault();
    notify(state, "Copied the selection as RLE.");
  });

  return () => {
    const { selection, mirror } = state;
    if (!mirror.board || !view.scene) return;
    const { camera } = view.scene;
    const region = selection && regionOf(mirror.board, selection);
    box(selection, (context) => region && drawRegion(context, camera, region));
    show(bar, state.tool === "select" && !state.sketch.size);
    bar.classList.toggle("passive", state.stroke !== null);
    setText(size, region ? `${region.width} × ${region.height}` : "Drag a box on the board");
    show(exporter, region !== null);
  };
}

/**
 * Once for each copy of the board that it may show in, starting with the one before the first.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Region} region
 */
function drawRegion(context, camera, { x, y, width, height }) {
  const { scale, torus } = camera;
  const start = offset(camera);
  wipe(context);
  context.beginPath();
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const left = Math.round(start.x + (x + across * torus.width) * scale);
      const top = Math.round(start.y + (y + down * torus.height) * scale);
      context.rect(left + 0.5, top + 0.5, width * scale, height * scale);
    }
  }
  Object.assign(context, { fillStyle: "#ffffff1c", strokeStyle: "#ffffff" });
  context.fill();
  context.stroke();
}

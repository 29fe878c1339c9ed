/** @import { Board } from "../life/board.js" */
import { NUMBERS, SPECIES } from "../life/species.js";
import { createCamera } from "../view/camera.js";
import { cutGaps } from "../view/grid.js";
import { createCanvas, createLayer, drawLayer, updateLayer } from "../view/layer.js";

const LONGEST_SIDE = 2048;
const LARGEST_CELL = 16;
const BACKGROUND = "#11151e";

/**
 * A PNG of all the cells and ground, with a whole number of pixels to a cell, whatever the zoom.
 * @param {Board} board
 * @returns {Promise<Blob | null>}
 */
export function pictureOf(board) {
  const fitting = Math.floor(LONGEST_SIDE / Math.max(board.width, board.height));
  const scale = Math.min(LARGEST_CELL, fitting);
  const [width, height] = [board.width * scale, board.height * scale];
  const camera = createCamera({ width, height }, board);
  const [picture, film] = [createCanvas(width, height), createCanvas(width, height)];
  picture.fillStyle = BACKGROUND;
  picture.fillRect(0, 0, width, height);
  for (const part of /** @type {const} */ (["ground", "cell"])) {
    const layer = createLayer(
      board,
      NUMBERS.map((species) => SPECIES[species][part]),
    );
    updateLayer(layer, part === "cell" ? board.cells : board.ground);
    drawLayer(layer, film, camera);
    cutGaps(film, camera);
    picture.drawImage(film.canvas, 0, 0);
  }
  return new Promise((resolve) => picture.canvas.toBlob(resolve));
}

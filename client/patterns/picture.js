/** @import { Board } from "../life/board.js" */
import { createCamera } from "../view/camera.js";
import { createCanvas } from "../view/canvas.js";
import { drawLayer } from "../view/layer.js";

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
  for (const part of /** @type {const} */ (["ground", "cells"])) {
    drawLayer({ part }, film, camera, board, true);
    picture.drawImage(film.canvas, 0, 0);
  }
  return new Promise((resolve) => picture.canvas.toBlob(resolve));
}

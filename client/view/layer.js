// The cells or the ground. Where cells are large enough each gets its species' tile. Where they are
// not, a picture with one pixel a cell is scaled up.

/** @import { Board } from "../life/board.js" */
/** @import { Bitmap } from "./bitmap.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Mosaic } from "./mosaic.js" */
/** @import { Tiles } from "./tiles.js" */
import { NUMBERS, SPECIES } from "../life/species.js";
import { createBitmap, repaint } from "./bitmap.js";
import { lineWidth, offset } from "./camera.js";
import { createCanvas, wipe } from "./canvas.js";
import { createMosaic, retile } from "./mosaic.js";
import { cellTiles, groundTiles } from "./tiles.js";

/**
 * It serves one size of board. Each of its parts is made when it is first needed.
 * @typedef {object} Layer
 * @property {"cells" | "ground"} part
 * @property {{bitmap: Bitmap, source: CanvasRenderingContext2D}} [far] Only a canvas can be scaled.
 * @property {{mosaic: Mosaic, tiles: Tiles, scale: number}} [near]
 */

/**
 * Brings a canvas up to date with the board.
 * @param {Layer} layer
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Board} board
 * @param {boolean} moved The camera is not where it was at the last call, or this is the first.
 */
export function drawLayer(layer, context, camera, board, moved) {
  (lineWidth(camera) ? drawNear : drawFar)(layer, context, camera, board, moved);
}

/** @type {typeof drawLayer} */
function drawNear(layer, context, camera, board, moved) {
  const { part, near } = layer;
  const { scale } = camera;
  if (moved || !layer.near) {
    const tiler = part === "cells" ? cellTiles : groundTiles;
    const tiles =
      near?.scale === scale ? near.tiles : tiler(scale, lineWidth(camera), devicePixelRatio);
    layer.near = { mosaic: createMosaic(board, camera, near?.mosaic), tiles, scale };
    wipe(context);
  }
  const { mosaic, tiles } = layer.near;
  const rows = retile(mosaic, camera, tiles, board[part]);
  if (rows) putRows(context, new Uint8ClampedArray(mosaic.pixels.buffer), mosaic.width, rows);
}

/** @type {typeof drawLayer} */
function drawFar(layer, context, camera, board, moved) {
  layer.far ??= {
    bitmap: createBitmap(
      board,
      NUMBERS.map((species) => SPECIES[species][layer.part === "cells" ? "cell" : "ground"]),
    ),
    source: createCanvas(board.width, board.height),
  };
  const { bitmap, source } = layer.far;
  const rows = repaint(bitmap, board[layer.part]);
  if (rows) putRows(source, bitmap.bytes, board.width, rows);
  else if (!moved) return;
  const start = offset(camera);
  const [width, height] = [board.width * camera.scale, board.height * camera.scale];
  wipe(context);
  // With less than a pixel for each cell, sampling would drop whole rows: blend them.
  context.imageSmoothingEnabled = camera.scale < 1;
  for (let y = start.y; y < context.canvas.height; y += height) {
    for (let x = start.x; x < context.canvas.width; x += width) {
      context.drawImage(source.canvas, x, y, width, height);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Uint8ClampedArray<ArrayBuffer>} bytes
 * @param {number} width
 * @param {{top: number, height: number}} rows
 */
function putRows(context, bytes, width, { top, height }) {
  context.putImageData(new ImageData(bytes, width), 0, 0, 0, top, width, height);
}

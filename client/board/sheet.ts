import { type Board, createPlanes, fromLeft, type Planes } from "../life/board.ts";
import type { Front } from "../life/front.ts";
import type { Size } from "../life/shapes.ts";
import { type Bitmap, Blockmap, Pixelmap, Tilemap } from "./bitmaps.ts";
import { type Camera, CRISP_SCALE, copies, viewport } from "./camera.ts";
import { type Palette, pixelOf } from "./palette.ts";
import { cellTiles, FRONT, groundTiles, type Tiles } from "./tiles.ts";

/** The least side of a block of cells, in CSS pixels. */
const SMALLEST_BLOCK = 2;

/**
 * A canvas of the cells or of the ground. Where cells are large enough each gets its tile. Where they
 * are not, a picture with one pixel a cell, or one for each block of cells, is scaled.
 */
export class Sheet {
  #drawn?: {
    camera: Camera;
    palette: Palette;
    block: number;
    bitmap: Bitmap | Blockmap;
    tiles?: Tiles;
  };
  /** Only a canvas can be scaled. */
  #source = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

  constructor(readonly part: "cells" | "ground") {}

  draw(
    context: CanvasRenderingContext2D,
    camera: Camera,
    palette: Palette,
    board: Board,
    front?: Front,
  ) {
    sizeCanvas(context.canvas, viewport(camera));
    const hasMoved = camera !== this.#drawn?.camera || palette !== this.#drawn.palette;
    if (hasMoved || !this.#drawn) this.#drawn = this.#prepare(camera, palette);
    const { bitmap, tiles, block } = this.#drawn;
    const rows = bitmap.repaint(
      board,
      board[this.part],
      front && marksOf(board, front, Boolean(tiles)),
    );
    if (!rows && !hasMoved) return;
    if (hasMoved || !tiles) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (rows) {
      const image = new ImageData(new Uint8ClampedArray(bitmap.pixels.buffer), bitmap.size.width);
      (tiles ? context : this.#source).putImageData(
        image,
        0,
        0,
        0,
        rows.top,
        image.width,
        rows.height,
      );
    }
    if (tiles) return;
    // With less than a pixel for each cell, sampling would drop whole rows: blend them.
    context.imageSmoothingEnabled = camera.scale * block < 1;
    const [{ width, height }, { scale }] = [board, camera];
    for (const { x, y } of copies(camera)) {
      const from = [0, 0, width / block, height / block] as const;
      context.drawImage(this.#source.canvas, ...from, x, y, width * scale, height * scale);
    }
  }

  /** It keeps what the move has not spoiled. */
  #prepare(camera: Camera, palette: Palette) {
    const { scale, torus } = camera;
    const isCells = this.part === "cells";
    const last =
      this.#drawn?.palette === palette && this.#drawn.camera.torus === torus
        ? this.#drawn
        : undefined;
    if (scale >= CRISP_SCALE) {
      const kept = last?.camera.scale === scale && last.tiles;
      const tiles = kept || (isCells ? cellTiles : groundTiles)(palette, scale, devicePixelRatio);
      return { camera, palette, block: 0, tiles, bitmap: new Tilemap(camera, tiles, last?.bitmap) };
    }
    // Ground lies in patches, which need no help to be seen.
    const side = scale / devicePixelRatio;
    const block =
      isCells && side < 1 ? ([4, 8].find((each) => each * side >= SMALLEST_BLOCK) ?? 16) : 1;
    if (last?.block === block) return { ...last, camera };
    const colours = new Uint32Array(16);
    colours.set(
      palette[isCells ? "cell" : "ground"].map((colour) => pixelOf(colour)),
      1,
    );
    colours.set(
      palette.front.map((colour) => pixelOf(colour)),
      FRONT + 1,
    );
    const bitmap = block > 1 ? new Blockmap(torus, colours, block) : new Pixelmap(torus, colours);
    Object.assign(this.#source.canvas, bitmap.size);
    return { camera, palette, block, bitmap };
  }
}

/** Setting a side clears a canvas, even to the length that it has. */
export function sizeCanvas(canvas: HTMLCanvasElement, { width, height }: Size) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** The planes behind `FRONT`, `LEFT_BORDER` and `TOP_BORDER`. The fourth is free. */
function marksOf(board: Board, front: Front, withBorders: boolean): Planes {
  const { stride, ground } = board;
  const words = ground[0].length;
  const [, left, top, free] = createPlanes(words);
  const [a, b, c, d] = ground;
  const held = new Int32Array(withBorders ? words : 0);
  for (let word = 0; word < held.length; word++) held[word] = a[word] | b[word] | c[word] | d[word];
  for (let word = 0; word < held.length; word++) {
    const [k, above] = [word % stride, (word < stride ? word + words : word) - stride];
    let [leftSame, topSame] = [0, 0];
    for (let plane = 0; plane < 4; plane++) {
      const own = ground[plane];
      if (!own[word]) continue;
      leftSame |= own[word] & fromLeft(board, own, word, k);
      topSame |= own[word] & own[above];
    }
    left[word] = held[word] & fromLeft(board, held, word, k) & ~leftSame;
    top[word] = held[word] & held[above] & ~topSame;
  }
  return [front.plane(board), left, top, free];
}

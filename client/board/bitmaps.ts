// Pictures of a board's planes, which repaint only the cells that have changed since they last looked.

import { type Board, cellAt, createPlanes, eachChange, type Planes } from "../life/board.ts";
import type { Size } from "../life/shapes.ts";
import { type Camera, copies, viewport } from "./camera.ts";
import type { Tiles } from "./tiles.ts";

export abstract class Bitmap {
  readonly pixels: Uint32Array<ArrayBuffer>;
  #drawn?: Planes;
  #marked?: Planes;
  #top = Infinity;
  #bottom = 0;

  /** It takes over the memory of the last one where it can, as a pan needs many. */
  constructor(
    readonly size: Size,
    last?: Pick<Bitmap, "pixels">,
  ) {
    const length = size.width * size.height;
    this.pixels = last?.pixels.length === length ? last.pixels.fill(0) : new Uint32Array(length);
  }

  /**
   * Gives the rows of pixels that changed, if any did. A cell's state is its species in `planes`,
   * plus 8, 16, 32 and 64 for its bit in each of `marks`.
   */
  repaint(board: Board, planes: Planes, marks?: Planes) {
    const { stride, height } = board;
    this.#drawn ??= createPlanes(stride * height);
    [this.#top, this.#bottom] = [Infinity, 0];
    if (marks) {
      const [a, b, c, d] = marks;
      const paint = (x: number, y: number) => {
        const word = y * stride + (x >> 5);
        const marked =
          ((a[word] >>> x) & 1) |
          (((b[word] >>> x) & 1) << 1) |
          (((c[word] >>> x) & 1) << 2) |
          (((d[word] >>> x) & 1) << 3);
        this.paint(x, y, cellAt(board, x, y, planes) | (marked << 3));
      };
      eachChange(this.#drawn, planes, height, paint);
      this.#marked ??= createPlanes(stride * height);
      eachChange(this.#marked, marks, height, paint);
    } else {
      eachChange(this.#drawn, planes, height, this.paint);
    }
    return this.#bottom ? { top: this.#top, height: this.#bottom - this.#top } : null;
  }

  protected abstract paint: (x: number, y: number, state: number) => void;

  protected touch(top: number, bottom: number) {
    if (top < this.#top) this.#top = top;
    if (bottom > this.#bottom) this.#bottom = bottom;
  }
}

/** What a camera sees, pixel for pixel, with a tile for each cell. Its scale is a whole number. */
export class Tilemap extends Bitmap {
  protected paint;

  constructor(camera: Camera, tiles: Tiles, last?: Pick<Bitmap, "pixels">) {
    super(viewport(camera), last);
    const [{ pixels }, { width, height }, { scale }, { span }] = [this, this.size, camera, tiles];
    const [corners, side] = [copies(camera), span * scale];
    this.paint = (column: number, row: number, state: number) => {
      // A cell that is cut by the viewport's edge shows on both sides.
      for (const corner of corners) {
        const left = corner.x + column * scale;
        const top = corner.y + row * scale;
        const from = Math.max(0, left);
        const to = Math.min(width, left + scale);
        const first = Math.max(0, top);
        const end = Math.min(height, top + scale);
        if (from >= to || first >= end) continue;
        const tile = tiles.of(state);
        const start = ((row % span) * side + (column % span)) * scale - left;
        for (let y = first; y < end; y++) {
          const source = start + (y - top) * side;
          for (let x = from; x < to; x++) pixels[y * width + x] = tile[source + x];
        }
        this.touch(first, end);
      }
    };
  }
}

/** One pixel for each cell, from `colours` by state. */
export class Pixelmap extends Bitmap {
  protected paint;

  constructor({ width, height }: Size, colours: Uint32Array) {
    super({ width, height });
    const { pixels } = this;
    this.paint = (x: number, y: number, state: number) => {
      pixels[y * width + x] = colours[state & 15];
      this.touch(y, y + 1);
    };
  }
}

/**
 * One pixel for each block of cells, in the full colour of its commonest species while any lives. A
 * block's side is 4, 8 or 16, so that all those of a word are counted at once.
 */
export class Blockmap {
  readonly size: Size;
  readonly pixels: Uint32Array<ArrayBuffer>;

  constructor(
    torus: Size,
    readonly colours: Uint32Array,
    readonly block: number,
  ) {
    this.size = { width: Math.ceil(torus.width / block), height: Math.ceil(torus.height / block) };
    this.pixels = new Uint32Array(this.size.width * this.size.height);
  }

  repaint({ stride }: Board, planes: Planes) {
    const [{ block, pixels, colours }, { width, height }] = [this, this.size];
    const [counts, most, rows] = [new Int32Array(8), 2 * block * block - 1, block * stride];
    const evens = block === 4 ? 0x0f0f0f0f : block === 8 ? 0x00ff00ff : 0xffff;
    for (let y = 0; y < height; y++) {
      const end = Math.min((y + 1) * rows, planes[0].length);
      for (let k = 0, x = 0; k < stride; k++) {
        for (let at = 0; at < 4; at++) {
          // Each count gets twice a block's bits: the even blocks' in one word, and the odd in another.
          const plane = planes[at];
          let even = 0;
          let odd = 0;
          for (let word = y * rows + k; word < end; word += stride) {
            let sums = plane[word];
            sums = (sums - ((sums >> 1) & 0x55555555)) | 0;
            sums = (sums & 0x33333333) + ((sums >> 2) & 0x33333333);
            if (block > 4) sums = (sums + (sums >> 4)) & 0x0f0f0f0f;
            if (block > 8) sums = (sums + (sums >> 8)) & 0x00ff00ff;
            even = (even + (sums & evens)) | 0;
            odd = (odd + ((sums >> block) & evens)) | 0;
          }
          counts[at] = even;
          counts[at + 4] = odd;
        }
        for (let bit = 0; bit < 32 && x < width; bit += block, x++) {
          // A count has its species' rank in its lowest bits, so that comparing needs no branch.
          const at = (x & 1) << 2;
          const shift = bit & ~block;
          const a = (((counts[at] >> shift) & most) << 3) | 3;
          const b = (((counts[at + 1] >> shift) & most) << 3) | 2;
          const c = (((counts[at + 2] >> shift) & most) << 3) | 1;
          const d = ((counts[at + 3] >> shift) & most) << 3;
          pixels[y * width + x] =
            colours[4 - (greater(greater(a, b), greater(c, greater(d, 4))) & 7)];
        }
      }
    }
    return { top: 0, height };
  }
}

const greater = (a: number, b: number) => a - ((a - b) & ((a - b) >> 31));

import { type Board, fromLeft, lowestBit } from "../life/board.ts";
import { type Area, type Cell, wrap, wrapCell } from "../life/shapes.ts";
import { type Camera, copies, lineWidth, shownArea, viewport } from "./camera.ts";
import type { Palette } from "./palette.ts";

export interface Ink {
  fill?: string;
  outline?: string;
}

/** Below this many pixels a side, an outline would be the whole cell. */
const SMALLEST_OUTLINED = 5;

/** What a `Layer` draws with. Places are in cells, and whatever runs over an edge shows at the other. */
export class Painter {
  /** The pixels that have been asked for so far. Nothing is drawn until `finish`. */
  readonly bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  readonly #strokes: ((context: CanvasRenderingContext2D) => void)[] = [];

  constructor(
    readonly camera: Camera,
    readonly palette: Palette,
  ) {}

  finish(context: CanvasRenderingContext2D) {
    for (const stroke of this.#strokes) stroke(context);
  }

  /** Marks cells. If `dotted`, only each one's middle is marked, so that the cell shows around it. */
  cells(cells: readonly Cell[], { fill, outline, dotted }: Ink & { dotted?: boolean }) {
    const { camera } = this;
    const gap = lineWidth(camera.scale);
    const whole = Math.max(1, Math.round(camera.scale) - gap);
    const inset = dotted ? Math.round((whole - 1) / 4) : 0;
    const side = whole - 2 * inset;
    const isOutlined = outline && side >= SMALLEST_OUTLINED;
    const [corners, { width, height }] = [[] as Cell[], viewport(camera)];
    for (const corner of copies(camera)) {
      for (const cell of cells) {
        const [column, row] = wrapCell(cell, camera.torus);
        const left = Math.round(corner.x + column * camera.scale) + gap + inset;
        const top = Math.round(corner.y + row * camera.scale) + gap + inset;
        if (left + side <= 0 || top + side <= 0 || left >= width || top >= height) continue;
        corners.push([left, top]);
        this.#cover(left, top, left + side, top + side);
      }
    }
    this.#strokes.push((context) => {
      context.fillStyle = (isOutlined ? fill : (outline ?? fill)) ?? "transparent";
      Object.assign(context, { strokeStyle: outline, lineWidth: gap });
      for (const [left, top] of corners) {
        context.fillRect(left, top, side, side);
        if (isOutlined) context.strokeRect(left + gap / 2, top + gap / 2, side - gap, side - gap);
      }
    });
  }

  /** `weight` is the outline's, in CSS pixels. */
  box(
    area: Area,
    { fill, outline, dashed, weight = 2 }: Ink & { dashed?: boolean; weight?: number },
  ) {
    const { torus } = this.camera;
    const [x, y] = wrapCell([area.x, area.y], torus);
    const path = new Path2D();
    for (const left of x + area.width > torus.width ? [x, x - torus.width] : [x]) {
      for (const top of y + area.height > torus.height ? [y, y - torus.height] : [y]) {
        path.rect(left, top, area.width, area.height);
      }
    }
    this.free((context, pixel) => {
      context.beginPath();
      context.rect(0, 0, torus.width, torus.height);
      context.clip();
      Object.assign(context, { fillStyle: fill, strokeStyle: outline, lineWidth: weight * pixel });
      if (dashed) context.setLineDash([6 * pixel, 4 * pixel]);
      if (fill) context.fill(path);
      if (outline) context.stroke(path);
    });
  }

  /** The cells that are set in one of a board's bit planes, with a line round them all. */
  region(
    board: Board,
    plane: Int32Array,
    { fill, outline, weight = 2 }: Ink & { weight?: number },
  ) {
    const { stride, width, height } = board;
    const [{ camera }, shown] = [this, shownArea(this.camera)];
    const line = Math.max(1, Math.round(weight * devicePixelRatio));
    // Of a large board, most is out of view. Each word that is not gives its runs and its edges.
    const [runs, sides, tops]: Area[][] = [[], [], []];
    for (let y = 0, word = 0; y < height; y++) {
      for (let k = 0; k < stride; k++, word++) {
        if (wrap(y - shown.y, height) > shown.height) continue;
        if (wrap(32 * k + 31 - shown.x, width) > shown.width + 32) continue;
        const [bits, above] = [plane[word], plane[wrap(word - stride, plane.length)]];
        if (fill) addRuns(runs, bits, 32 * k, y);
        if (outline) addRuns(tops, bits ^ above, 32 * k, y);
        let edges = outline ? bits ^ fromLeft(board, plane, word, k) : 0;
        for (; edges; edges &= edges - 1)
          sides.push({ x: 32 * k + lowestBit(edges), y, width: 0, height: 1 });
      }
    }
    this.#cover(0, 0, Infinity, Infinity);
    this.#strokes.push((context) => {
      // Whole pixels are far quicker to fill than a path.
      const put = ({ x, y, width, height }: Area, more: number) => {
        for (const corner of corners) {
          const [left, top] = [corner.x + x * camera.scale, corner.y + y * camera.scale];
          const across = Math.round(left + width * camera.scale) - Math.round(left) + more;
          const down = Math.round(top + height * camera.scale) - Math.round(top) + more;
          context.fillRect(Math.round(left - more / 2), Math.round(top - more / 2), across, down);
        }
      };
      const corners = copies(camera);
      context.fillStyle = fill ?? "";
      for (const run of runs) put(run, 0);
      context.fillStyle = outline ?? "";
      for (const top of tops) put({ ...top, height: 0 }, line);
      for (const side of sides) put(side, line);
    });
  }

  /** Draws anything, once for each copy of the board in view. `pixel` is a CSS pixel's size in cells. */
  free(draw: (context: CanvasRenderingContext2D, pixel: number) => void) {
    const { camera } = this;
    this.#cover(0, 0, Infinity, Infinity);
    this.#strokes.push((context) => {
      for (const { x, y } of copies(camera)) {
        context.save();
        context.transform(camera.scale, 0, 0, camera.scale, x, y);
        draw(context, devicePixelRatio / camera.scale);
        context.restore();
      }
    });
  }

  #cover(left: number, top: number, right: number, bottom: number) {
    const { bounds } = this;
    bounds.left = Math.min(bounds.left, left);
    bounds.top = Math.min(bounds.top, top);
    bounds.right = Math.max(bounds.right, right);
    bounds.bottom = Math.max(bounds.bottom, bottom);
  }
}

/** Adds each run of set bits in a word, whose first cell is (x, y). */
function addRuns(runs: Area[], word: number, x: number, y: number) {
  for (let bits = word; bits; ) {
    const [start, carried] = [lowestBit(bits), (bits + (bits & -bits)) | 0];
    runs.push({ x: x + start, y, width: (carried ? lowestBit(carried) : 32) - start, height: 1 });
    bits &= carried;
  }
}

/** A line round each cell that has room for one, and the seam where the board wraps. */
export function drawGrid(painter: Painter, leastSide: number) {
  const { camera, palette } = painter;
  const { width, height } = camera.torus;
  const line = (lineWidth(camera.scale) || 1) / camera.scale;
  const lines = (colour: string, every: number) =>
    painter.free((context) => {
      // As one path, so that crossings are no stronger than the lines.
      context.beginPath();
      for (let x = 0; x < width; x += every) context.rect(x, 0, line, height);
      for (let y = 0; y < height; y += every) context.rect(0, y, width, line);
      context.fillStyle = palette.ink + colour;
      context.fill();
    });
  if (camera.scale >= leastSide) {
    lines("0f", 1);
    lines("0f", 10);
  }
  if (copies(camera).length > 1) lines("40", Infinity);
}

export function drawHomes(painter: Painter, homes: readonly (Area & { species: number })[]) {
  for (const home of homes) {
    painter.box(home, {
      outline: `${painter.palette.cell[home.species - 1]}99`,
      dashed: true,
      weight: 1,
    });
  }
}

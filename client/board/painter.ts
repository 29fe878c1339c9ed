import { type Board, cellsWhere, fromLeft } from "../life/board.ts";
import { type Area, type Cell, wrap, wrapCell } from "../life/shapes.ts";
import { type Camera, copies, lineWidth, shownArea } from "./camera.ts";
import type { Palette } from "./palette.ts";

export interface Ink {
  fill?: string;
  outline?: string;
}

/** Below this many pixels a side, an outline would be the whole cell. */
const SMALLEST_OUTLINED = 5;

/** What a `Layer` draws with. Places are in cells, and whatever runs over an edge shows at the other. */
export class Painter {
  /** Nothing has been drawn. */
  isBlank = true;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly palette: Palette,
  ) {}

  /** Marks cells. If `dotted`, only each one's middle is marked, so that the cell shows around it. */
  cells(cells: readonly Cell[], { fill, outline, dotted }: Ink & { dotted?: boolean }) {
    const { context, camera } = this;
    const gap = lineWidth(camera.scale);
    const whole = Math.max(1, Math.round(camera.scale) - gap);
    const inset = dotted ? Math.round((whole - 1) / 4) : 0;
    const side = whole - 2 * inset;
    const isOutlined = outline && side >= SMALLEST_OUTLINED;
    context.fillStyle = (isOutlined ? fill : (outline ?? fill)) ?? "transparent";
    Object.assign(context, { strokeStyle: outline, lineWidth: gap });
    for (const corner of copies(camera)) {
      for (const cell of cells) {
        const [column, row] = wrapCell(cell, camera.torus);
        const left = Math.round(corner.x + column * camera.scale) + gap + inset;
        const top = Math.round(corner.y + row * camera.scale) + gap + inset;
        context.fillRect(left, top, side, side);
        if (isOutlined) context.strokeRect(left + gap / 2, top + gap / 2, side - gap, side - gap);
        this.isBlank = false;
      }
    }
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
    const line = (weight * devicePixelRatio) / this.camera.scale;
    const shown = shownArea(this.camera);
    // Of a large board, most is out of view.
    const isShown = (word: number) =>
      wrap(Math.floor(word / stride) - shown.y, height) <= shown.height;
    const sides = cellsWhere(board, (word) =>
      isShown(word) ? plane[word] ^ fromLeft(board, plane, word, word % stride) : 0,
    );
    const tops = cellsWhere(board, (word) =>
      isShown(word) ? plane[word] ^ plane[wrap(word - stride, plane.length)] : 0,
    );
    const [edge, inside] = [new Path2D(), new Path2D()];
    for (const [x, y] of sides) edge.rect(x - line / 2, y - line / 2, line, 1 + line);
    for (const [x, y] of tops) edge.rect(x, y - line / 2, 1, line);
    for (let y = 0; fill && y < height; y++) {
      for (let x = 0, start = isShown(y * stride) ? 0 : width; start < width; x++) {
        if (x < width && plane[y * stride + (x >> 5)] & (1 << (x & 31))) continue;
        if (x > start) inside.rect(start, y, x - start, 1);
        start = x + 1;
      }
    }
    this.free((context) => {
      for (const [path, colour] of [
        [inside, fill],
        [edge, outline],
      ] as const) {
        context.fillStyle = colour ?? "transparent";
        context.fill(path);
      }
    });
  }

  /** Draws anything, once for each copy of the board in view. `pixel` is a CSS pixel's size in cells. */
  free(draw: (context: CanvasRenderingContext2D, pixel: number) => void) {
    const { context, camera } = this;
    for (const { x, y } of copies(camera)) {
      context.save();
      context.setTransform(camera.scale, 0, 0, camera.scale, x, y);
      draw(context, devicePixelRatio / camera.scale);
      context.restore();
    }
    this.isBlank = false;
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

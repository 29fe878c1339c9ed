import { expect, test } from "vitest";
import { Blockmap, Pixelmap, Tilemap } from "../../client/board/bitmaps.ts";
import { cellUnder, fit, pan, zoomBy } from "../../client/board/camera.ts";
import { cellAt, createBoard, createPlanes, liveCells, setCell } from "../../client/life/board.ts";
import { wrapCell } from "../../client/life/shapes.ts";

/** Each state's pixel is the state itself. */
const COLOURS = new Uint32Array(16).map((_, state) => state);

function stir(board, round) {
  for (let n = 0; n < 700; n++)
    setCell(board, (n * 7) % board.width, (n >> round) % board.height, (n * round) % 5);
}

test.each([31, 32, 33, 100])("a pixel follows each cell of a changing board %i wide", (width) => {
  const board = createBoard(width, 9);
  const bitmap = new Pixelmap(board, COLOURS);
  for (let round = 1; round <= 5; round++) {
    stir(board, round);
    bitmap.repaint(board, board.cells);
    expect(bitmap.pixels).toEqual(
      bitmap.pixels.map((_, at) => cellAt(board, at % width, Math.floor(at / width))),
    );
  }
});

test("only the rows that changed are reported, and a mark alone is a change", () => {
  const board = createBoard(40, 20);
  const [bitmap, marks] = [new Pixelmap(board, COLOURS), createPlanes(40)];
  setCell(board, 39, 3, 2);
  setCell(board, 0, 5, 4);
  expect(bitmap.repaint(board, board.ground, marks)).toEqual({ top: 3, height: 3 });
  expect(bitmap.repaint(board, board.ground, marks)).toBeNull();
  marks[0][7] = 1 << 7;
  expect(bitmap.repaint(board, board.ground, marks)).toEqual({ top: 3, height: 1 });
  expect(bitmap.pixels[3 * 40 + 39]).toBe(8 + 2);
});

test.each([4, 8, 16])("a block of %i shows its commonest species while any lives", (block) => {
  const board = createBoard(71, 37);
  const bitmap = new Blockmap(board, COLOURS, block);
  const { width } = bitmap.size;
  for (let y = 0; y < 16; y++) for (let x = 16; x < 64; x++) setCell(board, x, y, 4);
  for (let round = 0; round <= 5; round++) {
    const counts = Array.from(bitmap.pixels, () => [0, 0, 0, 0, 0]);
    for (const [x, y, species] of liveCells(board))
      counts[Math.floor(y / block) * width + Math.floor(x / block)][species]++;
    bitmap.repaint(board, board.cells);
    expect([...bitmap.pixels]).toEqual(counts.map((each) => each.indexOf(Math.max(...each))));
    stir(board, round + 1);
  }
});

test.each([1, 2.5])(
  "every pixel of a tile follows its cell across the seam, at zoom %d",
  (zoom) => {
    const board = createBoard(40, 20);
    const camera = pan(
      zoomBy(fit({ stage: { width: 200, height: 100 }, torus: board }), zoom),
      203,
      -72,
    );
    const tilemap = new Tilemap(camera, {
      span: 1,
      of: (state) => new Uint32Array(camera.scale ** 2).fill(state),
    });
    const stateAt = (_, at) =>
      cellAt(
        board,
        ...wrapCell(cellUnder(camera, { x: at % 200, y: Math.floor(at / 200) }), board),
      );
    for (let round = 1; round <= 3; round++) {
      stir(board, round);
      tilemap.repaint(board, board.cells);
      expect(String(tilemap.pixels)).toBe(String(tilemap.pixels.map(stateAt)));
    }
  },
);

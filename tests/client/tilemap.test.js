import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, createBoard, setCell } from "../../client/life/board.js";
import { wrapCell } from "../../client/life/shapes.js";
import { cellUnder, createCamera, pan, reveal, zoomBy } from "../../client/view/camera.js";
import { createTilemap, retile } from "../../client/view/layer.js";
import { cellTiles, groundTiles } from "../../client/view/tiles.js";

for (const zoom of [1, 2.5]) {
  test(`every pixel follows its cell across the seam, at zoom ${zoom}`, () => {
    const board = createBoard(40, 20);
    const camera = createCamera({ width: 200, height: 100 }, board);
    zoomBy(camera, zoom);
    pan(camera, 203, -72);
    const pixels = [0, 1, 2, 3, 4].map((state) => new Uint32Array(camera.scale ** 2).fill(state));
    const tilemap = createTilemap(board, camera);
    for (let round = 1; round <= 3; round++) {
      for (let n = 0; n < 700; n++) setCell(board, (n * 7) % 40, (n >> round) % 20, n % 5);
      retile(tilemap, camera, { span: 1, pixels }, board.cells);
      const expected = tilemap.pixels.map((_, at) => {
        const cell = cellUnder(camera, { x: at % 200, y: Math.floor(at / 200) });
        return cellAt(board, ...wrapCell(cell, board));
      });
      assert.deepEqual(tilemap.pixels, expected);
    }
    assert.equal(retile(tilemap, camera, { span: 1, pixels }, board.cells), null);
  });
}

test("with colour taken away, no two species' cells or ground look alike", () => {
  for (const [scale, ratio] of [
    [4, 1],
    [6, 1],
    [9, 3],
  ]) {
    const shapes = cellTiles(scale, 1, ratio).pixels.map((tile) => tile.map((p) => p >>> 30));
    const weaves = groundTiles(scale, 1, ratio).pixels.map((tile) =>
      tile.map((pixel) => pixel > Math.min(...tile)),
    );
    for (const looks of [shapes, weaves]) assert.equal(new Set(looks.slice(1).map(String)).size, 4);
  }
});

test("the camera follows the aim the short way round, and only when it must", () => {
  const camera = createCamera({ width: 400, height: 400 }, { width: 100, height: 100 });
  reveal(camera, [99, 0]);
  assert.deepEqual(camera.origin, { x: 0, y: 0 });
  zoomBy(camera, 5, { x: 0, y: 0 });
  reveal(camera, [10, 10]);
  assert.deepEqual(camera.origin, { x: 0, y: 0 });
  reveal(camera, [98, 10]);
  assert.deepEqual(camera.origin, { x: 90, y: 0 });
});

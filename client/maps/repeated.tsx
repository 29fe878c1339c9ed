import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board, Layer } from "../board/board.tsx";
import { drawHomes, type Painter } from "../board/painter.ts";
import { createBoard } from "../life/board.ts";
import { lay, type Terrain, TILE } from "../life/terrain.ts";
import { HOMES } from "./tile.ts";

const homes = (painter: Painter) => drawHomes(painter, HOMES);

/** An empty board of so many tiles each way, which follows the terrain. */
export function useScene(terrain: Terrain, tiles: number) {
  const scene = useMemo(() => signal({ board: createBoard(tiles * TILE, tiles * TILE) }), [tiles]);
  useLayoutEffect(() => {
    scene.value = { board: lay(createBoard(tiles * TILE, tiles * TILE), terrain) };
  }, [scene, terrain]);
  return scene;
}

/** A map as four seats would play it. */
export function Repeated({ of, label }: { of: Terrain; label: string }) {
  return (
    <Board class="repeated" scene={useScene(of, 2)} label={label}>
      <Layer under draw={homes} />
    </Board>
  );
}

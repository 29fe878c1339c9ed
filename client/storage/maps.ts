// Maps in the making. Every stroke is kept at once, and every tab that shows a drawing shares it.

import type { Terrain } from "../net/messages.d.ts";
import { keysAfter, record } from "./entry.ts";

export type Tile = Required<Terrain>;

export interface Drawing {
  id: string;
  tile: Tile;
  /** The map that it was last saved as, and how it was then. */
  saved?: { map: string; tile: Tile };
  /** The id of the player who began it. */
  player: string | null;
}

export const drawing = (id: string) => record<Drawing>(`drawing:${id}`);
export const allDrawings = () => keysAfter("drawing:").flatMap((id) => drawing(id).value ?? []);

export const isSaved = ({ tile, saved }: Drawing) =>
  JSON.stringify(tile) === JSON.stringify(saved?.tile);

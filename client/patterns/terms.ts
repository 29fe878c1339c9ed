// All that this folder knows of the page that uses it.

import { t } from "@lingui/core/macro";
import type { Cell, Size } from "../life/shapes.ts";
import type { Rule } from "../life/step.ts";
import type { PatternOutline, Tag } from "../net/messages.d.ts";
import { number } from "../words/formats.ts";

/** The most that the server takes in one placement. */
export const MOST_CELLS = 4096;

export interface Pattern extends Tag {
  name: string;
  cells: Cell[];
}

export interface Terms {
  board: Size;
  rule: Rule;
  rulestring: string;
  /** What a stamp is placed as, or 0 while the visitor can place none. */
  species: number;
  /** Puts a stamp under the pointer. */
  hold(stamp: Pattern): void;
  /** Replaces the whole board, for a visitor who may. */
  load?(file: Blob): Promise<PatternOutline>;
  prices?: Prices;
}

/** A match's. */
export interface Prices {
  room: string;
  /** The most energy that can be held, and what a repeat costs extra. */
  most: number;
  repeat: number;
  /** Rejects if it is refused. */
  quote(cells: Cell[]): Promise<Tag>;
  isRepeat(tag: Tag): boolean;
}

export const fits = (size: Size, board: Size) =>
  size.width <= board.width && size.height <= board.height;

export const sizeText = ({ width, height }: Size) => `${width} × ${height}`;

/** Why so many cells, of this size, cannot be a stamp on a board. Otherwise "". */
export function stampProblem(board: Size, size: Size, count: number) {
  const [own, whole] = [size, board].map(sizeText);
  const [cells, most] = [count, MOST_CELLS].map(number);
  if (!count) return t`It is an empty board, with no live cells to make a stamp of.`;
  if (!fits(size, board)) return t`It is ${own}, and this board is ${whole}.`;
  return count > MOST_CELLS ? t`It has ${cells} cells, and a stamp holds at most ${most}.` : "";
}

// What a press on a puzzle's board does: it draws or erases, takes hold of a piece, or places one.

import { drawing, type Gesture, type Tool } from "../board/tools.ts";
import type { Cell } from "../life/shapes.ts";
import type { Piece } from "./pieces.ts";
import { PEN } from "./placing.ts";
import type { Solving } from "./solving.ts";
import { middleOfArea } from "./task.ts";

export function placingTool(solving: Solving): Tool {
  const { task, placing, view } = solving;
  const ending = {
    end: () => placing.commit(),
    cancel: () => solving.edit(() => placing.cancel()),
  };
  /** A pointer made the last press, so the arrows nudge the piece that it chose. */
  let isPointed = false;

  const pen = drawing(view, (first) => {
    const alive = !placing.isDrawn(first);
    const paint = (cells: Cell[]) =>
      solving.edit(() => cells.map((cell) => placing.draw(cell, alive)).at(-1));
    return { ...ending, paint };
  });

  /** Moves the chosen piece as far as the hand moves from here. */
  function carry(from: Cell): Gesture {
    const [x, y] = (placing.chosen as Piece).centre;
    const move = (to: Cell) =>
      solving.edit(() => placing.moveTo([x + to[0] - from[0], y + to[1] - from[1]]));
    return { ...ending, move, latches: true };
  }

  return {
    cursor: "crosshair",
    start: () => middleOfArea(task),

    press(at, hand) {
      isPointed = hand !== "keys";
      const under = placing.pieceAt(at);
      if (under >= 0) solving.edit(() => placing.select(under));
      // A finger may steer the chosen piece from anywhere, so that it need not hide it.
      if (under >= 0 || (hand === "finger" && placing.chosen)) return carry(at);
      if (placing.tool.value === PEN) return pen.press?.(at, hand);
      if (!solving.edit(() => placing.stampAt(at))) return;
      return hand === "keys" ? ending : carry(at);
    },

    arrow([across, down], shift) {
      if (!isPointed || !placing.chosen) return false;
      const [[x, y], stride] = [placing.chosen.centre, shift ? 8 : 1];
      solving.act(() => placing.moveTo([x + across * stride, y + down * stride]));
      return true;
    },
  };
}

import { t } from "@lingui/core/macro";
import { type Board, groundAt, liveCells } from "../life/board.ts";
import { LIFE } from "../life/lifelike.ts";
import { editorPath } from "../net/addresses.ts";
import type { RoomMessage } from "../net/messages.d.ts";
import { sizeText } from "../patterns/terms.ts";
import { go } from "../shell/going.ts";
import { draft, saveDraft } from "../storage/drafts.ts";
import { number } from "../words/formats.ts";

const [MIN_SIDE, MAX_SIDE, MAX_LIVE] = [8, 256, 20_000];

/** Takes a sandbox's board, or a part of it, to the puzzle editor. Rejects with the reason if it cannot. */
export async function makePuzzle({ id, rule, rulestring }: RoomMessage, board: Board) {
  if (rulestring !== LIFE) throw new Error(t`A puzzle runs Life, and this is ${rulestring}.`);
  const { width, height } = board;
  const size = sizeText(board);
  if (board.rock) throw new Error(t`A puzzle cannot have rock. Select a part that has none.`);
  if (Math.max(width, height) > MAX_SIDE || Math.min(width, height) < MIN_SIDE) {
    throw new Error(
      t`A puzzle's board is from ${MIN_SIDE} × ${MIN_SIDE} to ${MAX_SIDE} × ${MAX_SIDE}, and this is ${size}. Select a part that fits.`,
    );
  }
  const cells = liveCells(board);
  if (cells.length > MAX_LIVE) {
    const [most, count] = [MAX_LIVE, cells.length].map(number);
    throw new Error(
      t`A puzzle has at most ${most} live cells, and this has ${count}. Select a smaller part.`,
    );
  }
  // To come back and change the board loses nothing that was set in the editor.
  const earlier = draft(id).value ?? { design: null, withGround: false, placements: [] };
  const start = { rule, width, height, cells, ground: groundRows(board) };
  if (!saveDraft({ ...earlier, id, fromSandbox: true, start, published: null })) {
    throw new Error(t`This browser will not store the draft. Its storage is full, or turned off.`);
  }
  await go(editorPath(id));
}

/** Empty if the only ground is under the live cells. */
function groundRows(board: Board) {
  if (String(board.ground) === String(board.cells)) return [];
  return Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) => groundAt(board, x, y)).join(""),
  );
}

import { type Board, cellAt } from "../life/board.ts";

const LINE_LENGTH = 70;

/**
 * RLE, under the name that Golly knows the rule by. A rulestring has only two states. The header
 * gives the whole size and empty rows are kept, which pins the position.
 */
export function writeRle(board: Board, rule: string, generation = 0) {
  const [dead, live] = rule.startsWith("B") ? ["b", " oooo"] : [".", " ABCD"];
  const rows = Array.from({ length: board.height }, (_, y) => {
    const marks = Array.from({ length: board.width }, (_, x) => live[cellAt(board, x, y)]);
    return marks.join("").trimEnd().replaceAll(" ", dead);
  });
  const body = rows.slice(0, rows.findLastIndex(Boolean) + 1).join("$");
  const lines = [`x = ${board.width}, y = ${board.height}, rule = ${rule}`, ""];
  for (const [run] of `${body}!`.matchAll(/(.)\1*/g)) {
    const item = run.length > 1 ? run.length + run[0] : run;
    if (lines[lines.length - 1].length + item.length > LINE_LENGTH) lines.push("");
    lines[lines.length - 1] += item;
  }
  if (generation) lines.unshift(`#CXRLE Gen=${generation}`);
  return `${lines.join("\n")}\n`;
}

/** @import { Board } from "../life/board.js" */
import { cellAt, createBoard, setCell, setGround } from "../life/board.js";

const SNAPSHOT = 1;
const DIFF = 2;
const STATES = 5;

/**
 * A viewer's copy of the server's board.
 * @typedef {object} Mirror
 * @property {Board | null} board Null until the first snapshot.
 * @property {number} generation
 * @property {number | null} seq The last frame applied, or null while waiting for a snapshot.
 * @property {Map<number, number> | null} overwritten If that frame was an edit with no step, what
 *   each cell that it changed held before, by index.
 */

/** @typedef {{bytes: Uint8Array, at: number}} Reader */

/** @returns {Mirror} */
export function createMirror() {
  return { board: null, generation: 0, seq: null, overwritten: null };
}

/**
 * Applies one frame of the `binary` encoding. "gap" asks the caller to request a snapshot. It is
 * returned once for each gap, and diffs are then skipped until the snapshot comes.
 * @param {Mirror} mirror
 * @param {Uint8Array} bytes
 * @returns {"applied" | "skipped" | "gap"}
 */
export function applyFrame(mirror, bytes) {
  const reader = { bytes, at: 0 };
  const kind = readNumber(reader);
  if (kind !== SNAPSHOT && kind !== DIFF) return "skipped";
  const seq = readNumber(reader);
  const generation = readNumber(reader);
  if (kind === SNAPSHOT) {
    mirror.board = readSnapshot(reader);
    mirror.overwritten = null;
  } else if (!mirror.board || mirror.seq === null) {
    return "skipped";
  } else if (seq === mirror.seq + 1) {
    mirror.overwritten = generation === mirror.generation ? new Map() : null;
    readCells(reader, mirror.board, Number.POSITIVE_INFINITY, mirror.overwritten);
  } else {
    mirror.seq = null;
    return "gap";
  }
  mirror.seq = seq;
  mirror.generation = generation;
  return "applied";
}

/** @param {Reader} reader */
function readSnapshot(reader) {
  const board = createBoard(readNumber(reader), readNumber(reader));
  readCells(reader, board, readNumber(reader));
  let index = 0;
  while (reader.at < reader.bytes.length) {
    const run = readNumber(reader);
    const state = run % STATES;
    const end = index + (run - state) / STATES + 1;
    for (; state && index < end; index++) {
      setGround(board, index % board.width, Math.floor(index / board.width), state);
    }
    index = end;
  }
  return board;
}

/**
 * @param {Reader} reader
 * @param {Board} board
 * @param {number} count
 * @param {Mirror["overwritten"]} [overwritten]
 */
function readCells(reader, board, count, overwritten) {
  let index = -1;
  for (let read = 0; read < count && reader.at < reader.bytes.length; read++) {
    const value = readNumber(reader);
    const state = value % STATES;
    index += (value - state) / STATES + 1;
    const x = index % board.width;
    const y = Math.floor(index / board.width);
    overwritten?.set(index, cellAt(board, x, y));
    setCell(board, x, y, state);
  }
}

/**
 * An unsigned LEB128 varint. It multiplies, because a shift would overflow at 32 bits.
 * @param {Reader} reader
 */
function readNumber(reader) {
  let value = 0;
  for (let weight = 1; ; weight *= 128) {
    const byte = reader.bytes[reader.at++];
    value += (byte & 127) * weight;
    if (!(byte & 128)) return value;
  }
}

// The binary frames, applied to a copy of the server's board and checked against it.

import {
  type Board,
  cellAt,
  createBoard,
  type LiveCell,
  setCell,
  setGround,
} from "../life/board.ts";
import { LIFE } from "../life/lifelike.ts";
import { advance, paint, type Rule } from "../life/step.ts";
import { lay, pay, payAgain, type Terrain } from "../life/terrain.ts";

const SNAPSHOT = 1;
const DIFF = 3;
const STATES = 5;
const GOLDEN = 0x9e3779b1 | 0;

/** A viewer's copy of the server's board. */
export interface Mirror {
  /** Null until the first snapshot. */
  board: Board | null;
  /** The room's, which a diff leaves the viewer to apply. */
  rule: Rule;
  rulestring?: string;
  terrain?: Terrain;
  generation: number;
  /** The last frame applied, or null while waiting for a snapshot. */
  seq: number | null;
  /** If that frame was an edit with no step, what each cell that it changed held before, by index. */
  overwritten: Map<number, number> | null;
  /** The cells that that frame's edits set. */
  edits: LiveCell[];
}

type Payments = { generation: number; paid?: number[][] };
type Reader = { bytes: Uint8Array; at: number };

export function createMirror(): Mirror {
  return { board: null, rule: "fair", generation: 0, seq: null, overwritten: null, edits: [] };
}

/**
 * Applies one frame of the `predicted` encoding. "astray", for a missed frame or a wrong checksum,
 * asks the caller to request a snapshot. It is returned once, and diffs are skipped until then.
 */
export function applyFrame(mirror: Mirror, bytes: Uint8Array): "applied" | "skipped" | "astray" {
  const reader = { bytes, at: 0 };
  const kind = readNumber(reader);
  if (kind !== SNAPSHOT && kind !== DIFF) return "skipped";
  const seq = readNumber(reader);
  const generation = readNumber(reader);
  if (kind === SNAPSHOT) {
    mirror.board = lay(readSnapshot(reader), mirror.terrain);
    if (mirror.rulestring !== LIFE) mirror.board.rulestring = mirror.rulestring;
    [mirror.overwritten, mirror.edits] = [null, []];
  } else if (!mirror.board || mirror.seq === null) {
    return "skipped";
  } else if (seq !== mirror.seq + 1 || !applyDiff(mirror, mirror.board, generation, reader)) {
    mirror.seq = null;
    mirror.overwritten = null;
    return "astray";
  }
  mirror.seq = seq;
  mirror.generation = generation;
  return "applied";
}

/**
 * No frame says what the hills have paid, so that comes from a status. One that is older than the
 * board, as on arriving, is brought forward as if no hill had changed hands.
 */
export function takePayments({ board, generation }: Mirror, status: Payments) {
  if (!board?.hills || board.hills.length !== status.paid?.length) return;
  for (const [at, hill] of board.hills.entries()) hill.paid = [...status.paid[at]];
  pay(board, Math.max(0, generation - status.generation));
}

/** Says whether the board came out as the server's did. */
function applyDiff(mirror: Mirror, board: Board, generation: number, reader: Reader): boolean {
  const { buffer, byteOffset } = reader.bytes;
  const expected = new DataView(buffer, byteOffset).getUint32(reader.at, true);
  reader.at += 4;
  const stepped = generation !== mirror.generation;
  mirror.overwritten = stepped ? null : new Map();
  if (stepped) advance(board, mirror.rule);
  mirror.edits = [];
  readCells(reader, board.width, Infinity, (x, y, state) => {
    mirror.overwritten?.set(y * board.width + x, cellAt(board, x, y));
    mirror.edits.push([x, y, state]);
    setCell(board, x, y, state);
  });
  paint(board);
  (stepped ? pay : payAgain)(board);
  return checksum(board) === expected;
}

function readSnapshot(reader: Reader) {
  const board = createBoard(readNumber(reader), readNumber(reader));
  readCells(reader, board.width, readNumber(reader), (x, y, state) => setCell(board, x, y, state));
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

function readCells(
  reader: Reader,
  width: number,
  count: number,
  take: (...cell: LiveCell) => void,
) {
  let index = -1;
  for (let read = 0; read < count && reader.at < reader.bytes.length; read++) {
    const value = readNumber(reader);
    const state = value % STATES;
    index += (value - state) / STATES + 1;
    take(index % width, Math.floor(index / width), state);
  }
}

/** An unsigned LEB128 varint. It multiplies, because a shift would overflow at 32 bits. */
function readNumber(reader: Reader) {
  let value = 0;
  for (let weight = 1; ; weight *= 128) {
    const byte = reader.bytes[reader.at++];
    value += (byte & 127) * weight;
    if (!(byte & 128)) return value;
  }
}

/** Of the cells and the ground, as docs/protocol.md defines it. */
export function checksum({ stride, height, cells, ground }: Board) {
  let total = 0;
  for (const [index, plane] of [...cells, ...ground].entries()) {
    total += sumPlane(plane, index, stride, height);
  }
  return total >>> 0;
}

function sumPlane(plane: Int32Array, index: number, stride: number, height: number) {
  const nextColumn = Math.imul(GOLDEN, 1024);
  let total = 0;
  for (let y = 0, word = 0; y < height; y++) {
    let salt = Math.imul(GOLDEN, index * 32 * 1024 + y);
    for (let k = 0; k < stride; k++, word++, salt = (salt + nextColumn) | 0) {
      const bits = plane[word];
      const term = fold(Math.imul(GOLDEN, fold(Math.imul(GOLDEN, fold((bits + salt) | 0)))));
      // An empty word adds nothing. A branch for that would often be guessed wrong.
      total = (total + (term & ((bits | (0 - bits)) >> 31))) | 0;
    }
  }
  return total;
}

function fold(value: number) {
  return value ^ (value >>> 16);
}

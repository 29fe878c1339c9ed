import { t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import { drawing, LOOKING, type Stroke, stamping, type Tool } from "../board/tools.ts";
import { crop } from "../life/board.ts";
import type { Cell } from "../life/shapes.ts";
import { loadBoard } from "../net/api.ts";
import { arrival } from "../patterns/arrival.tsx";
import type { Terms } from "../patterns/terms.ts";
import { Room } from "../room/room.ts";
import { Toolbox } from "../room/toolbox.ts";
import { speciesName } from "../words/game.ts";
import { Edits } from "./edits.ts";
import { History, transaction } from "./history.ts";
import { Selection } from "./selection.ts";
import { Undo } from "./undo.ts";

/** A room with no clock and no score, and what the visitor's hand does to its board. */
export class Sandbox extends Room {
  readonly tools = new Toolbox(this);
  readonly history = new History(this.feed.mirror);
  readonly edits = new Edits(this);
  readonly undo = new Undo(this);
  /** The species that the host has chosen to draw as, or 0. */
  readonly brush = signal(0);
  readonly selection = new Selection(this);
  /** "What next?" starts off, so that a class can guess first. */
  readonly isExplaining = signal(false);
  /** What a screen reader is told of the cell that is aimed at. */
  aimSpeech = "";
  readonly population = computed(() => this.counts.cells.reduce((sum, count) => sum + count));

  /** What the visitor draws as, or 0. A host needs no seat to draw. */
  get species() {
    return this.hostKey ? this.brush.value || this.seat.species || 1 : this.seat.species;
  }

  get canEdit() {
    return this.isConnected && this.species > 0;
  }

  get isSelecting() {
    return this.tools.tool.value === "select";
  }

  get isPredicting() {
    return this.isExplaining.value && !this.isRunning;
  }

  /** The selection as a board of its own, or else the whole board. */
  get part() {
    const [{ board }, area] = [this.scene, this.selection.area.value];
    return area ? crop(board, area) : board;
  }

  get terms(): Terms {
    const { id, hostKey, settings, species, tools } = this;
    const load = hostKey
      ? (file: Blob) => loadBoard(id, hostKey, file).finally(() => tools.pick("draw"))
      : undefined;
    const { rule, rulestring } = settings;
    return { board: settings, rule, rulestring, species, hold: tools.hold, load };
  }

  get tool(): Tool {
    const { view } = this;
    if (this.isSelecting) return this.selection.tool;
    if (!this.canEdit) return LOOKING;
    if (this.tools.held.value) return stamping(view, this.stampAt);
    const pen = drawing(view, (first) => this.stroke(first));
    if (!this.isPredicting) return pen;
    // A finger cannot point at a cell without pressing it, so there it only asks.
    const ask = (at: Cell) => {
      view.park(at);
      return { move: (to: Cell) => view.park(to) };
    };
    const isFinger = (hand: string) => hand === "tap" || hand === "finger";
    return { ...pen, press: (at, hand) => (isFinger(hand) ? ask(at) : pen.press?.(at, hand)) };
  }

  mayErase(occupant: number) {
    return occupant > 0 && (this.hostKey !== null || occupant === this.seat.species);
  }

  stampAt = (at: Cell) => {
    if (this.canEdit) this.tools.stampAt(at, (cells) => this.edits.place(cells));
  };

  placeSketch = () => this.tools.placeSketch((cells) => this.edits.place(cells));

  /** The first cell decides the whole stroke: starting on a cell that may be removed, it erases. */
  stroke(first: Cell): Stroke {
    const { tools, edits, species } = this;
    const isEraser = tools.tool.value === "erase";
    arrival.value = null;
    if (tools.isSketched(first) || (this.isRunning && !isEraser)) return tools.sketching(first);
    const occupant = edits.expectedAt(first);
    if (occupant && !this.mayErase(occupant)) {
      const owner = speciesName(occupant);
      this.refuse({ message: t`That cell is ${owner}'s. You can only change your own.` });
    }
    const edit = {
      species,
      erase: isEraser || this.mayErase(occupant),
      transaction: transaction(),
    };
    const wanted = (cell: Cell) => edit.erase || !edits.expectedAt(cell);
    return { paint: (cells) => edits.queue({ ...edit, cells: cells.filter(wanted) }) };
  }
}

// The selected area, and all that can be done to the cells in it. Each deed is one step of Undo.

import { t } from "@lingui/core/macro";
import { batch, signal } from "@preact/signals";
import { middleCell } from "../board/camera.ts";
import { boxing, type Gesture, type Tool } from "../board/tools.ts";
import { cellAt, isRock, type LiveCell, liveCells } from "../life/board.ts";
import { type Area, type Cell, wrapCell } from "../life/shapes.ts";
import { fits, sizeText } from "../patterns/terms.ts";
import { areaOf, type Clip, changesTo, clipOf, fitted, holds, laid, mapped } from "./clip.ts";
import { transaction } from "./history.ts";
import type { Sandbox } from "./sandbox.ts";

const DENSITY = 0.35;

/** Cells that hover over the board, which stays as it is until they are placed. */
interface Floating {
  clip: Clip;
  /** What a move will take away. */
  lifted: LiveCell[];
  from: Area | null;
}

export class Selection {
  readonly area = signal<Area | null>(null);
  readonly floating = signal<Floating | null>(null);
  /** What was last cut or copied here, and the RLE that the system's clipboard was given for it. */
  readonly copied = signal<{ clip: Clip; rle: string } | null>(null);

  constructor(readonly room: Sandbox) {
    room.tools.tool.subscribe(() => this.select(null));
    let generation = 0;
    room.feed.scene.subscribe((scene) => {
      if (scene?.generation !== generation) this.cancel();
      generation = scene?.generation ?? 0;
    });
  }

  /** A running board would have moved on before the change reached it. */
  get canChange() {
    return this.room.canEdit && !this.room.isRunning;
  }

  get tool(): Tool {
    const { view, settings } = this.room;
    const box = boxing(view, { area: this.area.value, change: (area) => this.select(area) });
    return {
      ...box,
      cursor: this.floating.value ? "move" : box.cursor,
      press: (at, hand) => {
        const area = this.area.value;
        if (!this.floating.value) {
          const isDrag = (hand === "mouse" || hand === "finger") && this.canChange;
          const isPart = area && !fits(settings, area) && holds(area, at, settings);
          return isDrag && isPart && this.#own().cells.length
            ? this.#drag(at, true)
            : box.press?.(at, hand);
        }
        if (hand === "keys") return void this.place();
        if (area && !holds(area, at, settings)) this.#hover(centred(area, at));
        return this.#drag(at, false);
      },
      arrow: ([across, down], shift) => {
        const [clip, stride] = [this.floating.value?.clip, shift ? 8 : 1];
        if (clip) this.#hover({ x: clip.x + across * stride, y: clip.y + down * stride });
        return Boolean(clip);
      },
    };
  }

  select(area: Area | null, floating: Floating | null = null) {
    const [x, y] = area ? wrapCell([area.x, area.y], this.room.settings) : [0, 0];
    batch(() => {
      this.area.value = area && { ...areaOf(area), x, y };
      this.floating.value = floating;
    });
  }

  /** Every cell in it, whoever's. */
  get clip() {
    return clipOf(this.room.scene.board, this.area.value as Area);
  }

  lift() {
    const clip = this.#own();
    this.select(clip, { clip, lifted: laid(clip, this.room.settings), from: this.area.value });
  }

  /** The host's keep their species, and anyone else's become their own. */
  float(copied: Clip, corner = centred(copied, this.#pointer())) {
    const { hostKey, species } = this.room;
    const clip = { ...mapped(copied, (x, y, own) => [x, y, hostKey ? own : species]), ...corner };
    this.select(clip, { clip, lifted: [], from: this.area.value });
  }

  cancel() {
    const floating = this.floating.peek();
    if (floating) this.select(floating.from);
  }

  place() {
    return this.room.edits.inTurn(() => {
      const floating = this.floating.value;
      return floating && this.#change(floating.lifted, floating.clip, floating.from);
    });
  }

  /** Replaces what is the visitor's to change in it, or else what floats. */
  replace(make: (clip: Clip) => Clip) {
    return this.room.edits.inTurn(async () => {
      const [area, floating, { settings }] = [this.area.value, this.floating.value, this.room];
      if (!area) return;
      const old = floating?.clip ?? this.#own();
      const clip = make(old);
      const [own, whole] = [clip, settings].map(sizeText);
      if (!fits(clip, settings))
        throw new Error(t`Turned, it would be ${own}, and this board is ${whole}.`);
      if (floating) this.select(clip, { ...floating, clip });
      else await this.#change(laid(old, settings), clip, area);
    });
  }

  clearOutside() {
    return this.room.edits.inTurn(() => {
      const [area, { board }] = [this.area.value, this.room.scene];
      const isGone = ([x, y, species]: LiveCell) =>
        this.room.mayErase(species) && !holds(area as Area, [x, y], board);
      return area && this.#change(liveCells(board).filter(isGone), { ...area, cells: [] }, area);
    });
  }

  /** Round rock, and other people's cells. */
  filled = (clip: Clip): Clip => {
    const { room } = this;
    const all = Array.from(
      { length: clip.width * clip.height },
      (_, n): LiveCell => [n % clip.width, Math.floor(n / clip.width), room.species],
    );
    const isFree = ([x, y]: LiveCell) =>
      !this.#isBlocked(wrapCell([clip.x + x, clip.y + y], room.settings));
    return { ...clip, cells: all.filter((cell) => Math.random() < DENSITY && isFree(cell)) };
  };

  shrink() {
    return this.room.edits.inTurn(() => this.area.value && this.select(fitted(this.clip)));
  }

  #own(): Clip {
    const { clip } = this;
    return { ...clip, cells: clip.cells.filter(([, , species]) => this.room.mayErase(species)) };
  }

  #isBlocked(cell: Cell) {
    const { board } = this.room.scene;
    const occupant = cellAt(board, ...cell);
    return isRock(board, cell) || (occupant > 0 && !this.room.mayErase(occupant));
  }

  async #change(gone: LiveCell[], clip: Clip, before: Area | null) {
    const { room } = this;
    const come = laid(clip, room.settings);
    if (come.some(([x, y]) => this.#isBlocked([x, y]))) {
      return room.refuse({
        message: t`Some cells would land on rock, or on cells that are not yours.`,
      });
    }
    const changes = changesTo(room.scene.board, gone, come);
    const shown = this.area.value;
    const isDone = await room.edits.change(changes, { ...transaction(), selection: before });
    if (isDone && this.area.value === shown) this.select(clip);
  }

  #hover(corner: { x: number; y: number }) {
    const floating = this.floating.value;
    const clip = floating && { ...floating.clip, ...corner };
    if (floating && clip) this.select(clip, { ...floating, clip });
  }

  /** A drag that `lifts` its cells also puts them down. Without a move, it selects one cell. */
  #drag(from: Cell, lifts: boolean): Gesture {
    const { x, y } = this.area.value as Area;
    const one = { x: from[0], y: from[1], width: 1, height: 1 };
    return {
      move: (to) => {
        if (lifts && !this.floating.value) this.lift();
        this.#hover({ x: x + to[0] - from[0], y: y + to[1] - from[1] });
      },
      end: () => void (lifts && (this.floating.value ? this.place() : this.select(one))),
      cancel: () => (lifts ? this.cancel() : this.#hover({ x, y })),
    };
  }

  #pointer(): Cell {
    const { aim, camera } = this.room.view;
    return aim.value ?? (camera.value ? middleCell(camera.value) : [0, 0]);
  }
}

const centred = ({ width, height }: Area, [x, y]: Cell) => ({
  x: x - (width >> 1),
  y: y - (height >> 1),
});

// One drawing in the editor: its tools, its undo, and saving it.

import { t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import { type Gesture, drawing as pen, type Tool } from "../board/tools.ts";
import { View } from "../board/view.ts";
import { type Area, areaBetween, type Cell } from "../life/shapes.ts";
import { ignoring } from "../net/http.ts";
import { createMap, putMap } from "../net/maps.ts";
import { type Drawing, drawing, type Tile } from "../storage/maps.ts";
import { playerId } from "../storage/players.ts";
import { toast } from "../ui/toasts.tsx";
import { asNewOrKnownPlayer } from "../visitor/player.ts";
import {
  BLANK,
  covers,
  dab,
  HOME,
  hillSized,
  images,
  MOST_HILLS,
  type Symmetry,
  TORUS,
  withHills,
  withRock,
} from "./tile.ts";

const MOST_UNDONE = 200;
const USUAL_HILL = { side: 16, points: 2 };

export type ToolName = "rock" | "wall" | "hill" | "erase";
type Land = Pick<Tile, "rock" | "hills">;

export class Drafting {
  readonly view = new View();
  readonly toolName = signal<ToolName>("rock");
  readonly brush = signal(4);
  readonly symmetry = signal<Symmetry>("mirror");
  readonly past = signal<Land[]>([]);
  readonly future = signal<Land[]>([]);
  readonly entry;
  readonly tool = computed((): Tool => {
    const name = this.toolName.value;
    if (name === "rock" || name === "erase") return this.#pen(name === "rock");
    const press = (at: Cell) => (name === "wall" ? this.#wall(at) : this.#hill(at));
    return { cursor: "crosshair", press };
  });
  #saving: Promise<unknown> = Promise.resolve();

  constructor(readonly id: string) {
    this.entry = drawing(id);
  }

  /** A new one is not stored until it is changed. */
  get drawing(): Drawing {
    return this.entry.value ?? { id: this.id, tile: BLANK, player: playerId.value ?? null };
  }

  get tile() {
    return this.drawing.tile;
  }

  /** What a press at the aim would cover. */
  get reach(): Area[] {
    const [at, name] = [this.view.aim.value, this.toolName.value];
    const side = name === "rock" || name === "erase" ? this.brush.value : 2;
    return at ? images(dab(at, side), this.symmetry.value) : [];
  }

  set(changes: Partial<Tile>) {
    this.entry.value = { ...this.drawing, tile: { ...this.tile, ...changes } };
  }

  /** As one step that can be undone. */
  change(changes: Partial<Land>) {
    const before = this.tile;
    this.set(changes);
    this.#remember(before);
  }

  undo = () => this.#travel(this.past, this.future);
  redo = () => this.#travel(this.future, this.past);

  /** Gives the map's id. One save waits for another, so that a drawing is only ever one map. */
  save() {
    const saved = this.#saving.then(() =>
      asNewOrKnownPlayer(async (author) => {
        if (!this.tile.title.trim()) this.set({ title: t`Untitled map` });
        const { tile, saved } = this.drawing;
        // Its map may have been deleted since, or be the last player's at this computer.
        const put = saved && putMap(author, saved.map, tile).then(() => saved.map);
        const map =
          (await put?.catch(ignoring("no_such_map", "forbidden"))) ??
          (await createMap(author, tile)).id;
        this.entry.value = { ...this.drawing, saved: { map, tile }, player: author.id };
        return map;
      }),
    );
    this.#saving = saved.catch(() => {});
    return saved;
  }

  #remember(before: Tile) {
    if (JSON.stringify(landOf(before)) === JSON.stringify(landOf(this.tile))) return false;
    this.past.value = [...this.past.value, landOf(before)].slice(-MOST_UNDONE);
    this.future.value = [];
    return true;
  }

  #travel(from: typeof this.past, to: typeof this.past) {
    const land = from.value.at(-1);
    if (!land) return;
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, landOf(this.tile)]];
    this.set(land);
  }

  /** The end of a gesture that began on this tile. `why` says why it may have changed nothing. */
  #ending(before: Tile, why: string | false) {
    return {
      end: () => void (this.#remember(before) || (why && toast(why))),
      cancel: () => this.set(landOf(before)),
    };
  }

  #pen(isRock: boolean) {
    return pen(this.view, (first) => ({
      ...this.#ending(this.tile, isRock && covers(HOME, first) && t`The home stays clear of rock.`),
      paint: (cells) => {
        const dabs = cells.flatMap((at) => images(dab(at, this.brush.value), this.symmetry.value));
        this.set(withRock(this.tile, dabs, isRock));
      },
    }));
  }

  #wall(from: Cell): Gesture {
    const before = this.tile;
    const move = (to: Cell) =>
      this.set(landOf(withRock(before, images(boxOf(from, to), this.symmetry.value), true)));
    move(from);
    const why = covers(HOME, from) && t`The home stays clear of rock.`;
    return { ...this.#ending(before, why), move, latches: true };
  }

  /** A press makes a hill of the usual size, and a drag one of any. A drag from a hill moves it. */
  #hill(from: Cell): Gesture {
    const before = this.tile;
    const held = before.hills.find((hill) => covers(hill, from));
    const add = (area: Area) => {
      const hills = images(area, this.symmetry.value).map((each) => ({
        ...each,
        points: USUAL_HILL.points,
      }));
      this.set({ hills: withHills(before, hills).hills });
    };
    const move = (to: Cell) => {
      if (!held) return add(hillSized(boxOf(from, to)));
      const moved = { ...held, x: held.x + to[0] - from[0], y: held.y + to[1] - from[1] };
      const rest = { ...before, hills: before.hills.filter((hill) => hill !== held) };
      const { hills } = withHills(rest, [moved]);
      if (hills.length === before.hills.length) this.set({ hills });
    };
    if (!held) add(dab(from, USUAL_HILL.side));
    const isFull = before.hills.length >= MOST_HILLS;
    const why = isFull
      ? t`A tile has up to ${MOST_HILLS} hills. Remove one first.`
      : t`Hills cannot overlap.`;
    return { ...this.#ending(before, !held && why), move, latches: true };
  }
}

const landOf = ({ rock, hills }: Land): Land => ({ rock, hills });

/** Between two cells, on the same even cells as a brush. */
function boxOf(from: Cell, to: Cell) {
  const least = from.map((at, axis) => Math.min(at, to[axis]) & ~1) as Cell;
  const most = from.map((at, axis) => Math.max(at, to[axis]) | 1) as Cell;
  return areaBetween(least, most, TORUS);
}

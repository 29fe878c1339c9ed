// Which neighbours decided what became of one cell, under any rule.

import { cellAt, SPECIES } from "../life/board.ts";
import type { Cell } from "../life/shapes.ts";
import type { Run } from "./run.ts";
import { around } from "./task.ts";

/**
 * `unborn` and `unbitten` lacked exactly three neighbours, and `tied` had three of each of two
 * species. `occupied` was held by a species that the wanted one cannot take it from.
 */
export type Fate =
  | ("born" | "unborn" | "tied")
  | ("survived" | "lonely" | "crowded")
  | ("bitten" | "unbitten" | "occupied");

export interface Neighbours {
  cell: Cell;
  fate: Fate;
  was: number;
  became: number;
  /** The one whose neighbours counted, or 0 if every live one did. */
  species: number;
  /** Those neighbours. */
  cells: Cell[];
}

/** Of the step that follows this generation. `wanted` is the goal's species, or 0 for any. */
export function explainCell(run: Run, generation: number, cell: Cell, wanted: number): Neighbours {
  const { task } = run;
  const stateOf = (each: Cell) => cellAt(run.at(generation), ...each);
  const [became, was] = [cellAt(run.at(generation + 1), ...cell), stateOf(cell)];
  const live = around(task, cell).filter(stateOf);
  const of = (species: number) => live.filter((each) => stateOf(each) === species);

  function by(fate: Fate, species: number): Neighbours {
    const cells = species && task.rule !== "quadlife" ? of(species) : live;
    const isNamed = cells.length < live.length || fate === "bitten" || fate === "unbitten";
    return { cell, fate, was, became, species: isNamed ? species : 0, cells };
  }

  if (!was) {
    if (became) return by("born", became);
    const claimants = task.rule === "quadlife" ? [] : SPECIES.filter((n) => of(n).length === 3);
    if (claimants.length && (!wanted || claimants.includes(wanted))) {
      return { ...by("tied", 0), cells: claimants.flatMap(of) };
    }
    const commonest = SPECIES.reduce((most, n) => (of(n).length > of(most).length ? n : most));
    return by("unborn", wanted || commonest);
  }
  if (wanted && wanted !== was && wanted !== became) {
    const isPrey = task.rule === "predator" && was === (wanted % SPECIES.length) + 1;
    return isPrey ? by("unbitten", wanted) : { ...by("occupied", 0), cells: [] };
  }
  if (became) return became === was ? by("survived", was) : by("bitten", became);
  return by(by("lonely", was).cells.length < 2 ? "lonely" : "crowded", was);
}

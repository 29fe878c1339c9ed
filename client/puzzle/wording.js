// Goals, misses and stars, in words.

/** @import { Goal } from "../net/messages.js" */
/** @import { Miss } from "./misses.js" */
/** @import { Verdict } from "./check.js" */
/** @import { Task } from "./task.js" */
import { SPECIES } from "../life/species.js";
import { counted } from "../page/words.js";
import { DAILY_STARS, MAX_PERIOD, unplayedGround } from "./check.js";

/**
 * The letter that a goal's region has on the board, if there is more than one region.
 * @param {Task} task
 * @param {Goal} goal
 */
export function letterOf(task, goal) {
  const regions = [...new Set(task.goals.filter((each) => each.region).map(regionKey))];
  return regions.length > 1 ? "ABCDEFGH".charAt(regions.indexOf(regionKey(goal))) : "";
}

/** @param {Goal} goal */
export function regionKey({ region }) {
  return region ? [region.x, region.y, region.width, region.height].join() : "";
}

/**
 * @param {Task} task
 * @param {Goal} goal
 */
export function goalText(task, goal) {
  const letter = letterOf(task, goal);
  const single = isOneCell(goal);
  const noun = single ? "cell" : "box";
  const box = letter ? `${noun} ${letter}` : `the marked ${noun}`;
  const inside = goal.region ? ` in ${box}` : "";
  const name = goal.species ? SPECIES[goal.species].name : "";
  const cell = `${name || "live"} cell`;
  const end = `after ${counted(task.generations, "generation")}`;
  switch (goal.kind) {
    case "reach":
      return `Reach ${box} with any ${cell} within ${counted(task.generations, "generation")}.`;
    case "clear":
      return `Keep every ${cell} out of ${box} for ${counted(task.generations, "generation")}.`;
    case "alive":
      if (single && goal.at_least) return `Have ${box} alive${name && `, and ${name},`} ${end}.`;
      return `Have ${amount(goal, cell)}${inside} ${end}.`;
    case "ground":
      if (task.engine != null) {
        const idle = counted(unplayedGround(task), "cell");
        return `You are ${name}, and hold ${idle} ${end} if you place nothing. Each extra cell scores.`;
      }
      return `Have ${amount(goal, "cell")} of ${name ? `${name} ` : ""}ground${inside} ${end}.`;
    case "distance":
      return `Have the farthest ${cell}${inside} ${amount(goal, "cell")} from the start ${end}.`;
    case "period": {
      const rhythm =
        goal.at_most === 1 ? "stay still" : `repeat every ${periods(goal)} generations`;
      return `Make the ${cell}s${inside} ${rhythm} from generation ${task.generations} on.`;
    }
  }
}

/**
 * A goal's figure, as it stands.
 * @param {Task} task
 * @param {Goal} goal
 * @param {number | null} value
 * @param {boolean} ended
 */
export function figureText(task, goal, value, ended) {
  if (value === null) return "";
  switch (goal.kind) {
    case "reach":
      return value ? `Reached at ${value}` : ended ? "Not reached" : "Not yet";
    case "clear":
      return value ? `Entered at ${value}` : "Clear";
    case "alive":
      return `${value.toLocaleString("en")} alive`;
    case "ground":
      if (task.engine != null && ended) {
        const won = value - unplayedGround(task);
        return `${Math.abs(won).toLocaleString("en")} ${won < 0 ? "lost" : "won"}`;
      }
      return `${value.toLocaleString("en")} held`;
    case "distance":
      return `${value} away`;
    case "period":
      return value === 1 ? "Still" : value ? `Every ${value}` : "No repeat";
  }
}

/**
 * @param {Task} task
 * @param {Goal} goal
 * @param {number} value
 * @param {Miss} miss
 */
export function missText(task, goal, value, miss) {
  const { cause, generation, gap = 0 } = miss;
  const cell = `${goal.species ? `${SPECIES[goal.species].name} ` : ""}cell`;
  if (cause === "entered") {
    return `At generation ${generation}, ${counted(miss.cells.length, cell)} got in.`;
  }
  if (cause === "died") return `Every ${cell} was dead by generation ${generation}.`;
  if (cause === "nearest") {
    return `The nearest was ${counted(gap, "cell")} away, at generation ${generation}.`;
  }
  if (cause === "changing") return "It is not still: the ringed cells change next.";
  if (cause === "neighbours") return neighboursText(goal, miss);
  if (goal.kind === "reach") return `There was no ${cell} to send.`;
  if (task.engine != null) {
    return `You end with ${counted(value, "cell")}, and placing nothing ends with ${counted(unplayedGround(task), "cell")}.`;
  }
  if (goal.kind === "period") {
    if (!value) return `Nothing repeats within the next ${MAX_PERIOD} generations.`;
    return value === 1 ? "It stays still." : `It repeats every ${value} generations.`;
  }
  const short = (goal.at_least ?? 0) - value;
  const off = short > 0 ? `${short} too few` : `${value - (goal.at_most ?? 0)} too many`;
  const figure = {
    alive: counted(value, goal.species ? cell : "live cell"),
    ground: `${counted(value, "cell")} of ground`,
  }[String(goal.kind)];
  const there = goal.region ? " there" : "";
  const found = figure ? `has ${figure}${there}` : `is ${counted(value, "cell")} from the start`;
  return `Generation ${generation} ${found}, which is ${off}.`;
}

/**
 * @param {Goal} goal
 * @param {Miss} miss
 */
function neighboursText(goal, { generation, cells, alive }) {
  const count = cells.length;
  const fate = alive
    ? `so it ${count < 2 ? "died of loneliness" : count > 3 ? "died of crowding" : "survived"}`
    : count === 3
      ? "so it was born"
      : "and a birth needs exactly 3";
  const subject = isOneCell(goal) ? "the marked cell" : "a marked cell";
  return `At generation ${generation}, ${subject} had ${counted(count, "live neighbour")}, ${fate}.`;
}

/** @param {Goal} goal */
function isOneCell({ region }) {
  return region?.width === 1 && region.height === 1;
}

/**
 * What would earn another star, or nothing if there is no other.
 * @param {Task} task
 * @param {Verdict} verdict Of an answer that solves it.
 */
export function betterText(task, { stars }) {
  if (stars === 3) return "";
  const next = stars === 2 ? "three" : "two";
  if (task.engine != null) {
    return `Win ${counted(Math.ceil(DAILY_STARS[2 - stars] * task.engine), "cell")} for ${next} stars.`;
  }
  if (!task.stars) return "";
  const most = task.stars[2 - stars];
  const limit = most > 1 ? `${most} cells or fewer` : "1 cell";
  return `Use ${limit} for ${most === task.stars[0] ? "three" : next} stars.`;
}

/**
 * @param {Goal} goal
 * @param {string} noun
 */
function amount({ at_least: least, at_most: most }, noun) {
  if (most === null) return `at least ${counted(least ?? 0, noun)}`;
  if (most === 0) return `no ${noun}s`;
  if (!least) return `at most ${counted(most, noun)}`;
  return `${least === most ? "exactly" : `${least} to`} ${counted(most, noun)}`;
}

/** @param {Goal} goal */
function periods({ at_least: least, at_most: most }) {
  if (most === null) return `${least || 1} or more`;
  return least === most ? `${most}` : `${least || 1} to ${most}`;
}

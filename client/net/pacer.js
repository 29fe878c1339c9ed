// A crowd gets its frames in batches. This spreads each batch out again, and keeps every other
// message in its place between the frames.

/** A frame that follows another within this share of a tick came in a batch with it. */
const TOGETHER = 0.25;
/** A batch plays a little faster than the room, so that a delay always drains away. */
const HASTE = 0.92;
/** A longer backlog plays faster still, to be over by then. */
const LONGEST_WAIT_MS = 400;

/**
 * @typedef {object} Parcel
 * @property {"frame" | "reply" | "news"} kind
 * @property {() => void} deliver
 */

/**
 * @typedef {object} Pacer
 * @property {() => number} pace Milliseconds between frames, or 0 to hold nothing back.
 * @property {(Parcel & {batched: boolean})[]} queue
 * @property {number} arrived When the newest frame came.
 * @property {number} played When the last frame was delivered.
 * @property {number | undefined} timer
 */

/**
 * @param {Pacer["pace"]} pace
 * @returns {Pacer}
 */
export function createPacer(pace) {
  const never = Number.NEGATIVE_INFINITY;
  return { pace, queue: [], arrived: never, played: never, timer: undefined };
}

/**
 * @param {Pacer} pacer
 * @param {Parcel} parcel
 */
export function enqueue(pacer, parcel) {
  let batched = false;
  if (parcel.kind === "frame") {
    const now = performance.now();
    batched = pacer.queue.length > 0 || now - pacer.arrived < TOGETHER * pacer.pace();
    pacer.arrived = now;
  }
  pacer.queue.push({ ...parcel, batched });
  release(pacer);
}

/**
 * Delivers everything now.
 * @param {Pacer} pacer
 */
export function flush(pacer) {
  clearTimeout(pacer.timer);
  for (const { deliver } of pacer.queue.splice(0)) deliver();
}

/** @param {Pacer} pacer */
function release(pacer) {
  const { queue } = pacer;
  clearTimeout(pacer.timer);
  while (queue.length) {
    const { kind, batched, deliver } = queue[0];
    const wait = batched ? nextTurn(pacer) - performance.now() : 0;
    if (wait >= 1) {
      pacer.timer = setTimeout(() => release(pacer), wait);
      return;
    }
    queue.shift();
    if (kind === "frame") pacer.played = performance.now();
    deliver();
    // Whoever awaits a reply must get to see the board before the next frame changes it.
    if (kind === "reply" && queue.length) {
      pacer.timer = setTimeout(() => release(pacer), 0);
      return;
    }
  }
}

/** @param {Pacer} pacer */
function nextTurn({ pace, queue, arrived, played }) {
  const frames = queue.filter(({ kind }) => kind === "frame").length;
  return played + Math.min(HASTE * pace(), (arrived + LONGEST_WAIT_MS - played) / frames);
}

/** A frame that follows another within this share of a tick came in a batch with it. */
const TOGETHER = 0.25;
/** A batch plays a little faster than the room, so that a delay always drains away. */
const HASTE = 0.92;
/** The server's longest batch is under this much play. */
const LONGEST_BATCH_MS = 900;
/** A longer backlog is a stall's. It plays faster still, to be over by then. */
const LONGEST_WAIT_MS = 400;

type Kind = "frame" | "reply" | "message";

/**
 * A crowd gets its frames in batches. This spreads each batch out again, and keeps every other
 * message in its place between the frames.
 */
export class JitterBuffer {
  #queue: { kind: Kind; deliver(): void; batched: boolean }[] = [];
  #arrived = -Infinity;
  #played = -Infinity;
  #isStalled = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** `pace` gives the milliseconds between frames, or 0 to hold nothing back. */
  constructor(readonly pace: () => number) {}

  add(kind: Kind, deliver: () => void) {
    let batched = false;
    if (kind === "frame") {
      const now = performance.now();
      batched = this.#queue.length > 0 || now - this.#arrived < TOGETHER * this.pace();
      this.#arrived = now;
      this.#isStalled &&= batched;
    }
    this.#queue.push({ kind, deliver, batched });
    this.#release();
  }

  /** Delivers everything now. */
  flush() {
    clearTimeout(this.#timer);
    for (const { deliver } of this.#queue.splice(0)) deliver();
  }

  #release() {
    const queue = this.#queue;
    clearTimeout(this.#timer);
    while (queue.length) {
      const { kind, batched, deliver } = queue[0];
      const wait = batched ? this.#nextTurn() - performance.now() : 0;
      if (wait >= 1) return this.#resumeIn(wait);
      queue.shift();
      if (kind === "frame") this.#played = performance.now();
      deliver();
      // Whoever awaits a reply must get to see the board before the next frame changes it.
      if (kind === "reply" && queue.length) return this.#resumeIn(0);
    }
  }

  #resumeIn(ms: number) {
    this.#timer = setTimeout(() => this.#release(), ms);
  }

  #nextTurn() {
    const frames = this.#queue.filter(({ kind }) => kind === "frame").length;
    this.#isStalled ||= frames * this.pace() > LONGEST_BATCH_MS;
    const hurried = (this.#arrived + LONGEST_WAIT_MS - this.#played) / frames;
    return this.#played + Math.min(HASTE * this.pace(), this.#isStalled ? hurried : Infinity);
  }
}

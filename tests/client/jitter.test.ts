import assert from "node:assert/strict";
import { test, vi } from "vitest";
import { JitterBuffer } from "../../client/net/jitter.ts";

/** Delivers `[time, kind]` arrivals to a buffer, and returns when each came out, in order. */
function play(tickMs, arrivals) {
  let now = 0;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const buffer = new JitterBuffer(() => tickMs);
  const times = [];
  while (now < 3000) {
    for (const [index, [time, kind = "frame"]] of arrivals.entries()) {
      if (time !== now) continue;
      buffer.add(kind, () => assert.equal(times.push(now) - 1, index));
    }
    now++;
    vi.advanceTimersByTime(1);
  }
  assert.equal(times.length, arrivals.length);
  return times;
}

const frames = (...times) => times.map((time) => [time]);

test("frames that come one at a time are not delayed, even unevenly", () => {
  const times = [0, 100, 250, 300, 400];
  assert.deepEqual(play(100, frames(...times)), times);
});

test("batches are spread over the time between them", () => {
  const times = play(100, frames(0, 0, 1, 300, 300, 301));
  assert.deepEqual(times, [0, 92, 184, 300, 392, 484]);
});

test("so is a huge crowd's, of three quarters of a second", () => {
  const times = play(100, frames(...Array(8).fill(0)));
  assert.deepEqual(times, [0, 92, 184, 276, 368, 460, 552, 644]);
});

test("other messages keep their place between frames", () => {
  const arrivals = [[0], [0, "message"], [0], [0, "reply"], [0, "message"]];
  assert.deepEqual(play(100, arrivals).slice(0, 4), [0, 0, 92, 92]);
});

test("the delay from one hiccup drains away", () => {
  const steady = Array.from({ length: 20 }, (_, tick) => 100 * tick);
  assert.equal(play(100, frames(0, ...steady)).at(-1), 1900);
});

test("a long backlog is hurried", () => {
  assert.ok(play(100, frames(...Array(40).fill(0))).at(-1) <= 401);
});

test("with no pace, as in a hidden tab, nothing waits", () => {
  assert.deepEqual(play(0, frames(5, 5, 5)), [5, 5, 5]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { createJitterBuffer, enqueue } from "../../client/net/jitter.js";

/** Delivers `[time, kind]` arrivals to a buffer, and returns when each came out, in order. */
function play(context, tickMs, arrivals) {
  let now = 0;
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(performance, "now", () => now);
  const buffer = createJitterBuffer(() => tickMs);
  const times = [];
  while (now < 3000) {
    for (const [index, [time, kind = "frame"]] of arrivals.entries()) {
      if (time !== now) continue;
      enqueue(buffer, { kind, deliver: () => assert.equal(times.push(now) - 1, index) });
    }
    now++;
    context.mock.timers.tick(1);
  }
  assert.equal(times.length, arrivals.length);
  return times;
}

const frames = (...times) => times.map((time) => [time]);

test("frames that come one at a time are not delayed, even unevenly", (context) => {
  const times = [0, 100, 250, 300, 400];
  assert.deepEqual(play(context, 100, frames(...times)), times);
});

test("batches are spread over the time between them", (context) => {
  const times = play(context, 100, frames(0, 0, 1, 300, 300, 301));
  assert.deepEqual(times, [0, 92, 184, 300, 392, 484]);
});

test("other messages keep their place between frames", (context) => {
  const arrivals = [[0], [0, "message"], [0], [0, "reply"], [0, "message"]];
  assert.deepEqual(play(context, 100, arrivals).slice(0, 4), [0, 0, 92, 92]);
});

test("the delay from one hiccup drains away", (context) => {
  const steady = Array.from({ length: 20 }, (_, tick) => 100 * tick);
  assert.equal(play(context, 100, frames(0, ...steady)).at(-1), 1900);
});

test("a long backlog is hurried", (context) => {
  assert.ok(play(context, 100, frames(...Array(40).fill(0))).at(-1) <= 401);
});

test("with no pace, as in a hidden tab, nothing waits", (context) => {
  assert.deepEqual(play(context, 0, frames(5, 5, 5)), [5, 5, 5]);
});

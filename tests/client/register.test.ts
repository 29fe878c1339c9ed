import { expect, test } from "vitest";
import { registerReader } from "../../client/class/register.ts";

const pupil = (id, name, number) => ({ id, name, number, work: {} });
const ALL = [pupil("c", "Sam", 3), pupil("b", "Ada", 2), pupil("a", "sam", 1)];
const STUCK = { pupil: "b", stuck: true, seen_at: 1000 };

function reading(...answers) {
  const asked = [];
  const read = registerReader(async (since) => {
    asked.push(since);
    return { pupils: [], boards: [], count: 3, since: asked.length, now: 1000, ...answers.shift() };
  });
  return { read, asked };
}

test("namesakes are numbered as they joined, and a row changes only with its news", async () => {
  const { read, asked } = reading({ pupils: ALL }, { boards: [STUCK] }, { now: 1200 });
  const [first, same] = await Promise.all([read(), read()]);
  expect(first.map(({ label }) => label)).toEqual(["Ada", "sam (1)", "Sam (2)"]);
  const second = await read();
  expect([same === first, second[1] === first[1], second[0].isStuck]).toEqual([true, true, true]);
  expect((await read())[0]).toMatchObject({ isHere: false, isStuck: false });
  expect(asked).toEqual([0, 1, 2]);
});

test("a pupil who has gone is noticed by the count", async () => {
  const { read, asked } = reading(
    { pupils: ALL },
    { count: 2 },
    { pupils: ALL.slice(0, 2), count: 2 },
  );
  await read();
  expect((await read()).map(({ label }) => label)).toEqual(["Ada", "Sam"]);
  expect(asked).toEqual([0, 1, 0]);
});

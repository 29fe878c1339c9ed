// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { nextMission } from "../../client/campaign/progress.ts";
import type { MissionOutline } from "../../client/net/messages.d.ts";

const path = ["a", "b", "c"].map((id) => ({ id }) as MissionOutline);

test.each([
  [{}, "a"],
  [{ b: 1 }, "c"],
  [{ a: 3, c: 1 }, "b"],
  [{ a: 3, b: 2, c: 1 }, "b"],
  [{ a: 3, b: 3, c: 3 }, undefined],
])("with the medals %o, the next mission is %s", (medals, next) => {
  expect(nextMission(path, medals)?.id).toBe(next);
});

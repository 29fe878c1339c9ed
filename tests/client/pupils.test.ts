// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";

const MINUTE = 60_000;
const TRY = { puzzle: "first", answer: [], solved: true };
const DOT = [{ cells: [[1, 1]] }];
const [ADA, BO] = ["ada", "bo"].map((name) => ({
  ...{ class_id: "7b", pupil: name, name },
  ...{ key: `${name} reads`, drop_key: `${name} drops` },
}));

let server = {};
let listening = new AbortController();

/** The tab's next page, which was reached in this way. The last one hears nothing more. */
async function openPage(type = "navigate", classId = "7b") {
  listening.abort();
  listening = new AbortController();
  const now = Date.now();
  vi.clearAllTimers();
  vi.setSystemTime(now);
  vi.resetModules();
  document.documentElement.hidden = false;
  vi.spyOn(performance, "now").mockReturnValue(0);
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([{ type }]);
  const page = {
    ...(await import("../../client/storage/forget.ts")),
    ...(await import("../../client/storage/pupils.ts")),
    ...(await import("../../client/storage/tries.ts")),
    ...(await import("../../client/visitor/boards.ts")),
    ...(await import("../../client/visitor/outbox.ts")),
    ...(await import("../../client/pupil/sitting.ts")),
  };
  page.holdSitting(classId);
  page.startOutbox();
  return page;
}

const happen = (...types) => types.map((type) => dispatchEvent(new Event(type)));
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
const stored = () => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);

beforeEach(() => {
  for (const keeper of [localStorage, sessionStorage]) keeper.clear();
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout", "setInterval"] });
  server = { got: [], isDown: false, unknown: "" };
  const listen = window.addEventListener.bind(window);
  vi.stubGlobal("addEventListener", (type, listener) => listen(type, listener, listening));
  vi.stubGlobal("fetch", async (path, { headers, body }) => {
    if (server.isDown) throw new TypeError("Failed to fetch");
    const key = headers.Authorization.replace("Bearer ", "");
    if (key.split(" ")[0] === server.unknown)
      return Response.json({ code: "no_such_pupil" }, { status: 404 });
    server.got.push([key, path.split("/").at(-1), JSON.parse(body).age]);
    return Response.json({ counted: true });
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["a link", ["click", "pagehide"], 0, "navigate", "7b", ADA],
  ["a refresh", ["pagehide"], 0, "reload", "7b", ADA],
  ["a typed address", ["pagehide"], 0, "navigate", "7b", null],
  ["a link to another class", ["click", "pagehide"], 0, "navigate", "8c", null],
  ["a tab that is restored", ["click", "pagehide"], 3000, "reload", "7b", null],
  ["a browser that was killed", ["click"], 0, "reload", "7b", null],
])("the pupil after %s", async (_, events, gapMs, type, classId, pupil) => {
  (await openPage()).sit(ADA);
  happen(...events);
  await wait(gapMs);
  expect((await openPage(type, classId)).sitting.value).toEqual(pupil);
  expect(stored()).not.toContain(ADA.key);
});

test("a page that Back brings out of the cache starts afresh, without its pupil", async () => {
  const reload = vi.spyOn(location, "reload").mockImplementation(() => happen("pagehide"));
  (await openPage()).sit(ADA);
  happen("pagehide");
  await wait(3000);
  dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  expect([reload.mock.calls.length, document.documentElement.hidden]).toEqual([1, true]);
  expect((await openPage("reload")).sitting.value).toBe(null);
});

test("a page that is not used asks who is there, and then ends the sitting", async () => {
  const page = await openPage();
  page.sit(ADA);
  await wait(2 * MINUTE);
  happen("pointermove");
  await wait(2 * MINUTE);
  expect(page.isAway.value).toBe(false);
  await wait(2 * MINUTE);
  happen("pointermove", "click");
  expect([page.isAway.value, page.sitting.value]).toEqual([true, ADA]);
  await wait(7 * MINUTE);
  expect(page.sitting.value).toBe(null);
});

test("the first press on a computer that has slept finds the pupil gone", async () => {
  const page = await openPage();
  page.sit(ADA);
  vi.setSystemTime(Date.now() + 60 * MINUTE);
  happen("pointerdown");
  expect(page.sitting.value).toBe(null);
});

test("a pupil who sits down in another tab ends this one's sitting", async () => {
  const page = await openPage();
  page.sit(ADA);
  page.noteActivity(BO);
  expect(page.sitting.value).toBe(null);
});

test("unsent work reaches its own pupil after they have left, and is nobody else's", async () => {
  const page = await openPage();
  page.sit(ADA);
  server.isDown = true;
  page.addTry(TRY);
  page.keepBoard(ADA, "first", DOT);
  await wait(MINUTE);
  page.leave();
  page.eraseVisitor();
  page.sit(BO);
  expect([page.ownWork(page.tries.value), page.holdUp.value]).toEqual([[], ""]);
  await expect(page.loadBoard(BO, "first")).rejects.toThrow("cannot be reached");
  expect(stored()).not.toContain(ADA.key);

  server.isDown = false;
  const next = await openPage();
  await vi.waitUntil(() => !next.tries.value.length && !next.unsentBoards.value.length);
  expect(server.got.sort()).toEqual([
    [ADA.drop_key, "attempts", undefined],
    [ADA.drop_key, "board", expect.closeTo(50, -1)],
  ]);
  expect([next.lastReply.value, localStorage.getItem("multilife:player")]).toEqual([null, null]);
});

test("work waits for a pupil whom the server does not know, and holds nobody up", async () => {
  const page = await openPage();
  server.unknown = "ada";
  page.sit(ADA);
  page.addTry(TRY);
  await vi.waitUntil(() => !page.sitting.value);
  page.sit(BO);
  page.addTry(TRY);
  await vi.waitUntil(() => page.lastReply.value);
  expect([server.got[0][0], page.tries.value.length]).toEqual([BO.key, 1]);
  vi.setSystemTime(Date.now() + 31 * 24 * 60 * MINUTE);
  const later = await openPage();
  await vi.waitUntil(() => !later.tries.value.length);
});

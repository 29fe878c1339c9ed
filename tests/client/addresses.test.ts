import assert from "node:assert/strict";
import { test } from "vitest";
import { isLoopback, parseRoomAddress, socketUrl } from "../../client/net/addresses.ts";

const ID = "quiet-otter-brave-maple-4821";

test("an id may be typed as it was heard, or pasted as a link", () => {
  for (const text of [
    ID,
    " Quiet Otter  brave - maple 4821 ",
    `http://game.test:8000/r/${ID}/#x`,
  ]) {
    assert.deepEqual(parseRoomAddress(text), { id: ID, way: "play" });
  }
});

test("a watch-only link stays watch-only", () => {
  assert.deepEqual(parseRoomAddress(`https://game.test/r/${ID}?a=1&watch`), {
    id: ID,
    way: "watch",
  });
});

test("a class link stays a class link", () => {
  assert.deepEqual(parseRoomAddress(`https://game.test/r/${ID}?copy`), { id: ID, way: "copy" });
});

test("a link that lost its question mark takes no seat", () => {
  const ways = [
    "%3Fcopy",
    "&watch",
    "%253Fwatch.",
    "?utm=copy&projector",
    "?utm=copy",
    " to watch",
  ];
  assert.deepEqual(
    ways.map((tail) => parseRoomAddress(`https://game.test/r/${ID}${tail}`).way),
    ["copy", "watch", "watch", "projector", "play", "play"],
  );
});

test("other text is no address", () => {
  for (const text of ["", "  ", "../api", "https://game.test/", "a?b"]) {
    assert.equal(parseRoomAddress(text), null);
  }
});

test("a secure page uses a secure socket", () => {
  assert.equal(
    socketUrl("https://game.test", "a"),
    "wss://game.test/ws/a?encoding=predicted&pointers=true&lean=true",
  );
});

test("only this computer's own names are loopback", () => {
  const names = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "192.168.1.4", "localhost.test"];
  assert.deepEqual(names.map(isLoopback), [true, true, true, true, false, false]);
});

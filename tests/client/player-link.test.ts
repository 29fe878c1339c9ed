import assert from "node:assert/strict";
import { test } from "vitest";
import { linkPath, readLink } from "../../client/player/link.ts";

const PLAYER = { id: "0123456789abcdef", token: "BCFG-HJKM-NPQR-STVW-XZ34", played: true };
const LINK = `http://game.test:8000${linkPath(PLAYER)}`;

test("a player's link is read however a message wrapped or quoted it", () => {
  const wrapped = `${LINK.slice(0, 60)}\r\n ${LINK.slice(60)}`;
  for (const text of [LINK, ` <${LINK}>.`, `Mine is ${LINK} 4 you`, wrapped]) {
    assert.deepEqual(readLink(text), PLAYER);
  }
});

test("a link that was cut short anywhere is not read", () => {
  for (let end = 0; end < LINK.length; end++) assert.equal(readLink(LINK.slice(0, end)), null);
});

test("a link that was saved with a key in it is still read", () => {
  assert.deepEqual(readLink("/player#id=ab&key=cd&played=0"), {
    id: "ab",
    key: "cd",
    played: false,
  });
});

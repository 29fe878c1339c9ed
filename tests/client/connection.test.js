import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, createConnection, request } from "../../client/net/connection.js";

/** A connected connection over sockets and timers that the test drives. */
function setUp(context) {
  const sockets = [];
  const conditions = [];
  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {}
  };
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const connection = createConnection("", {
    condition: (condition, reason) => conditions.push(reason ? [condition, reason] : condition),
    pace: () => 0,
  });
  connect(connection);
  const wait = (ms) => {
    for (let waited = 0; waited < ms; waited += 10) context.mock.timers.tick(10);
  };
  return { connection, sockets, conditions, wait };
}

test("retries are quick for a minute, and then slower", (context) => {
  const { sockets, wait } = setUp(context);
  context.mock.method(Math, "random", () => 1);
  const waits = Array.from({ length: 44 }, (_, attempt) => {
    sockets[attempt].onclose({ code: 1006 });
    let waited = 0;
    for (; sockets.length === attempt + 1 && waited < 60_000; waited += 100) wait(100);
    return waited;
  });
  assert.deepEqual(waits, [300, 600, 1200, ...Array(39).fill(1500), 8000, 8000]);
});

for (const [code, condition] of [
  [4400, "refused"],
  [4404, "missing"],
  [4409, "replaced"],
]) {
  test(`close code ${code} ends the connection`, (context) => {
    const { sockets, conditions, wait } = setUp(context);
    sockets[0].onclose({ code });
    wait(60_000);
    assert.deepEqual([sockets.length, conditions], [1, [condition]]);
  });
}

test("a silent connection is pinged, then given up", (context) => {
  const { sockets, conditions, wait } = setUp(context);
  wait(6000);
  assert.deepEqual([sockets[0].sent[0].type, conditions], ["ping", []]);
  wait(6000);
  assert.deepEqual(conditions, ["lost"]);
});

test("a quiet connection that answers its pings is kept", (context) => {
  const { sockets, conditions, wait } = setUp(context);
  for (let round = 0; round < 10; round++) {
    wait(6000);
    sockets[0].onmessage({ data: JSON.stringify({ type: "ok", id: sockets[0].sent.at(-1).id }) });
  }
  assert.deepEqual(conditions, ["open"]);
});

test("a request that is cut off is refused, not left waiting", async (context) => {
  const { connection, sockets } = setUp(context);
  const reply = request(connection, { type: "leave" });
  sockets[0].onclose({ code: 1012 });
  assert.equal((await reply).code, "offline");
});

test("only a limit's reason is passed on while retrying", (context) => {
  const { sockets, conditions, wait } = setUp(context);
  sockets[0].onclose({ code: 1013, reason: "Too many." });
  wait(300);
  sockets[1].onclose({ code: 1011, reason: "keepalive ping timeout" });
  assert.deepEqual(conditions, [["lost", "Too many."], "lost"]);
});

test("silence is reported within three seconds, and so is its end", (context) => {
  const { connection, sockets, wait } = setUp(context);
  const reports = [];
  connection.listener.silence = (silent) => reports.push(silent);
  wait(3000);
  assert.deepEqual(reports, [true]);
  sockets[0].onmessage({ data: JSON.stringify({ type: "ok", id: sockets[0].sent[0].id }) });
  assert.deepEqual([reports, sockets.length], [[true, false], 1]);
});

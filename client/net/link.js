/** @import { JitterBuffer } from "./jitter.js" */
/** @import { Command, Message, Reply } from "./messages.js" */
import { createJitterBuffer, enqueue, flush } from "./jitter.js";

/** After these close codes, trying again cannot help, or would fight another tab for its seat. */
const ENDINGS = /** @type {Record<number, Condition>} */ ({
  4400: "refused",
  4404: "missing",
  4409: "replaced",
});
/** With these, the server's reason is written for people. */
const EXPLAINED = [1013, 4404];
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 8000;
const HEARTBEAT_MS = 3000;
const SILENT_HEARTBEATS_ALLOWED = 3;
const WAKING_MS = 1000;

/** @type {Answer} */
const OFFLINE = { type: "error", code: "offline", message: "No connection to the room." };

/**
 * The server's reply, or the refusal that stands in for one when the socket is down.
 * @typedef {Reply | {type: "error", code: "offline", message: string}} Answer
 */

/** @typedef {"connecting" | "open" | "lost" | "refused" | "missing" | "replaced"} Condition */

/**
 * @typedef {object} Listener
 * @property {(condition: Condition, reason: string) => void} condition
 * @property {(message: Message) => void} message Any JSON that answers no request.
 * @property {(bytes: Uint8Array) => void} frame
 * @property {() => number} pace Milliseconds between a batch's frames, or 0 for all at once.
 */

/**
 * A room's socket, which mends itself.
 * @typedef {object} Link
 * @property {string} url
 * @property {Listener} listener
 * @property {WebSocket | null} socket
 * @property {boolean} heard The server has spoken on this socket. One that it refuses opens too.
 * @property {JitterBuffer} buffer
 * @property {Map<number, (reply: Answer) => void>} waiting Unanswered requests, by id.
 * @property {number} nextId
 * @property {number} failures Attempts since the server was last heard.
 * @property {number} silence Heartbeats since the server was last heard.
 * @property {number | undefined} heartbeat The interval that notices silence.
 * @property {number | undefined} retry The timer of the next attempt.
 */

/**
 * @param {string} url
 * @param {Listener} listener
 * @returns {Link}
 */
export function createLink(url, listener) {
  return {
    url,
    listener,
    socket: null,
    heard: false,
    buffer: createJitterBuffer(listener.pace),
    waiting: new Map(),
    nextId: 1,
    failures: 0,
    silence: 0,
    heartbeat: undefined,
    retry: undefined,
  };
}

/**
 * Connects now, cutting short any wait between attempts.
 * @param {Link} link
 */
export function connect(link) {
  if (link.socket) return;
  clearTimeout(link.retry);
  const socket = new WebSocket(link.url);
  socket.binaryType = "arraybuffer";
  socket.onmessage = (event) => receive(link, event.data);
  socket.onclose = ({ code, reason }) =>
    drop(link, ENDINGS[code] ?? "lost", EXPLAINED.includes(code) ? reason : "");
  link.socket = socket;
  link.heard = false;
  link.silence = 0;
  link.heartbeat = setInterval(() => checkHeartbeat(link), HEARTBEAT_MS);
}

/**
 * A phone that wakes may hold a socket that died while it slept. Unless the server answers at once,
 * this replaces it.
 * @param {Link} link
 */
export function revive(link) {
  const { socket } = link;
  const timer = setTimeout(() => {
    if (link.socket !== socket) return;
    drop(link, "lost");
    connect(link);
  }, WAKING_MS);
  socket?.addEventListener("message", () => clearTimeout(timer), { once: true });
  request(link, { type: "ping" });
}

/**
 * Hangs up until the next `connect`.
 * @param {Link} link
 */
export function disconnect(link) {
  clearTimeout(link.retry);
  drop(link, "connecting");
}

/**
 * Sends a command. The promise never rejects: a lost connection is a refusal like any other.
 * @param {Link} link
 * @param {Command} command
 * @returns {Promise<Answer>}
 */
export function request(link, command) {
  if (!link.socket || link.socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
  const id = link.nextId++;
  link.socket.send(JSON.stringify({ ...command, id }));
  return new Promise((resolve) => link.waiting.set(id, resolve));
}

/**
 * @param {Link} link
 * @param {string | ArrayBuffer} data
 */
function receive(link, data) {
  link.silence = 0;
  link.failures = 0;
  if (!link.heard) link.listener.condition("open", "");
  link.heard = true;
  if (typeof data !== "string") {
    enqueue(link.buffer, {
      kind: "frame",
      deliver: () => link.listener.frame(new Uint8Array(data)),
    });
    return;
  }
  const message = JSON.parse(data);
  const resolve = link.waiting.get(message.id);
  link.waiting.delete(message.id);
  const deliver = () => (resolve ?? link.listener.message)(message);
  enqueue(link.buffer, { kind: resolve ? "reply" : "message", deliver });
}

/**
 * A stopped room sends nothing, and a browser can take minutes to notice a dead network. This
 * counts heartbeats, not seconds, so a background tab's slowed timers never condemn a healthy link.
 * @param {Link} link
 */
function checkHeartbeat(link) {
  link.silence++;
  if (link.silence > SILENT_HEARTBEATS_ALLOWED) drop(link, "lost");
  else if (link.silence > 1) request(link, { type: "ping" });
}

/**
 * @param {Link} link
 * @param {Condition} condition
 * @param {string} [reason]
 */
function drop(link, condition, reason = "") {
  if (link.socket) {
    // A dead socket's close event may come long after its successor has opened.
    link.socket.onmessage = link.socket.onclose = null;
    link.socket.close();
  }
  link.socket = null;
  clearInterval(link.heartbeat);
  flush(link.buffer);
  for (const resolve of link.waiting.values()) resolve(OFFLINE);
  link.waiting.clear();
  if (condition === "lost") {
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** link.failures++);
    // The jitter keeps a restarted server's whole audience from arriving at once.
    link.retry = setTimeout(() => connect(link), longest * (0.5 + Math.random() / 2));
  }
  link.listener.condition(condition, reason);
}

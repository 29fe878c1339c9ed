import { t } from "@lingui/core/macro";
import type { Refused } from "./messages.d.ts";

/** The server's codes, and one for when it gives no answer of its own. */
export type Code = Refused["code"] | "offline";

/** A request that was not done. Tell it by its code, and show it with `explain`. */
export class Refusal extends Error {
  declare code: Code;
  constructor(fields: { code: Code; message: string }) {
    super(fields.message);
    Object.assign(this, fields);
  }
}

export function isRefusal(error: unknown, ...codes: Code[]): boolean {
  return codes.includes((error as Refusal | null)?.code as Code);
}

/** For `catch`: these refusals give null, and any other error goes on. */
export function ignoring(...codes: Code[]) {
  return (error: unknown) => {
    if (!isRefusal(error, ...codes)) throw error;
    return null;
  };
}

export interface Options {
  /** A player's or a host's. It travels in a header, and never in an address. */
  key?: string;
  headers?: Record<string, string>;
  json?: object;
  body?: Blob | string;
  timeoutMs?: number;
  /** The request outlives the page. */
  keepalive?: boolean;
}

/** It keeps this page's place in a line, among others at its address. It is stored nowhere. */
const VISITOR = Math.random().toString(36).slice(2);

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Gives JSON parsed, and any other answer as a blob. Rejects with a `Refusal`. */
export async function call<T = void>(
  method: Method,
  path: string,
  options: Options = {},
): Promise<T> {
  const { key, json, body, timeoutMs, keepalive } = options;
  const offline = () => {
    throw new Refusal({ code: "offline", message: t`The server cannot be reached.` });
  };
  const response = await fetch(path, {
    method,
    headers: {
      "Multilife-Visitor": VISITOR,
      ...options.headers,
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(json && { "Content-Type": "application/json" }),
    },
    body: json ? JSON.stringify(json) : body,
    signal: timeoutMs ? AbortSignal.timeout(timeoutMs) : undefined,
    keepalive,
  }).catch(offline);
  const { ok, status, headers } = response;
  const isJson = status !== 204 && headers.get("content-type")?.includes("json");
  const answer = await (isJson ? response.json() : response.blob()).catch(offline);
  if (ok) return answer;
  throw new Refusal(
    answer?.code ? answer : { code: "offline", message: t`The server answered ${status}.` },
  );
}

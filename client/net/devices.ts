// The routes for a player's devices, and for keys that can be replaced or kept.

import { url } from "./addresses.ts";
import type { Credentials } from "./api.ts";
import { call } from "./http.ts";
import type * as M from "./messages.d.ts";

const timeoutMs = 15_000;

export const fetchDevices = ({ id, key }: Credentials) =>
  call<M.Device[]>("GET", url`/api/players/${id}/devices`, { key, timeoutMs });

export const deleteDevice = ({ id, key }: Credentials, device: string) =>
  call("DELETE", url`/api/players/${id}/devices/${device}`, { key, timeoutMs });

export const createTicket = ({ id, key }: Credentials, kind: "links" | "recovery") =>
  call<M.Ticket>("POST", url`/api/players/${id}/${kind}`, { key, timeoutMs });

export const fetchRecovery = ({ id, key }: Credentials) =>
  call<M.Recovery>("GET", url`/api/players/${id}/recovery`, { key, timeoutMs });

export const createDevice = (token: string, attempt_id: string) =>
  call<M.NewDevice>("POST", "/api/devices", { json: { token, attempt_id }, timeoutMs });

export const fetchOwnData = ({ id, key }: Credentials) =>
  call<object>("GET", url`/api/players/${id}/data`, { key });

export const fetchKeeping = () => call<M.Keeping>("GET", "/api/keeping");

export const putRoomKey = (room: string, key: string, host_token: string) =>
  call("PUT", url`/api/rooms/${room}/host`, { key, json: { host_token }, timeoutMs });

export const fetchCookie = () => call<M.NewPlayer>("GET", "/api/cookie", { timeoutMs });
export const putCookie = (key: string, mark: string) =>
  call("PUT", url`/api/cookie?mark=${mark}`, { key, keepalive: true });
export const deleteCookie = () => call("DELETE", "/api/cookie", { timeoutMs });

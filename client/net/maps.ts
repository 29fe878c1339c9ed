// The routes for maps.

import { url } from "./addresses.ts";
import type { Credentials } from "./api.ts";
import { call } from "./http.ts";
import type * as M from "./messages.d.ts";

export const listMaps = () => call<M.MapOutline[]>("GET", "/api/maps");
export const fetchMap = (id: string) => call<M.Map>("GET", url`/api/maps/${id}`);

export const fetchOwnMaps = ({ id, key }: Credentials) =>
  call<M.MapOutline[]>("GET", url`/api/players/${id}/maps`, { key });

export const createMap = ({ key }: Credentials, json: M.Terrain) =>
  call<M.Found>("POST", "/api/maps", { key, json });

export const putMap = ({ key }: Credentials, id: string, json: M.Terrain) =>
  call("PUT", url`/api/maps/${id}`, { key, json });

export const deleteMap = ({ key }: Credentials, id: string) =>
  call("DELETE", url`/api/maps/${id}`, { key });

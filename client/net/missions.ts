// The campaign's routes.

import { url } from "./addresses.ts";
import type { Credentials } from "./api.ts";
import { call } from "./http.ts";
import type { MissionOutline, MissionRoom } from "./messages.d.ts";

export const listMissions = () => call<MissionOutline[]>("GET", "/api/missions");
export const createAttempt = (id: string, key?: string) =>
  call<MissionRoom>("POST", url`/api/missions/${id}`, { key });
export const fetchMedals = ({ id, key }: Credentials) =>
  call<Record<string, number>>("GET", url`/api/players/${id}/medals`, { key });

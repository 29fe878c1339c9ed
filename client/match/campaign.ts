// What only a mission needs of `campaign/`.

import { lazy } from "../ui/lazy.tsx";

const parts = () => import("../campaign/mission.tsx");

export const Briefing = lazy(async () => (await parts()).Briefing);
export const Debrief = lazy(async () => (await parts()).Debrief);
export const Guidance = lazy(async () => (await parts()).Guidance);
export const Objective = lazy(async () => (await parts()).Objective);
export const Targets = lazy(async () => (await parts()).Targets);

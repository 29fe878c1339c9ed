// Where the party's parts are mounted in the match's page.

import type { FunctionComponent } from "preact";
import type { Match } from "./match.ts";

type Part = FunctionComponent<{ room: Match }>;

export const wantsParty = (_: Match) => false;
export const PartyLobby: Part = () => null;
export const Projector: Part = () => null;
export const Series: Part = () => null;
export const HostButtons: Part = () => null;
export const PartyDialogs: Part = () => null;

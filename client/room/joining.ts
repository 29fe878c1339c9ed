// What a tab joins a room with. A seat's token is the tab's, so that two tabs are two seats, and a
// copy in the browser lets a new tab recover the seat of one that was closed.

import type { Answer } from "../net/connection.ts";
import { isRefusal } from "../net/http.ts";
import { pause } from "../net/retry.ts";
import { player as ownPlayer } from "../storage/players.ts";
import {
  type LastSeat,
  lastSeat,
  nameIn,
  playerSeat,
  seatToken,
  spareToken,
} from "../storage/rooms.ts";
import { findHostKey } from "../visitor/hosting.ts";
import { visitorName } from "../visitor/names.ts";
import { ensurePlayer, replacePlayer } from "../visitor/player.ts";
import type { Room } from "./room.ts";

/** Stored in place of a token when the visitor chose to watch. */
export const STANDING = "standing";
const RETRY_MS = 700;
/** Another tab that has not answered by now is closed or frozen. */
const TAB_ANSWER_MS = 600;

/** Whether seats are known by their players, because a species has several or they move about. */
export const namesPlayers = (room: Room) => room.settings.party || room.hasTeams;

export class Joining {
  /** A host gets past a lock, so a join waits for this. */
  hostKeyLookup = Promise.resolve();
  /** It changes whenever the socket opens or closes. */
  #turn = 0;

  constructor(readonly room: Room) {}

  /** Finds out who the visitor is while the socket opens, and answers other tabs from now on. */
  prepare() {
    const { room } = this;
    this.hostKeyLookup = findHostKey(room.id);
    ensurePlayer();
    room.feed.connection.condition.subscribe(() => room.isConnected || this.#turn++);
    const tabs = this.#otherTabs();
    tabs.onmessage = ({ data: { ask } }) => {
      const isSeated = room.seat.hasPlace && room.isConnected;
      if (isSeated && ask === room.seat.player) tabs.postMessage({ seated: ask });
    };
  }

  /** Asks until the room can answer. Gives null if the connection is lost meanwhile. */
  async join(wish: { species?: number; token?: string }): Promise<Answer | null> {
    const [{ room }, turn] = [this, this.#turn];
    let [key, as_host] = await Promise.all([this.#key(), this.#asHost(), this.hostKeyLookup]);
    let [isUnsure, isRenewed] = [false, false];
    while (room.isConnected && turn === this.#turn) {
      const name = this.#name(key);
      const credentials = { player_key: key, host_token: room.hostKey ?? undefined, as_host };
      const reply = await room.request({ type: "join", name, ...credentials, ...wish });
      if (isRefusal(reply, "offline")) break;
      if (key && isRefusal(reply, "no_such_player", "forbidden")) {
        key = isRenewed ? undefined : (await replacePlayer(key))?.key;
        isRenewed = true;
        continue;
      }
      if (isUnsure && isRefusal(reply, "already_seated")) {
        // An earlier try did land, and its answer was lost. Only a new join gives a new token.
        const { last } = room.seat;
        const isKept = last && !last.left && last.token === wish.token && !namesPlayers(room);
        if (isKept && room.status.seats[last.species - 1].name === (name ?? visitorName())) {
          return {
            type: "ok",
            species: last.species,
            token: last.token,
            player: last.player ?? "",
          };
        }
        await room.request({ type: "leave" });
      } else if (reply.type === "error" && reply.code === "bad_message" && nameIn(room.id).value) {
        // It was typed with no seat, so this is the first that the server has seen of it.
        room.refuse(reply);
        nameIn(room.id).erase();
      } else if (!isRefusal(reply, "unavailable", "unconfirmed")) {
        return reply;
      }
      isUnsure ||= isRefusal(reply, "unconfirmed");
      await pause(RETRY_MS);
    }
    return null;
  }

  keep(seat: LastSeat) {
    const { id } = this.room;
    lastSeat(id).value = seat;
    seatToken(id).value = seat.token;
    spareToken(id, namesPlayers(this.room) ? `${seat.player}` : seat.species).value = seat.token;
    if (!seat.guest) playerSeat(id).value = String(seat.species);
  }

  wantHostsSeat() {
    spareToken(this.room.id, "host").value = "yes";
  }

  /** The token of a seat that is being held for this browser, if there is one. */
  spareToken() {
    const away = this.#holders().filter((holder) => holder.away);
    return away.map(({ mark }) => spareToken(this.room.id, mark).value).find(Boolean) ?? undefined;
  }

  /** With none, a seat keeps the name that it has, and a new one takes the player's. */
  #name(key?: string) {
    const isKnown = key && ownPlayer.value?.name === visitorName();
    return nameIn(this.room.id).value ?? (isKnown ? undefined : visitorName());
  }

  /** With none, the tab joins as a guest. */
  async #key() {
    const player = await ensurePlayer();
    const { id, seat, isMatch, phase } = this.room;
    const { last } = seat;
    if (!player) return;
    // A match's result knows this tab by the id that it has played under.
    if (last?.guest && last.player !== player.id && isMatch && phase !== "lobby") return;
    const isReturning =
      last?.player === player.id && !last.left && seatToken(id).value !== STANDING;
    return isReturning || !(await this.#isInAnotherTab(player.id)) ? player.key : undefined;
  }

  async #asHost() {
    const { host } = this.room.status;
    if (!host || !spareToken(this.room.id, "host").value) return false;
    return !(await this.#isInAnotherTab(host));
  }

  /** The room cannot say whether a player's connection is this browser's, so the tabs are asked. */
  async #isInAnotherTab(player: string) {
    const own = namesPlayers(this.room) ? player : playerSeat(this.room.id).value;
    if (!this.#holders().some(({ mark, away }) => mark === own && !away)) return false;
    const tabs = this.#otherTabs();
    const answer = new Promise<boolean>((resolve) => {
      tabs.onmessage = ({ data }) => data.seated === player && resolve(true);
      setTimeout(resolve, TAB_ANSWER_MS, false);
    });
    tabs.postMessage({ ask: player });
    return answer.finally(() => tabs.close());
  }

  #otherTabs() {
    return new BroadcastChannel(`multilife:seat:${this.room.id}`);
  }

  /** Everyone who holds a seat, each with the mark that the browser keeps their token under. */
  #holders() {
    const { room } = this;
    if (namesPlayers(room)) return room.people.map(({ player, away }) => ({ mark: player, away }));
    const held = room.status.seats.filter((seat) => seat.held);
    return held.map(({ species, away }) => ({ mark: String(species), away }));
  }
}

// Who the visitor is in a room, and which seats are open to them.

import { t } from "@lingui/core/macro";
import { batch, effect, signal } from "@preact/signals";
import type { Covered, Message, Ok } from "../net/messages.d.ts";
import { playerId } from "../storage/players.ts";
import { type LastSeat, lastSeat, nameIn, seatToken } from "../storage/rooms.ts";
import { toast } from "../ui/toasts.tsx";
import { keepHostKey, replaceHostKey } from "../visitor/hosting.ts";
import { cleanName, visitorName } from "../visitor/names.ts";
import { rename } from "../visitor/profile.ts";
import { speciesName } from "../words/game.ts";
import { Joining, namesPlayers, STANDING } from "./joining.ts";
import type { Room } from "./room.ts";

const NOWHERE = { species: 0, index: null as number | null, isBenched: false };
const PARTY_SIZE = 32;
/** In a party of more people, only the host starts a match. */
const MOST_SELF_RULED = 4;

export class Seat {
  /** What a bot placed while the visitor was gone, until they have been told. */
  readonly covered = signal<Covered | null>(null);
  readonly #place = signal(NOWHERE);
  readonly #isSeating = signal(true);
  /** The seed of a match that the visitor joined too late to be rated in. */
  readonly #lateFor = signal<number | null>(null);
  readonly #joining: Joining;
  #isGreeted = false;

  constructor(readonly room: Room) {
    this.#joining = new Joining(room);
    room.listen((message) => this.#hear(message));
  }

  /** Call it once, as the page first connects. */
  open() {
    if (!this.room.isWatchOnly) this.#joining.prepare();
    effect(() => {
      if (this.room.isConnected) return;
      this.#isSeating.value = true;
      this.#isGreeted = false;
    });
  }

  /** 0 with no seat. */
  get species() {
    return this.#place.value.species;
  }

  /** In the status's `players` and a match's `homes`. */
  get index() {
    return this.#place.value.index;
  }

  /** The visitor has no seat yet, and is in a party's next match. */
  get isBenched() {
    return this.#place.value.isBenched;
  }

  get hasPlace() {
    return this.species > 0 || this.isBenched;
  }

  /** It is not yet known whether this connection gets a seat. */
  get isSeating() {
    return this.#isSeating.value;
  }

  get isLate() {
    return this.#lateFor.value === this.room.settings.seed;
  }

  /** The seat that this tab has, or had last. It outlasts a refresh. */
  get last() {
    return this.room.isWatchOnly ? null : lastSeat(this.room.id).value;
  }

  /** The id under which a result credits this tab: its player's, or a guest's. */
  get player() {
    return this.room.isWatchOnly ? null : (this.last?.player ?? playerId.value);
  }

  /** The seat that the visitor gave up in the match that is running. They may have no other in it. */
  get left() {
    const { last, room } = this;
    const isThisMatch = room.isRunning && last?.left?.match === room.settings.seed;
    return isThisMatch && last.left ? { species: last.species, how: last.left.how } : null;
  }

  /** A lock does not keep out the host, nor someone who left by choice and wants their seat back. */
  mayTake(species: number) {
    const { room, left } = this;
    if (!this.#isLooking || (left && left.species !== species)) return false;
    const { held, open } = room.status.seats[species - 1];
    const team = room.status.players.filter((seat) => seat.species === species);
    if (!team.length || (held && team.every(({ player }) => player || team.length === 1))) {
      return false;
    }
    return open || left?.how === "left" || Boolean(room.hostKey && room.status.locked);
  }

  get hasFreeSeat() {
    return this.room.status.seats.some(({ species }) => this.mayTake(species));
  }

  /** A party also takes people for whom it has no seat yet. */
  get maySit() {
    const { settings, status, people, hostKey } = this.room;
    const hasRoom = settings.party && people.length < PARTY_SIZE && (!status.locked || hostKey);
    return this.hasFreeSeat || Boolean(this.#isLooking && hasRoom);
  }

  /** Whether the visitor may start a match, or call its rematch. */
  get mayStart() {
    const { settings, status, people, hostKey } = this.room;
    const isCrowd = settings.party && people.length > MOST_SELF_RULED;
    return hostKey !== null || (this.hasPlace && (!isCrowd || Boolean(status.host_gone)));
  }

  get #isLooking() {
    return !this.room.isWatchOnly && !this.hasPlace && !this.isSeating;
  }

  /** With no species, the seat that the visitor left, or else any free one. */
  async take(species = this.left?.species) {
    if (this.isSeating) return;
    // The old token is all that the server knows a guest by, but it also marks a join as unasked.
    const isAsking = this.room.status.rated !== undefined && !this.left;
    const token = this.last?.left && !isAsking ? this.last.token : undefined;
    this.#isSeating.value = true;
    const reply = await this.#joining.join({ species, token });
    if (!reply) return;
    batch(() => {
      if (reply.type === "ok") this.#sit(reply);
      else this.room.refuse(reply);
      this.#isSeating.value = false;
    });
  }

  async leave() {
    if (!(await this.room.attempt({ type: "leave" }))) return;
    this.#noteLeaving("left");
    this.watch();
  }

  /** Makes this tab a spectator, also after a refresh. */
  watch() {
    this.#place.value = NOWHERE;
    seatToken(this.room.id).value = STANDING;
  }

  /** A name that is given among friends stays in their room. Elsewhere it is the public one. */
  get isAmongFriends() {
    return this.room.isHosted && !this.room.settings.listed;
  }

  /** As the room has it, since its host or another device may have changed it. */
  get name() {
    const { room, index, player } = this;
    const own =
      index === null
        ? room.people.find((each) => each.player === player)
        : room.status.players[index];
    return (this.hasPlace && own?.name) || nameIn(room.id).value || visitorName();
  }

  /** Rejects with the reason if the name is refused. */
  async rename(text: string) {
    const name = cleanName(text);
    if (this.hasPlace) await this.room.ask({ type: "rename", name });
    if (this.isAmongFriends) nameIn(this.room.id).value = name;
    else await rename(name);
  }

  /** Whoever has seen the room's key is no longer its host. */
  async replaceHostKey() {
    await replaceHostKey(this.room.id, this.room.hostKey ?? "");
    this.#attend();
  }

  /** If the visitor is the host who sits at another device, that seat moves here. */
  async becomeHost(key: string, isSamePerson: boolean) {
    keepHostKey(this.room.id, key);
    if (!isSamePerson) return this.#attend();
    this.#joining.wantHostsSeat();
    if (this.hasPlace) await this.leave();
    lastSeat(this.room.id).erase();
    await this.take();
  }

  #hear(message: Message) {
    if (message.type === "status" && !this.#isGreeted) {
      this.#isGreeted = true;
      this.#claim();
    } else if (message.type === "seated") {
      const { species, seat: index } = message;
      this.#place.value = { species, index, isBenched: false };
      if (this.last) lastSeat(this.room.id).value = { ...this.last, species };
    } else if (message.type === "unseated") {
      const isRematch = this.room.status.rated !== undefined;
      if (!isRematch) this.#noteLeaving("freed");
      this.watch();
      toast(
        isRematch
          ? t`A rematch has begun without you. You are now watching.`
          : t`The host freed your seat. You are now watching.`,
      );
    }
  }

  /** Takes this tab's seat back, or any free one. */
  async #claim() {
    const saved = seatToken(this.room.id);
    const isWanted = !this.room.isWatchOnly && saved.value !== STANDING;
    const reply =
      isWanted && (await this.#joining.join({ token: saved.value ?? this.#joining.spareToken() }));
    if (reply === null) return;
    batch(() => {
      if (reply && reply.type === "ok") this.#sit(reply);
      else this.#place.value = NOWHERE;
      this.#isSeating.value = false;
      if (!reply || reply.type === "ok") return;
      // This join named no species, so it is the visitor's own seat that is taken.
      if (reply.code === "seat_taken") this.#noteLeaving("displaced");
      else if (reply.code === "room_full") saved.erase();
      else this.room.refuse(reply);
    });
    await this.#joining.hostKeyLookup;
    this.#attend();
  }

  /** A large party waits for its host to start it, for as long as it knows that they are here. */
  #attend() {
    const { room } = this;
    if (room.hostKey && room.isMatch) room.request(room.order({ action: "attend" }));
  }

  #sit({ species = 0, token = "", player = "", seat = species - 1, covered, rated }: Ok) {
    const { room } = this;
    this.#greet(species);
    // After the match, the result gives the bot's whole count.
    if (covered && room.isRunning) this.covered.value = covered;
    this.#place.value = { species, index: seat, isBenched: !species };
    this.#lateFor.value = rated === false ? room.settings.seed : null;
    this.#joining.keep({ species, token, player, guest: player !== playerId.value, left: null });
  }

  #greet(species: number) {
    const { room } = this;
    if (room.phase === "finished" || room.status.mission || !species || species === this.species)
      return;
    const name = speciesName(species);
    if (this.species && !namesPlayers(room)) {
      toast(t`Your seat was given up while you were away. You are now ${name}.`);
    } else if (room.feed.mirror.board?.cells.some((plane) => plane.some(Boolean))) {
      // On an empty board, the page itself says this.
      toast(
        room.isMatch
          ? `${t`You are ${name}.`} ${room.scoring.goal()}`
          : t`You are ${name}. Pick a stamp or draw on the board.`,
      );
    } else if (this.last?.left?.how === "freed") {
      // It takes the place of the notice that they are watching.
      toast(t`You are ${name}.`);
    }
  }

  #noteLeaving(how: NonNullable<LastSeat["left"]>["how"]) {
    const { room, player } = this;
    const last = this.last ?? { species: 0, token: "", player, guest: false };
    const match = room.isMatch && room.isRunning ? room.settings.seed : null;
    lastSeat(room.id).value = { ...last, left: { how, match } };
  }
}

// What has just happened in a match, found by comparing one look at it with the last.

import { t } from "@lingui/core/macro";
import { leaderOf } from "../score/ranking.ts";
import { isCalm } from "../storage/settings.ts";
import { isolate } from "../words/formats.ts";
import { speciesName } from "../words/game.ts";
import type { Match } from "./match.ts";

const TICKING_SECONDS = 10;
/** After a longer gap between two looks, as in a hidden tab, what has changed is old news. */
const STALE_SECONDS = 2;
/** The lead means little in this first share of a match, and changes hands all the time. */
const OPENING = 0.08;
/** A close race would otherwise talk over everything else, above all in a screen reader. */
const LEAD_REST_MS = 10_000;

export type Cue = "placed" | "refused" | "full" | "ahead" | "behind" | "tick" | "won" | "ended";

type Look = ReturnType<typeof lookAt>;

function lookAt(match: Match, leader: number) {
  const { status, seat } = match;
  return {
    leader,
    species: seat.species,
    generation: match.scene.generation,
    isRunning: match.isRunning,
    seconds: match.secondsLeft,
    isFull: match.energy >= match.settings.energy.max,
    placed: match.placed.value.length,
    refusals: match.refusals.value,
    /** Who holds each seat, if it is someone else. */
    others: match.hasTeams
      ? status.players.map((each, at) => each.player && at !== seat.index && each)
      : status.seats.map((each) => each.held && each.species !== seat.species && each),
  };
}

export class Moments {
  #last: Look | null = null;
  #lead = { species: 0, since: 0 };

  constructor(readonly match: Match) {}

  /** The sounds that are due, and the most pressing news. What a page finds on arriving is neither. */
  next(): { cues: Cue[]; news?: string } {
    const { match } = this;
    const isSettled = match.condition === "open" && !match.seat.isSeating;
    const [before, now] = [this.#last, isSettled ? lookAt(match, this.#leader()) : null];
    this.#last = now;
    if (!before || !now || before.species !== now.species) return { cues: [] };
    const isStale = match.secondsFor(Math.abs(now.generation - before.generation)) > STALE_SECONDS;
    return { cues: isStale ? [] : this.#cues(before, now), news: this.#news(before, now) };
  }

  /** Names another leader once one is clearly ahead, and the last has had its rest. */
  #leader() {
    const { settings, scene, counts, area, isRunning, isRace } = this.match;
    const { species: last, since } = this.#lead;
    const hasRested = !last || (scene.generation - since) * settings.tick_ms >= LEAD_REST_MS;
    const isOpen = isRace && isRunning && scene.generation > OPENING * settings.generations;
    const species = !isOpen ? 0 : hasRested ? leaderOf(counts.scores, last, area) : last;
    if (species !== last) this.#lead = { species, since: scene.generation };
    return species;
  }

  #cues(before: Look, now: Look): Cue[] {
    const { phase, ownResult: own, status } = this.match;
    if (before.isRunning && phase === "finished") {
      const isWon = own && (status.mission?.medal ?? status.winners?.includes(own.species));
      return [isWon && !own.left ? "won" : "ended"];
    }
    const isPlaying = before.isRunning && now.isRunning;
    const isOvertaken = isPlaying && now.species > 0 && now.leader !== before.leader;
    const ticks = now.seconds < before.seconds && now.seconds > 0 && now.seconds <= TICKING_SECONDS;
    const due = {
      placed: now.placed > before.placed,
      refused: now.refusals > before.refusals,
      full: isPlaying && now.isFull && !before.isFull,
      ahead: isOvertaken && now.leader === now.species,
      behind: isOvertaken && before.leader === now.species,
      tick: isPlaying && ticks && (!isCalm.value || before.seconds > TICKING_SECONDS),
    };
    return Object.entries(due).flatMap(([cue, isDue]) => (isDue ? (cue as Cue) : []));
  }

  #news(before: Look, now: Look) {
    const { hasTeams, settings, closingSeconds } = this.match;
    const isClosing = now.seconds > 0 && now.seconds <= closingSeconds;
    if (now.isRunning && isClosing && before.seconds > closingSeconds) {
      return t`${{ seconds: now.seconds }} seconds left!`;
    }
    const newcomer = now.others.find((holder, at) => holder && !before.others[at]);
    // A lobby that moves people about lists them itself.
    if (newcomer && (now.isRunning || !(settings.party || hasTeams))) {
      const [name, team] = [isolate(newcomer.name), speciesName(newcomer.species)];
      return hasTeams ? t`${name} joins ${team}.` : t`${team} is now played by ${name}.`;
    }
    if (!now.leader || now.leader === before.leader) return;
    if (now.leader !== now.species) return t`${{ team: speciesName(now.leader) }} takes the lead.`;
    return hasTeams ? t`Your team takes the lead!` : t`You take the lead!`;
  }
}

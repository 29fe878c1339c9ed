import { effect, signal } from "@preact/signals";
import { frameEffect } from "../board/frames.ts";
import { ratedMatch } from "../storage/rooms.ts";
import { toast } from "../ui/toasts.tsx";
import { Aim } from "./aim.ts";
import type { Match } from "./match.ts";
import { Moments } from "./moments.ts";
import { Sound } from "./sound.ts";
import { type Swing, Swings } from "./swings.ts";
import { Team } from "./team.ts";

const SWING_MS = 2200;

/** All that follows a match for as long as its page is open. Make it once the match `isReady`. */
export class Play {
  readonly aim: Aim;
  readonly sound: Sound;
  readonly team: Team;
  readonly swing = signal<Swing | null>(null);

  constructor(readonly match: Match) {
    [this.aim, this.sound, this.team] = [new Aim(match), new Sound(match), new Team(match)];
    const [moments, swings] = [new Moments(match), new Swings()];
    frameEffect(() => {
      const { cues, news } = moments.next();
      for (const cue of cues) this.sound.play(cue);
      if (news) toast(news, { ms: 3000 });
    });
    frameEffect(() => {
      const { scene, settings, seat, isRunning } = match;
      const swing = swings.next(scene.board, scene.generation * settings.tick_ms, seat.species);
      if (!swing || !isRunning) return;
      this.swing.value = swing;
      setTimeout(() => this.swing.value === swing && (this.swing.value = null), SWING_MS);
    });
    // The result is then at hand when the match ends.
    effect(
      () =>
        void (match.secondsLeft === match.closingSeconds && import("./result.tsx").catch(() => {})),
    );
    // The home page leads back to it.
    effect(() => {
      if (!match.isRunning || !match.isAtStake) return;
      ratedMatch.value = { room: match.id, seed: match.settings.seed, species: match.seat.species };
    });
  }
}

// A few soft notes for each cue, made with Web Audio.

import { t } from "@lingui/core/macro";
import { Volume2 } from "lucide";
import { isCalm, soundChoice } from "../storage/settings.ts";
import type { Action } from "../ui/actions.tsx";
import type { Match } from "./match.ts";
import type { Cue } from "./moments.ts";

/** A sound that had to wait longer than this for the speaker would belong to nothing on screen. */
const LATEST_MS = 300;

/**
 * Good news rises, and bad news falls. Notes are in hertz, and none is too low for a phone's speaker.
 * They start `apart` seconds from each other, and each sounds for `ring`.
 */
const TUNES: Record<Cue, { notes: number[]; apart: number; ring: number; level: number }> = {
  placed: { notes: [523, 784], apart: 0.03, ring: 0.14, level: 0.8 },
  refused: { notes: [262, 247], apart: 0.09, ring: 0.12, level: 1 },
  full: { notes: [1047, 1047], apart: 0.12, ring: 0.3, level: 0.4 },
  ahead: { notes: [523, 659, 784], apart: 0.08, ring: 0.3, level: 0.7 },
  behind: { notes: [622, 523, 392], apart: 0.1, ring: 0.3, level: 0.7 },
  tick: { notes: [880], apart: 0, ring: 0.07, level: 0.5 },
  won: { notes: [523, 659, 784, 1047], apart: 0.13, ring: 0.9, level: 0.8 },
  ended: { notes: [587, 494, 392], apart: 0.18, ring: 0.8, level: 0.7 },
};
const USUAL = { volume: 0.12, attack: 0.006, type: "triangle" } as const;
const CALM = { volume: 0.05, attack: 0.03, type: "sine" } as const;

export class Sound {
  #audio?: AudioContext;

  constructor(readonly match: Match) {
    // A browser lets a page start its sound only in one of these. Safari needs the click.
    for (const gesture of ["pointerup", "click", "keydown"])
      addEventListener(gesture, () => this.#wake(), true);
    document.addEventListener("visibilitychange", () => document.hidden && this.#rest());
  }

  /** Until the visitor chooses, it is on while they have a seat. */
  get isOn() {
    return soundChoice.value ? soundChoice.value === "on" : this.match.seat.species > 0;
  }

  get action(): Action {
    const run = () => {
      soundChoice.value = this.isOn ? "off" : "on";
      if (this.isOn) this.play("placed");
      else this.#rest();
    };
    return { label: t`Sound`, icon: Volume2, keys: ["M"], pressed: this.isOn, run };
  }

  async play(cue: Cue) {
    if (!this.isOn || document.hidden || !(this.#audio || navigator.userActivation?.hasBeenActive))
      return;
    const asked = performance.now();
    await this.#wake();
    const audio = this.#audio;
    if (audio?.state !== "running" || performance.now() - asked > LATEST_MS) return;
    const [{ notes, apart, ring, level }, { volume, attack, type }] = [
      TUNES[cue],
      isCalm.value ? CALM : USUAL,
    ];
    for (const [index, frequency] of notes.entries()) {
      const start = audio.currentTime + index * apart;
      const tone = new OscillatorNode(audio, { frequency, type });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(level * volume, start + attack);
      envelope.gain.exponentialRampToValueAtTime((level * volume) / 100, start + attack + ring);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(start + attack + ring);
    }
  }

  /** Firefox rejects this when the page is left. */
  #rest() {
    this.#audio?.suspend().catch(() => {});
  }

  async #wake() {
    if (!this.isOn || !window.AudioContext) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") await this.#audio.resume().catch(() => {});
  }
}

// The parts of a replay's page that follow the playback.

/** @import { ReplayPlacement, ResultRow } from "../net/messages.js" */
/** @import { View } from "../view/view.js" */
/** @import { State } from "./state.js" */
import { census } from "../life/board.js";
import { SPECIES, teamsOf } from "../life/species.js";
import { find, setAttribute, setText, show } from "../page/elements.js";
import { listMembers } from "../score/members.js";
import { holderOf, holdersOf, teamText } from "../score/result.js";
import { scorecard } from "../score/standings.js";
import { fitCanvas } from "../view/canvas.js";
import { drawGraph, samplesOf } from "../view/graph.js";
import { drawHomes } from "../view/guides.js";
import { addCanvas, drawView, ripple } from "../view/view.js";
import { goTo, isSeeking, setPlaying, setSpeed, timeAt, wantedGeneration } from "./state.js";

/** A move of more generations than this is a jump, whose placements get no ripple. */
const LONGEST_STRIDE = 8;

/**
 * The board, its homes, and a ripple where each placement lands.
 * @param {State} state
 * @param {View} view
 */
export function boardPanel(state, view) {
  const { playback, replay } = state;
  const homes = addCanvas(view, "homes", view.canvases.afterimage.canvas);
  let shown = -1;
  return () => {
    const { marked } = state;
    const marks = marked?.generation === playback.generation ? [outlineOf(marked)] : [];
    drawView(view, playback.board, marks, state.playing);
    const camera = view.display?.camera;
    if (camera) homes(replay.homes, (context, all) => drawHomes(context, camera, all));
    if (playback.generation - shown <= LONGEST_STRIDE) {
      while (shown++ < playback.generation) {
        for (const { species, cells, cost } of playback.placements.get(shown) ?? []) {
          ripple(view, species, cells[cells.length >> 1], `−${cost}`);
        }
      }
    }
    shown = playback.generation;
  };
}

/** @param {Pick<ReplayPlacement, "cells" | "species">} placement */
export function outlineOf({ cells, species }) {
  return { cells, fill: SPECIES[species].cell, outline: "#fff" };
}

/** @param {State} state */
export function rankingPanel({ playback, replay, own }) {
  const inPlay = teamsOf(replay);
  const scores = inPlay.map((species) => {
    const { card, showScore } = scorecard(species);
    if (replay.settings.team_size > 1) {
      const people = holdersOf(replay.result, species).filter(({ player }) => player);
      const mine = own?.species === species;
      card.dataset.mine = String(mine);
      setText(find("bdi", card), teamText(replay.result, species, null));
      setText(find(".tag", card), mine ? "you" : "");
      listMembers(
        card,
        people.map((row) => ({ name: row.name, you: row === own, away: row.left })),
      );
      return showScore;
    }
    const holder = holderOf(replay.result, species);
    card.dataset.kind = holder?.kind ?? "empty";
    card.dataset.mine = String(own !== null && holder === own);
    setText(find("bdi", card), holder?.name ?? "");
    setText(find(".tag", card), tagOf(holder, own));
    return showScore;
  });
  let counted = -1;
  return () => {
    if (counted === playback.generation) return;
    counted = playback.generation;
    const { cells, ground } = playback.board;
    const tally = { population: census(cells), ground: census(ground), mirror: playback };
    for (const showScore of scores) showScore(tally, inPlay);
  };
}

/**
 * @param {ResultRow | null} holder
 * @param {ResultRow | null} own
 */
function tagOf(holder, own) {
  if (!holder) return "Nobody";
  if (holder.left) return "left";
  if (holder === own) return "you";
  // The room's own bots are named as bots.
  return holder.kind === "bot" && holder.player ? "bot" : "";
}

/**
 * The ground graph, with a mark under it for each placement. A slider lies unseen over both.
 * @param {State} state
 */
export function timelinePanel(state) {
  const { replay, playback } = state;
  const [track, playhead] = [find("#track"), find("#playhead")];
  const slider = /** @type {HTMLInputElement} */ (find("input", track));
  const [graph, marks] = track.querySelectorAll("canvas");
  let resume = false;

  slider.max = String(playback.length);
  slider.addEventListener("input", () => goTo(state, slider.valueAsNumber));
  slider.addEventListener("pointerdown", () => {
    resume = state.playing;
    setPlaying(state, false);
  });
  // A touch can move the slider after its pointer is up, so this waits for `change`.
  slider.addEventListener("change", () => {
    if (resume && state.position < playback.length) setPlaying(state, true);
    resume = false;
  });
  new ResizeObserver(() => {
    drawGraph(graph, samplesOf(replay), playback.length);
    drawMarks(marks, state);
  }).observe(track);

  return () => {
    const generation = wantedGeneration(state);
    slider.value = String(generation);
    setAttribute(slider, "aria-valuetext", `Generation ${generation} of ${playback.length}`);
    playhead.style.left = `${(100 * generation) / playback.length}%`;
  };
}

/**
 * One lane for each species in play.
 * @param {HTMLCanvasElement} canvas
 * @param {State} state
 */
function drawMarks(canvas, { replay, playback }) {
  const context = fitCanvas(canvas);
  const inPlay = teamsOf(replay);
  const lane = Math.floor(canvas.height / inPlay.length);
  const width = Math.round(2 * devicePixelRatio);
  for (const { generation, species } of replay.placements) {
    const x = Math.round((generation / playback.length) * (canvas.width - width));
    context.fillStyle = SPECIES[species].cell;
    context.fillRect(x, inPlay.indexOf(species) * lane, width, lane - Math.round(devicePixelRatio));
  }
}

/**
 * Play, pause, step and speed, and the clock that they move.
 * @param {State} state
 */
export function transportPanel(state) {
  const { playback } = state;
  const [play, generation, time, seeking] = ["#play", "#generation", "#time", "#seeking"].map(
    (selector) => find(selector),
  );
  const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
  const moves = {
    "#first": -playback.length,
    "#back": -1,
    "#forward": 1,
    "#last": playback.length,
  };

  play.addEventListener("click", () => setPlaying(state, !state.playing));
  for (const [selector, distance] of Object.entries(moves)) {
    find(selector).addEventListener("click", () => goTo(state, wantedGeneration(state) + distance));
  }
  speed.addEventListener("change", () => setSpeed(state, Number(speed.value)));

  return () => {
    if (Number(speed.value) !== state.speed) speed.value = String(state.speed);
    setText(play, state.playing ? "Pause" : "Play");
    setText(generation, playback.generation.toLocaleString("en"));
    setText(time, `${timeAt(state, playback.generation)} / ${timeAt(state, playback.length)}`);
    show(seeking, isSeeking(state));
  };
}

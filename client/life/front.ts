import { type Board, copyPlanes, type Planes } from "./board.ts";

/** For about this many generations, ground that was taken from a rival counts as changing hands. */
export const FRONT_GENERATIONS = 24;
const SAMPLE_EVERY = 4;

/** Follows a board through its generations, to tell where its ground is changing hands. */
export class Front {
  #samples: { generation: number; ground: Planes }[] = [];

  /** Call it at each generation. After a jump, it starts afresh. */
  follow({ ground }: Board, generation: number) {
    if (generation === this.#samples.at(-1)?.generation) return;
    const isRecent = (then: number) => then < generation && generation - then <= FRONT_GENERATIONS;
    this.#samples = this.#samples.filter((sample) => isRecent(sample.generation));
    if (generation % SAMPLE_EVERY === 0)
      this.#samples.push({ generation, ground: copyPlanes(ground) });
  }

  /** A plane of the cells that were lately another species'. */
  plane({ ground }: Board) {
    const taken = new Int32Array(ground[0].length);
    const [a, b, c, d] = ground;
    for (const sample of this.#samples) {
      const [wasA, wasB, wasC, wasD] = sample.ground;
      for (let n = 0; n < taken.length; n++)
        taken[n] |= (wasA[n] & ~a[n]) | (wasB[n] & ~b[n]) | (wasC[n] & ~c[n]) | (wasD[n] & ~d[n]);
    }
    return taken;
  }
}

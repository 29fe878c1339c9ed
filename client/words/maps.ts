// What the game's own maps are called, and what each teaches. A test holds these to the maps' files.

import { t } from "@lingui/core/macro";
import { isolate } from "./formats.ts";

export const OPEN = "open";

export const MAP_WORDS: Record<string, { title: string; lesson: string } | undefined> = {
  open: {
    title: t({ message: "Open", context: "map" }),
    lesson: t`Explode in clear space, facing ground that is not yours.`,
  },
  gates: { title: t`Gates`, lesson: t`Aim through openings.` },
  "twin-peaks": { title: t`Twin Peaks`, lesson: t`Arrive early.` },
  "the-pass": { title: t`The Pass`, lesson: t`Win the chokepoint.` },
  "the-keep": { title: t`The Keep`, lesson: t`Thread ships through the door.` },
  boulders: { title: t`Boulders`, lesson: t`Find the lanes.` },
  backyard: { title: t`Backyard`, lesson: t`Hold your own hill, or raid a rival’s.` },
  crossroads: { title: t`Crossroads`, lesson: t`Send gliders down the diagonals.` },
  molehills: { title: t`Molehills`, lesson: t`Take a small hill with one exact shot.` },
};

/** Any other map has the title that its author gave it, and no lesson. */
export function mapWords(id: string, terrain?: { title: string } | null) {
  return MAP_WORDS[id] ?? { title: isolate(terrain?.title ?? ""), lesson: "" };
}

/** For a lobby or a countdown. */
export function mapText({ map, terrain }: { map: string; terrain?: { title: string } | null }) {
  const { title, lesson } = mapWords(map, terrain);
  return lesson ? t`Map: ${title}. ${lesson}` : t`Map: ${title}.`;
}

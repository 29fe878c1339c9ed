import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import type { Palette } from "./palette.ts";
import type { View } from "./view.ts";

/** What a board tells the layers and pins inside it. */
export const Stage = createContext(
  null as unknown as { view: View; palette: ReadonlySignal<Palette> },
);

// Import the dialogs from here, so that each one's code loads when it is first opened.

import { lazy } from "../ui/lazy.tsx";

export const Library = lazy(async () => (await import("./library.tsx")).Library);
export const Export = lazy(async () => (await import("./export.tsx")).Export);

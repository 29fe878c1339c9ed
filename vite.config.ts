import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { compress } from "./client/build/compress.ts";
import { pages } from "./client/build/pages.ts";

export const macros = preact({
  include: /\.tsx?$/,
  reactAliasesEnabled: false,
  babel: { plugins: ["@lingui/babel-plugin-lingui-macro"] },
});

export default defineConfig({
  root: "client",
  base: "/static/",
  cacheDir: "../node_modules/.vite",
  appType: "custom",
  plugins: [macros, pages(), compress()],
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "[name]-[hash].js" } } },
  build: {
    // The oldest browsers that `shell/boot.js` lets in.
    target: ["chrome111", "firefox121", "safari16.2"],
    assetsDir: "",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        // What several pages share comes in a few files, and not in dozens. What a match does not
        // need at its start is left out of them.
        codeSplitting: {
          groups: [
            {
              name: "shell",
              test: /client.(words.(?!rulestrings)|net.(?!maps|missions|classes|devices)|storage.(?!answers|drafts|forget|maps|stamps)|visitor.(?!puzzles)|ui.(?!question|name-field)|shell.(?!open-replay|recovery-offer))|lucide|preload-helper/,
              minShareCount: 2,
            },
            {
              name: "board",
              test: /client.(life.|board.(?!demo|playhead)|score.(?!highlights|matches|rating|result))/,
            },
            {
              name: "room",
              test: /client.(room.(?!dialogs|help|room.page)|patterns.(arrival|dialogs|terms)|party.buttons)/,
            },
          ],
        },
      },
    },
  },
});

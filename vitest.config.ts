import { defineConfig } from "vitest/config";
import { macros } from "./vite.config.ts";

export default defineConfig({
  plugins: [macros],
  test: {
    include: ["tests/client/**/*.test.*"],
    reporters: "dot",
    restoreMocks: true,
    testTimeout: 60_000, // scripts/test runs it beside the other tests
  },
});

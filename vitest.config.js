import { defineConfig } from "vitest/config";

export default defineConfig({
  // Generous limits: some tests start workerd or Chromium, and none of them measures time.
  test: {
    include: ["test/**/*.test.js"],
    // Many tests wait for another process, so no core is kept free.
    maxWorkers: "100%",
    globalSetup: "test/worker/build.js",
    setupFiles: "test/support/poison-scratch.js",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

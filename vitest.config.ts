import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Tests wait for conditions, so a long limit costs nothing unless one fails.
    expect: { poll: { timeout: 20_000, interval: 25 } },
    setupFiles: ["server/testing/set-up.ts"],
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{shared,server,client,bench,scripts}/**/*.test.ts"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["e2e/**/*.test.ts"],
          fileParallelism: false,
          // A shared machine can freeze a browser or a server for seconds. A real fault fails every attempt.
          retry: process.env.CI ? 2 : 0,
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});

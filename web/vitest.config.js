import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    environment: "happy-dom",
    setupFiles: "vitest.setup.js",
    restoreMocks: true,
    unstubGlobals: true,
  },
});

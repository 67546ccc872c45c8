import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node runs the sources itself, as it does for `pnpm radiograd` and in worker threads.
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});

import { configDefaults, defineConfig } from 'vitest/config';
import type { Reporter } from 'vitest/node';

/** Vitest only counts the tests that it skips. This names them, and their names say what they need. */
const namesOfSkipped: Reporter = {
  onTestModuleEnd({ children, project, relativeModuleId }) {
    if (project.config.testNamePattern) return;
    const names = [...children.allTests()]
      .filter((test) => test.result().state === 'skipped')
      .map(({ fullName }) => fullName.match(/.*?\(needs .*?\)/)?.[0] ?? fullName);
    for (const name of new Set(names)) console.log(`Skipped in ${relativeModuleId}: ${name}`);
  },
};

export default defineConfig({
  test: {
    include: ['**/test/**/*.test.ts'],
    reporters: [...configDefaults.reporters, namesOfSkipped],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node runs the sources itself, as it does for `pnpm radiograd` and in worker threads.
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});

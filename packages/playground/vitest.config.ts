import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

export default defineConfig({
  test: {
    ...shared.test,
    globalSetup: 'test/serve.ts',
    fileParallelism: false,
    expect: { poll: { timeout: 90_000 } },
  },
});

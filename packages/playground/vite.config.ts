import { dirname, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

/** With these a page is cross-origin isolated, and its workers can share memory. */
export const ISOLATION_HEADERS: Readonly<Record<string, string>> = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const WORKER_URL = /new URL\('([\w./-]+\.worker\.ts)', import\.meta\.url\)/g;

/**
 * Vite bundles a worker only where its URL stands inside `new Worker(...)`, and our packages hand the URL to a pool.
 * This makes each worker one more entry of the page's build, so that they also share their chunks.
 */
const workerEntries: Plugin = {
  name: 'worker-entries',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { code: '.worker.ts' },
    handler(code, importer) {
      return code.replaceAll(WORKER_URL, (_, path) => {
        const entry = this.emitFile({ type: 'chunk', id: resolve(dirname(importer), path) });
        return `new URL(import.meta.ROLLUP_FILE_URL_${entry})`;
      });
    },
  },
};

export default defineConfig({
  base: './',
  plugins: [workerEntries],
  server: { headers: ISOLATION_HEADERS },
  preview: { headers: ISOLATION_HEADERS },
  // The scanner cannot see into workers, and would reload the page on meeting each of their dependencies.
  optimizeDeps: { entries: ['index.html', 'src/**/*.worker.ts'] },
  // Preloading needs a document, and workers run the same chunks.
  build: { target: 'es2023', modulePreload: false },
});

/** Bundles the command line and the library, with their workers. Usage: node scripts/build.ts [FOLDER] */
import { globSync } from 'node:fs';
import { cp, readFile, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { hashSources } from '../packages/cli/src/trial-options.ts';

const root = resolve(import.meta.dirname, '..');
const out = resolve(process.argv[2] ?? join(root, 'dist'));

/** In a bundle every file lies in one folder, so a worker is found by its name alone. */
const workerUrls: Plugin = {
  name: 'worker-urls',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll(/'[\w./-]*\/([\w-]+\.worker)\.ts'/g, "'./$1.js'"),
      loader: 'ts',
    }));
  },
};

function workersIn(folders: string): Record<string, string> {
  const paths = globSync(`${folders}/src/**/*.worker.ts`, { cwd: root });
  return Object.fromEntries(paths.map((path) => [basename(path, '.ts'), path]));
}

const workers = workersIn('{packages/*,datasets}');
const studyWorkers = workersIn('benchmarks/*');

const common: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  format: 'esm',
  plugins: [workerUrls],
  // Native packages that a user may install, and a Node module that gpu.js asks for only in a mode we never use.
  external: ['gl', 'webgpu', 'worker_threads'],
  logLevel: 'warning',
};

for (const folder of ['node', 'browser', 'peers']) await rm(join(out, folder), { recursive: true, force: true });
await build({
  ...common,
  platform: 'node',
  target: 'node20',
  entryPoints: { cli: 'packages/cli/src/main.ts', index: 'packages/library/src/index.ts', ...workers, ...studyWorkers },
  outdir: join(out, 'node'),
  define: { RADIOGRAD_CODE_HASH: JSON.stringify(hashSources(root)) },
  // CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
await build({
  ...common,
  platform: 'browser',
  target: 'es2023',
  entryPoints: { index: 'packages/library/src/browser.ts', ...workers },
  outdir: join(out, 'browser'),
});
await cp(join(root, 'benchmarks/speed/peers'), join(out, 'peers'), {
  recursive: true,
  filter: (path) => !['node_modules', '__pycache__'].includes(basename(path)),
});

/** The command line and the library as plain JavaScript, with their workers and dependencies inside. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { hashSources } from '@radiograd/files';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';

const WORKER_URL = /new URL\(\s*'([\w./-]+\.worker\.ts)',\s*import\.meta\.url,?\s*\)/g;

const workerName = (path: string): string => basename(path, '.ts');

/** `urlOf` gives the code that stands for a worker's URL, from a name such as `trial.worker`. */
function adaptSources(urlOf: (name: string) => string): Plugin {
  return {
    name: 'adapt-sources',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, 'utf8')
          .replaceAll(WORKER_URL, (_, worker) => urlOf(workerName(worker)))
          // Only in this form can esbuild leave out the parts of zod that we do not use, which are most of it.
          .replace("import { z } from 'zod'", "import * as z from 'zod'"),
        loader: 'ts',
      }));
    },
  };
}

function commonOptions(root: string): BuildOptions & { metafile: true } {
  const { peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return {
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    // What a user may install, and a Node module that gpu.js asks for only in a mode we never use.
    external: [...Object.keys(peerDependencies), 'gl', 'worker_threads'],
    metafile: true,
    logLevel: 'warning',
  };
}

/** The path of each worker that the entry points can start, by its name. */
async function workersOf(root: string, options: BuildOptions): Promise<Record<string, string>> {
  const { metafile } = await build({ ...options, metafile: true, write: false });
  const sources = Object.keys(metafile.inputs).filter((path) => path.endsWith('.ts'));
  const workers = sources.flatMap((source) =>
    [...readFileSync(join(root, source), 'utf8').matchAll(WORKER_URL)].map(([, path]) =>
      join(root, dirname(source), path),
    ),
  );
  return Object.fromEntries(workers.map((path) => [workerName(path), path]));
}

/**
 * @stdlib's functions are a third of what importing the library would load, and few programs call them.
 * This puts off loading them until the first call, and notes in `paths` where each one lies.
 */
function deferStdlib(paths: Map<string, string>): Plugin {
  return {
    name: 'defer-stdlib',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^@stdlib\// }, ({ path, importer }) => {
        paths.set(path, createRequire(importer).resolve(path));
        return { path, namespace: 'deferred' };
      });
      onResolve({ filter: /./, namespace: 'deferred' }, ({ path }) => ({ path, external: true }));
      onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
        contents: `let fn; export default (...values) => (fn ??= require('./stdlib.cjs')['${path}'])(...values);`,
      }));
    },
  };
}

/**
 * The entries share their modules, so a user's module that the command line loads sees the same `Tensor`.
 * Every file lies in one folder, where a worker is found by its name alone.
 */
export async function bundleForNode(
  root: string,
  entryPoints: Record<string, string>,
  outdir: string,
): Promise<Metafile[]> {
  const options = { ...commonOptions(root), platform: 'node', target: 'node20' } as const;
  const stdlibPaths = new Map<string, string>();
  const ours = await build({
    ...options,
    entryPoints: { ...entryPoints, ...(await workersOf(root, { ...options, entryPoints, outdir })) },
    outdir,
    splitting: true,
    plugins: [adaptSources((worker) => `new URL('./${worker}.js', import.meta.url)`), deferStdlib(stdlibPaths)],
    define: { RADIOGRAD_CODE_HASH: JSON.stringify(hashSources(root)) },
    // CommonJS dependencies call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
  const exports = [...stdlibPaths].map(([name, path]) => `exports['${name}'] = require(${JSON.stringify(path)});`);
  const stdlib = await build({
    ...options,
    stdin: { contents: exports.sort().join('\n'), resolveDir: root },
    format: 'cjs',
    outfile: join(outdir, 'stdlib.cjs'),
  });
  return [ours.metafile, stdlib.metafile];
}

/** Supplies the module that `core/src/platform/browser-bundle.ts` asks for. `source` is its export, as code. */
function workerScript(source: string): Plugin {
  return {
    name: 'worker-script',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^radiograd:workers$/ }, () => ({ path: 'workers', namespace: 'radiograd' }));
      onLoad({ filter: /./, namespace: 'radiograd' }, () => ({ contents: `export const source = ${source};` }));
    },
  };
}

/** Bundlers disagree on how to find a dependency's worker files. So there are none: the workers travel as text. */
export async function bundleForBrowser(root: string, entry: string, outdir: string): Promise<Metafile[]> {
  const plain = { ...commonOptions(root), platform: 'browser', target: 'es2023' } as const;
  const options = { ...plain, conditions: ['radiograd-bundle'] };
  const sources = adaptSources((worker) => `new URL('radiograd:${worker}')`);

  const starts = Object.entries(await workersOf(root, { ...plain, entryPoints: [entry] })).map(
    ([name, path]) => `if (workerName === '${name}') require(${JSON.stringify(path)});`,
  );
  const workers = await build({
    ...options,
    stdin: { contents: starts.join('\n'), resolveDir: root },
    format: 'iife',
    minify: true,
    write: false,
    banner: { js: 'function startWorker(workerName) {' },
    footer: { js: '}' },
    // A worker that starts others hands them its own text.
    plugins: [sources, workerScript('String(startWorker)')],
  });

  const library = await build({
    ...options,
    entryPoints: { index: entry },
    outdir,
    splitting: true,
    plugins: [sources, workerScript(JSON.stringify(workers.outputFiles[0].text))],
  });
  return [workers.metafile, library.metafile];
}

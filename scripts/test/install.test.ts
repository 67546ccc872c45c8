// The package as a stranger gets it: from a tarball and from a git URL, into a project outside the checkout.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasValkey, listen, startProcess, startValkey } from '../../packages/queue/test/valkey.ts';
import { INPUTS, RUNS } from './commands.ts';
import { openPage, SERVERS } from './pages.ts';

const root = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'radiograd-install-'));
const [repository, downloads, fromGit, fromTarball] = ['repository', 'downloads', 'git', 'tarball'].map((name) =>
  join(scratch, name),
);
const installed = (project, path = '') => join(project, 'node_modules/radiograd', path);
const nodes = { 24: process.execPath };

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
const megabytesIn = (folder) => filesIn(folder).reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;

/** Runs a program as a user would who has that version of Node, no compiler and none of the checkout's tools. */
async function run(version, cwd, program, ...args) {
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(root));
  const env = {
    ...process.env,
    PATH: [dirname(nodes[version]), ...path].join(delimiter),
    NODE_PATH: '',
    CC: 'false',
    CXX: 'false',
    npm_config_cache: join(downloads, 'npm'),
    npm_config_store_dir: join(downloads, 'pnpm'),
    RADIOGRAD_CACHE: join(scratch, `cache-${version}`),
  };
  return promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 }).catch((error) => {
    throw Object.assign(error, { message: `${error.message}${error.stdout}` });
  });
}

async function install(version, project, spec) {
  cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true });
  for (const [name, text] of Object.entries({ ...INPUTS, 'package.json': '{"type": "module"}' })) {
    writeFileSync(join(project, name), text);
  }
  await run(version, project, 'npm', 'install', spec);
}

beforeAll(async () => {
  for (const version of [20, 22]) {
    const node = ['--yes', `--package=node@${version}`, '--', 'node', '-p', 'process.execPath'];
    nodes[version] = (await promisify(execFile)('npx', node, { cwd: scratch })).stdout.trim();
  }

  // A repository of the working tree, so that changes are tested before they are committed.
  const git = (cwd, line) => run(24, cwd, 'git', ...line.split(' '));
  const { stdout } = await git(root, 'ls-files -z --cached --others --exclude-standard');
  for (const file of stdout.split('\0').filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(repository, file));
  }
  await git(repository, 'init');
  await git(repository, 'add .');
  await git(repository, '-c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -m test');

  await install(20, fromGit, `git+${pathToFileURL(repository)}`);
  const tarball = (await run(24, repository, 'npm', 'pack', '--silent')).stdout.trim();
  await install(24, fromTarball, join(repository, tarball));
}, 600_000);

afterAll(() => rmSync(scratch, { recursive: true }));

describe('the package', () => {
  test('is the same from a git URL and from a tarball, byte for byte', () => {
    const hashes = (folder) =>
      filesIn(folder).map((file) => [
        relative(folder, file),
        createHash('sha1').update(readFileSync(file)).digest('hex'),
      ]);
    expect(hashes(installed(fromGit)).sort()).toEqual(hashes(installed(fromTarball)).sort());
  });

  test.each([fromGit, fromTarball])('brings no other package, and is under 30 MB (%$)', (project) => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['radiograd']);
    expect(megabytesIn(join(project, 'node_modules'))).toBeLessThan(30);
  });

  test("is built without the checkout's heavy tools", () => {
    expect(megabytesIn(downloads)).toBeLessThan(250);
  });

  test('holds the study files, and the licences of what it bundles', () => {
    expect(readdirSync(installed(fromGit, 'studies'))).toEqual(readdirSync(join(root, 'studies')));
    const licences = readFileSync(installed(fromGit, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8');
    for (const name of ['commander', 'gpu.js', 'zod', '@stdlib/math-base-special-erfc']) {
      expect(licences).toContain(`\n${name} `);
    }
    expect(licences).toContain('David Bau');
  });

  test('exports what docs/install.md lists, and nothing else', async () => {
    const [, index] = readFileSync(join(root, 'docs/install.md'), 'utf8').split('## What the library exports');
    const rows = index.split('\n').filter((line) => line.startsWith('|'));
    const listed = rows.flatMap((row) => [...row.matchAll(/`(\w+)`/g)].map(([, name]) => name));
    const library = await import(pathToFileURL(installed(fromGit, 'dist/node/index.js')));
    expect(listed.sort()).toEqual(Object.keys(library).sort());
  });
});

describe('the types', () => {
  test.each([
    ['nodenext', '--module nodenext --lib es2023 --types node'],
    ['bundler', '--module preserve --moduleResolution bundler --lib es2023,dom'],
  ])('pass a strict check under %s resolution, and refuse wrong settings', async (_, flags) => {
    const strict = '--noEmit --strict --exactOptionalPropertyTypes --skipLibCheck false --target es2023 types.ts';
    const typeRoots = flags.includes('--types') ? ['--typeRoots', join(root, 'node_modules/@types')] : [];
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    const { stdout } = await run(24, fromTarball, 'node', tsc, ...`${flags} ${strict}`.split(' '), ...typeRoots);
    expect(stdout).toBe('');
  });

  test('each have a name of their own: rename any that is listed here, or export it under another name', () => {
    const exports = readFileSync(installed(fromGit, 'dist/types/index.d.ts'), 'utf8').match(/^export type \{.*/gm);
    expect(exports.join().match(/\w+\$\d+\b(?! as)/g)).toBeNull();
  });
});

describe.each([
  { version: 20, project: fromGit },
  { version: 22, project: fromTarball },
  { version: 24, project: fromTarball },
])('on Node $version', ({ version, project }) => {
  const radiograd = (line) => run(version, project, 'node_modules/.bin/radiograd', ...line.split(' '));
  async function resultOf(expression) {
    const script = `import * as app from './smoke.js'; console.log(JSON.stringify(await ${expression}))`;
    const { stdout, stderr } = await run(version, project, 'node', '--input-type=module', '--eval', script);
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  }

  test('--version gives the version', async () => {
    expect(await resultOf('process.version')).toMatch(`v${version}.`);
    const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    expect((await radiograd('--version')).stdout).toBe(`${manifest.version}\n`);
  });

  test('each command in --help has an example, and a run in commands.ts', async () => {
    const [, list] = (await radiograd('--help')).stdout.split('Commands:');
    const commands = list.match(/(?<=^ {2})(?!help\b)[\w-]+/gm);
    expect(new Set([...RUNS.map(([line]) => line.split(' ')[0]), 'worker'])).toEqual(new Set(commands));
    const helps = await Promise.all(commands.map((command) => radiograd(`${command} --help`)));
    expect(commands.filter((command, at) => !helps[at].stdout.includes(`\n  radiograd ${command} `))).toEqual([]);
  });

  test.each(RUNS)('radiograd %s', async (line, expected) => {
    expect(JSON.parse((await radiograd(`${line} --json`)).stdout)).toSatisfy(expected);
  });

  test('radiograd worker says what to install', async ({ onTestFinished }) => {
    const { port, close } = await listen();
    onTestFinished(close);
    const failure = await radiograd(`worker --queue redis://127.0.0.1:${port}`).catch((error) => error);
    expect([failure.code, failure.stderr]).toEqual([2, expect.stringContaining('npm install bullmq@6 ioredis@6')]);
  });

  test('the library trains', async () => {
    expect(await resultOf('app.smoke()')).toEqual([]);
  });

  test('the library holds gpu.js, and says what to install for a GPU', async () => {
    const attempts =
      "Promise.all([{ mode: 'cpu' }, {}].map((options) => app.multiplyWithGpujs(options).catch(String)))";
    expect(await resultOf(attempts)).toEqual([
      ['cpu', 1001],
      expect.stringMatching(/npm install webgpu.*npm install gl/s),
    ]);
  });
});

describe.skipIf(!process.env.CHROMIUM_PATH)('in Chromium (needs CHROMIUM_PATH)', () => {
  test.each([
    ['no bundler', false],
    ['esbuild', true],
    ['vite dev', true],
    ['vite build', true],
  ])('the library trains with %s, cross-origin isolated: %s', async (way, isolated) => {
    const { page, scripts, workers } = await openPage(await SERVERS[way](fromTarball, isolated));
    expect(await page.evaluate('[crossOriginIsolated, typeof smoke]')).toEqual([isolated, 'function']);
    const hasLoaded = async (code) => (await Promise.all(scripts)).some((script) => script.includes(code));
    expect([await hasLoaded('startWorker'), await hasLoaded('createKernelMap')]).toEqual([false, false]);

    expect(await page.evaluate('smoke()')).toEqual([]);
    const names = (await workers()).map((script) => script.match(/\("([\w-]+)\.worker"\)\)\(/)?.[1] ?? 'engine');
    // The engine's threads and boosting's start only where memory can be shared.
    expect(new Set(names)).toEqual(new Set(['bagging', 'trial', 'dac-gain', ...(isolated ? ['engine', 'boost'] : [])]));

    expect(await page.evaluate('multiplyWithGpujs()')).toEqual(['webgl2', 1001]);
    // gpu.js's own browser build would replace WebGPU's global of this name.
    expect(await page.evaluate('typeof globalThis.GPU?.prototype.createKernel')).toBe('undefined');
  });
});

describe.skipIf(!hasValkey)('with the optional queue (needs VALKEY_PATH)', () => {
  const cli = installed(fromGit, 'dist/node/cli.js');
  beforeAll(() => run(20, fromGit, 'npm', 'install', '--prefix', scratch, 'bullmq@6', 'ioredis@6'));

  test.for([20, 22, 24])('a worker on Node %s runs the trials of a comparison', async (version, context) => {
    const { url } = await startValkey(context);
    const env = { ...process.env, RADIOGRAD_CACHE: join(scratch, `worker-${version}`) };
    const worker = startProcess(context, nodes[version], [cli, 'worker', '--queue', url], { env });
    const line = `compare houses.csv --target price --models linear --folds 2 --no-cache --json --queue ${url}`;
    const { stdout } = await run(version, fromGit, 'node', cli, ...line.split(' '));
    expect(JSON.parse(stdout).models.linear.r2).toBeCloseTo(1);
    await worker.kill('SIGINT');
    expect(worker.output).toContain('finished 4 trials');
  });
});

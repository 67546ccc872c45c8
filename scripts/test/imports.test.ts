// Imports point one way. Biome holds each source file to its package's dependencies, and this holds those to the
// order of the table in docs/architecture.md.
import { spawnSync } from 'node:child_process';
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const root = resolve(import.meta.dirname, '../..');
const architecture = readFileSync(join(root, 'docs/architecture.md'), 'utf8');
const packages = globSync('{packages/*,benchmarks/*,datasets}/package.json', { cwd: root }).map((path) => ({
  ...JSON.parse(readFileSync(join(root, path), 'utf8')),
  folder: dirname(path).replace('\\', '/'),
}));

function breachesOfOrder(packages) {
  const rows = architecture.match(/^\| Folder .*?\n\n/ms)[0].split('\n');
  const rowOf = (folder) => rows.findIndex((row) => row.split('|')[1]?.includes(`\`${folder}\``));
  return packages.flatMap(({ folder, dependencies = {} }) => {
    if (rowOf(folder) < 0) return [`${folder} is not in the table`];
    return packages
      .filter((other) => other.name in dependencies && rowOf(other.folder) >= rowOf(folder))
      .map((other) => `${folder} depends on ${other.folder}, which is not above it`);
  });
}

test('each package depends only on those above it in docs/architecture.md', () => {
  expect(breachesOfOrder(packages)).toEqual([]);
});

test('a dependency down the table or along a row is noticed, and so is a package that the table lacks', () => {
  const breaches = breachesOfOrder([
    { folder: 'packages/core', name: 'core', dependencies: { tensor: '*' } },
    { folder: 'packages/tensor', name: 'tensor', dependencies: { core: '*' } },
    { folder: 'benchmarks/dac-gain', name: 'dac-gain', dependencies: { 'rf-impairments': '*' } },
    { folder: 'benchmarks/rf-impairments', name: 'rf-impairments' },
    { folder: 'packages/new', name: 'new' },
  ]);
  expect(breaches).toEqual([
    'packages/core depends on packages/tensor, which is not above it',
    'benchmarks/dac-gain depends on benchmarks/rf-impairments, which is not above it',
    'packages/new is not in the table',
  ]);
});

test('Biome refuses each other kind of wrong import', () => {
  const sources = {
    'declared.ts': ["import '@radiograd/core';"],
    'platform/node.ts': ["import 'node:os';"],
    'undeclared.ts': ["import '@radiograd/cli';", 'noUndeclaredDependencies'],
    'undeclared-type.ts': [
      "import type { A } from '@radiograd/cli';\nexport type B = A[];",
      'noUndeclaredDependencies',
    ],
    'undeclared-lazy.ts': ["await import('@radiograd/cli');", 'noUndeclaredDependencies'],
    'for-tests.ts': ["import '@radiograd/wasm';", 'noUndeclaredDependencies'],
    'relative.ts': ["import '../../core/src/index.ts';", 'noRestrictedImports'],
    'deep/relative.ts': ["export * from '../../../../datasets/src/index.ts';", 'noRestrictedImports'],
    'node.ts': ["import 'node:fs';", 'noNodejsModules'],
    'ping.ts': ["import './pong.ts';", 'noImportCycles'],
    'pong.ts': ["import './ping.ts';", 'noImportCycles'],
  };
  const folder = mkdtempSync(join(tmpdir(), 'radiograd-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of ['biome.json', '.gitignore', 'packages/nn/package.json']) {
    cpSync(join(root, file), join(folder, file));
  }
  for (const [file, [text]] of Object.entries(sources)) {
    const path = join(folder, 'packages/nn/src', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const found = [...stdout.matchAll(/^::error title=lint\/\w+\/(\w+),file=.*?nn.src.(.*?),/gm)];
  const expected = Object.entries(sources).flatMap(([file, [, rule]]) => (rule ? [[file, rule]] : []));
  expect(found.map(([, rule, file]) => [file.replace('\\', '/'), rule]).sort()).toEqual(expected.sort());
});

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const LIBRARY = new URL('../src/index.ts', import.meta.url);

const examples = [
  'README.md',
  'docs/engine.md',
  'docs/export.md',
  'docs/gpu.md',
  'docs/networks.md',
  'docs/impairments.md',
  'docs/inspect.md',
  'docs/recordings.md',
  'docs/rf-impairments.md',
].flatMap((page) => {
  const text = readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code], index) => ({ page, code, number: index + 1 }));
});

test.concurrent.each(examples)('example $number of $page prints what its comments say', async ({ code }) => {
  const script = code.replace("'radiograd'", `'${LIBRARY}'`);
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], {
    env: {},
  });
  const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, printed]) => printed);
  expect(stdout.trimEnd().split('\n')).toEqual(promised);
});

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
  'docs/models.md',
  'docs/networks.md',
  'docs/impairments.md',
  'docs/inspect.md',
  'docs/recordings.md',
  'docs/rf-impairments.md',
].flatMap((page) => {
  const text = readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(/```(js|ts)\n(.*?)```/gs)].map(([, language, code], index) => ({
    page,
    language,
    code,
    number: index + 1,
  }));
});

test.concurrent.each(examples)('example $number of $page prints what its comments say', async ({ language, code }) => {
  const script = code.replace("'radiograd'", `'${LIBRARY}'`);
  const type = `--input-type=${language === 'ts' ? 'module-typescript' : 'module'}`;
  const { stdout } = await promisify(execFile)(process.execPath, [type, '--eval', script], {
    cwd: new URL('../../..', import.meta.url),
    env: {},
  });
  const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, printed]) => printed);
  expect(stdout.trimEnd().split('\n')).toEqual(promised);
});

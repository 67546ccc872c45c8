import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { ablate, readStudy } from '../src/index.ts';

const LIBRARY = new URL('../src/index.ts', import.meta.url);
const page = readFileSync(new URL('../../../docs/ablations.md', import.meta.url), 'utf8');
const [study, script, model] = [...page.matchAll(/```js(?:on)?\n(.*?)```/gs)].map(([, code]) =>
  code.replace("'radiograd'", `'${LIBRARY}'`),
);

const folder = mkdtempSync(join(tmpdir(), 'radiograd-'));
afterAll(() => rmSync(folder, { recursive: true }));
const rows = Array.from({ length: 60 }, (_, row) => [row % 7, row % 5, (row * 11) % 31]).map(([a, b, age]) => [
  a,
  b,
  age,
  a + age,
]);
const table = ['CoarseAggregate,FineAggregate,Age,Strength', ...rows].join('\n');
const files = { 'concrete.csv': table, 'study.json': study, 'script.mjs': script, 'tanh.mjs': model };
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

test("the manual's study runs", async () => {
  const { variants } = await ablate({ ...(await readStudy(join(folder, 'study.json'))), seeds: 1 }, { cache: false });
  expect(Object.keys(variants)).toHaveLength(7);
  expect(variants['no age'].difference).toBeLessThan(-0.5);
});

test("the manual's own model learns", async () => {
  const options = { cwd: folder, env: { RADIOGRAD_CACHE: folder } };
  const { stdout } = await promisify(execFile)(process.execPath, ['script.mjs'], options);
  const [baseScore, difference] = stdout.split(' ').map(Number);
  expect(baseScore + difference).toBeGreaterThan(0.95);
});

import { expect, test } from 'vitest';
import { ablate } from '../src/index.ts';
import { drawTable, tableOf } from './tables.ts';

const study = { target: 'y', model: 'linear', seeds: 1, variants: { mean: { model: 'mean' } } };
const run = (more, onNote) => ablate({ ...study, ...more }, { threads: 1, cache: false, onNote });

test('a refusal names the keys of a study, not flags', async () => {
  await expect(run({ data: drawTable(20, 1), group: 'y' })).rejects.toThrow('Give "group" another column');
  const gaps = tableOf({ a: [1, NaN], b: [NaN, 2], y: [1, 2] });
  await expect(run({ data: gaps, missing: 'drop' })).rejects.toThrow('Use "missing": "fill", or "ignore" the');
});

test('so does a note', async () => {
  const { rows, columns } = drawTable(20, 1);
  const codes = Int32Array.from({ length: rows }, (_, row) => row);
  const names = { name: 'name', kind: 'text', codes, levels: [...codes].map((code) => `n${code}`) };
  const notes = [];
  await run({ data: { rows, columns: [names, ...columns] } }, (note) => notes.push(note));
  expect(notes.join()).toContain('("categorical" keeps it)');
});

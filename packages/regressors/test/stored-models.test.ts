import { fileURLToPath } from 'node:url';
import { columnOf } from '@radiograd/core';
import { readBytes, readTable } from '@radiograd/files';
import { expect, test } from 'vitest';
import { loadModel, predictTable } from '../src/index.ts';
import { context, near } from './fit.ts';

// Users keep files like these, so they are never made again: a change of format needs a migration.
const stored = (name) => fileURLToPath(new URL(`./fixtures/version1/${name}`, import.meta.url));

test.each(['mean', 'linear', 'knn', 'tree', 'forest', 'gbrt', 'svr', 'mlp'])(
  'a %s model of format version 1 predicts what it did when it was saved',
  async (name) => {
    const model = loadModel(await readBytes(stored(`${name}.safetensors`)));
    const { table } = await readTable(stored('table.csv'), { expected: model.expected });
    const { predictions } = await predictTable(model, table, context);
    const recorded = (await readTable(stored(`${name}.csv`))).table.columns;
    expect([0, 1].map((target) => [...columnOf(predictions, target)])).toEqual(
      recorded.map(({ values }) => near([...values], 3)),
    );
  },
);

import { writeFileSync } from 'node:fs';
import { command, fixture } from './command.ts';
import { mutateJsonFile } from './mutate.ts';

const STUDY = {
  version: 1,
  title: 'Houses',
  data: 'houses.csv',
  target: ['price', 5],
  categorical: 'side',
  groups: { shape: ['size', 'si*e'], years: 'age..age' },
  model: 'linear',
  settings: { ridge: 0.1 },
  metric: 'mae',
  folds: 2,
  seeds: 1,
  confidence: 0.9,
  variants: { young: { ignore: 'years', share: 0.9 }, near: { model: 'knn', settings: { neighbors: 2 } } },
  grid: { settings: { ridge: [1, 2] }, ignore: [[2]] },
};

export async function studies(random) {
  writeFileSync('houses.csv', fixture('regressors/test/fixtures/version1/table.csv'));
  writeFileSync('study.json', mutateJsonFile(random, STUDY));
  await command('ablate', ['study.json'], { out: 'reports' });
}

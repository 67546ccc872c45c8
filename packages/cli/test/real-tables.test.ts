import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workspace } from './radiograd.ts';

const samples = process.env.RADIOGRAD_SAMPLES;
const { json } = workspace();

describe.skipIf(!samples).concurrent('tables of the UCI Machine Learning Repository, as they are published', () => {
  test.for([
    ['Concrete_data.csv', '--target last', 1030, [0.61552]],
    ['ENB2012_data.csv', '--target Y1,Y2', 768, [0.916202, 0.887804]],
    ['airfoil_self_noise.dat', '--target 6', 1503, [0.51571]],
    ['winequality-red.csv', '--target quality', 1599, [0.360552]],
    ['auto-mpg.data', '--target 1 --missing drop', 392, [0.821478]],
    ['auto-mpg.data', '--target 1 --missing drop --categorical 8', 392, [0.824199]],
    ['abalone.data', '--target last', 4177, [0.537884]],
    ['abalone.data', '--target last --ignore 1', 4177, [0.52763]],
  ])('least squares on %s %s', async ([file, flags, rows, r2]) => {
    const fitted = await json(`fit --model linear --out ${file}.model ${flags}`, join(samples, 'uci', file));
    expect(fitted.rows).toBe(rows);
    expect(Object.values(fitted.train.targets).map((target) => target.r2)).toEqual(
      r2.map((value) => expect.closeTo(value, 5)),
    );
  });
});

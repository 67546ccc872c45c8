// What JavaScript lets a newcomer write, where TypeScript would not.
import { expect, test } from 'vitest';
import * as rg from '../src/index.ts';

const x = rg.matrixFromRows([[1], [2]]);
const options = { network: rg.dense(1), data: rg.matrixSource(x, x), learningRate: 0.1, batchSize: 2, epochs: 1 };

test.each([
  [/what adam\(\) or sgd\(\) gives/, () => rg.train({ ...options, loss: rg.mse, optimizer: rg.adam })],
  [/loss must be a function/, () => rg.train({ ...options, loss: 'mse', optimizer: rg.adam() })],
  [/y must be a matrix, not a list/, () => rg.matrixSource(x, [1, 2])],
  [/x must be a matrix, not a list/, () => rg.createPredictor((rows) => rows).predict([[1]])],
  [/Pass the \.table/, () => rg.selectDataset({ table: { rows: 0, columns: [] } }, { targets: ['y'] })],
])('is told %s', async (message, mistake) => {
  await expect(async () => mistake()).rejects.toThrow(message);
});

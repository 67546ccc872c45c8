import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { matrixSource } from '@radiograd/nn';
import { tensor } from '@radiograd/tensor';
import { describe, expect, test } from 'vitest';
import { fitTable, parseSettings, planMlp, saveModel, selectColumns } from '../src/index.ts';
import { context, fit, fitAndPredict, near, predict, toMatrix } from './fit.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test('a model with batch norm predicts the same after it is saved and loaded in a new process', async () => {
  const [x, y] = [upTo(4), [1010, 1020, 1030, 1040]];
  const columns = Object.entries({ x, y }).map(([name, all]) => ({
    kind: 'number',
    name,
    values: Float64Array.from(all),
  }));
  const trained = await fitTable(
    'mlp',
    { batchNorm: true },
    selectColumns({ rows: 4, columns }, { targets: ['y'] }),
    context,
  );
  const script = `
    import { buffer } from 'node:stream/consumers';
    import { loadModel } from '${new URL('../src/index.ts', import.meta.url)}';
    import { predict } from '${new URL('./fit.ts', import.meta.url)}';
    console.log(JSON.stringify(await predict(loadModel(await buffer(process.stdin)).model, [${x}])));`;
  const running = promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], { env: {} });
  running.child.stdin.end(saveModel(trained));
  const expected = await predict(trained.model, x);
  expect(JSON.parse((await running).stdout)).toEqual(expected);
  expect(expected).toEqual(near(y, 0));
});

test.each([2, 3, 10])('with batch norm, %i training rows are predicted as they were learned', async (rows) => {
  expect(await fitAndPredict('mlp', { batchNorm: true }, upTo(rows), upTo(rows))).toEqual(near(upTo(rows), 1));
});

describe('scaling', () => {
  test.each([
    ['a tiny scale', (value) => value * 1e-12],
    ['a large offset', (value) => value + 1e9],
    ['a huge scale', (value) => value * 1e300],
  ])('a feature with %s is learned from', async (_, change) => {
    expect(await fitAndPredict('mlp', {}, upTo(3).map(change), upTo(3))).toEqual(near(upTo(3), 2));
  });

  test.each([1e-300, 1e300])('targets of size %d are learned', async (size) => {
    const y = upTo(3).map((value) => value * size);
    expect((await fitAndPredict('mlp', {}, upTo(3), y)).map((value) => value / size)).toEqual(near(upTo(3), 2));
  });

  test('a feature that was constant, or rounding noise, has no effect when it later changes', async () => {
    const x = upTo(20).map((value) => [value, 0, value % 2 ? 0.3 : 0.1 + 0.2]);
    const [usual, odd] = await fitAndPredict('mlp', {}, x, upTo(20), [x[4], [5, 100, -7]]);
    expect([usual, odd]).toEqual([expect.closeTo(5, 1), usual]);
  });

  test('a constant target is predicted exactly, beside one that varies', async () => {
    const y = upTo(20).map((value) => [1e9, value]);
    const [near3, , far] = await fitAndPredict('mlp', { epochs: 5 }, upTo(20), y, [3, 300]);
    expect([near3, far]).toEqual([1e9, 1e9]);
  });

  test('unstandardised columns are left as they are, however small', async () => {
    const { arrays } = (await fit('mlp', { standardize: false, epochs: 1 }, [0, 1e-13], [0, 1e-13])).fitted;
    expect([...arrays['inputs/scale'], ...arrays['targets/scale']]).toEqual([1, 1]);
  });
});

describe('heads', () => {
  const x = upTo(20);
  const y = x.map((value) => [value, -value, Math.abs(value - 10)]);

  test('each has weights of its own, and predicts its targets in order', async () => {
    const model = await fit('mlp', { hidden: [64], heads: [2, 1], headHidden: [32], learningRate: 0.02 }, x, y);
    const sizes = [1, 2].map((head) => model.fitted.arrays[`head${head}/dense2/weights`].length);
    expect(sizes).toEqual([64, 32]);
    expect(await predict(model, [4])).toEqual(near([4, -4, 6], 0));
  });

  test('the loss is the sum of their mean losses', () => {
    const { loss } = planMlp(parseSettings('mlp', { heads: [2, 1] }), matrixSource(toMatrix(x), toMatrix(y)));
    expect(loss(tensor([[1, 3, 4]]), tensor([[0, 0, 0]])).item()).toBeCloseTo((1 + 9) / 2 + 16, 5);
  });

  test('they must cover the targets', async () => {
    await expect(fit('mlp', { heads: [1, 1] }, x, y)).rejects.toThrow(/must add up to 3, not 2/);
  });
});

test.each([{ loss: 'mae' }, { loss: 'huber' }, { optimizer: 'sgd' }, { dropout: 0.1 }, { batchSize: 1, epochs: 30 }])(
  '%j takes effect, and learns a line',
  async (settings) => {
    const [found, usual] = await Promise.all(
      [settings, {}].map((each) => fitAndPredict('mlp', each, upTo(9), upTo(9))),
    );
    expect(found).toEqual(near(upTo(9), 0));
    expect(found).not.toEqual(usual);
  },
);

test('the history is kept, and patience ends it', async () => {
  const { arrays, details } = (await fit('mlp', { patience: 2, threshold: 1e9 }, upTo(60), upTo(60))).fitted;
  const losses = [...arrays['history/validationLoss']];
  expect([arrays['history/loss'].length, losses.length]).toEqual([3, 3]);
  expect(details.bestEpoch).toBe(losses.indexOf(Math.min(...losses)));
});

test.each([
  [{ batchNorm: true }, /at least 2 rows to train on/],
  [{ validation: 0.2 }, /cannot be set aside/],
  [{ hidden: [65_536, 65_536] }, /limit is 100000000/],
])('%j on one row is refused with the reason', async (settings, message) => {
  await expect(fit('mlp', settings, [1], [1])).rejects.toThrow(message);
});

test('lossWeights multiplies each target, on top of the weights of the heads', () => {
  const data = matrixSource(
    toMatrix([[1], [2]]),
    toMatrix([
      [1, 2, 3],
      [4, 5, 6],
    ]),
  );
  const lossWith = (settings) =>
    planMlp(parseSettings('mlp', settings), data)
      .loss(tensor([[1, 2, 3]]), tensor([[0, 0, 0]]))
      .item();
  expect(lossWith({ lossWeights: [2, 0, 1] })).toBeCloseTo((2 * 1 + 9) / 3, 5);
  expect(lossWith({ lossWeights: [2, 1, 3], heads: [2, 1] })).toBeCloseTo((2 * 1 + 4) / 2 + 3 * 9, 5);
  for (const lossWeights of [
    [1, 1],
    [0, 0, 0],
  ])
    expect(() => lossWith({ lossWeights })).toThrow('each target (3 in all)');
});

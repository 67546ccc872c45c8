import { InputError, matrixFromRows, randomStream } from '@radiograd/core';
import { generate, leavesOf, relu, silu, tensor } from '@radiograd/tensor';
import { wasmBackend } from '@radiograd/wasm';
import { expect, test } from 'vitest';
import * as nn from '../src/index.ts';

function table(rows, features, target) {
  const random = randomStream(rows);
  const x = Array.from({ length: rows }, () => Array.from({ length: features }, () => random.normal()));
  return { x: matrixFromRows(x), y: matrixFromRows(x.map(target)) };
}
function sourceOf(...settings) {
  const { x, y } = table(...settings);
  return nn.matrixSource(x, y);
}
const numbers = (weights) => leavesOf(weights).flatMap(({ values }) => [...values]);

const backend = wasmBackend();
const network = nn.sequential(nn.batchNorm(), nn.dense(40), relu, nn.dropout(0.1), nn.batchNorm(), nn.dense(2));
const data = sourceOf(1030, 5, ([a, b, c]) => [a * b, Math.abs(c)]);
const base = {
  network,
  data,
  backend,
  loss: nn.mse,
  optimizer: nn.adam(),
  learningRate: 0.01,
  batchSize: 129,
  epochs: 4,
};

test.each([2 ** 28, 20_000])('single steps and whole epochs train alike, in %i bytes of data', async (dataBytes) => {
  const learningRate = nn.exponentialDecay({ initial: 0.01, factor: 0.5, every: 1, unit: 'epochs' });
  const [whole, stepped] = await Promise.all(
    [0, 1].map(() => nn.createTrainer({ ...base, batchSize: 32, learningRate, dataBytes })),
  );
  await whole.runEpoch();
  const loss = await whole.runEpoch();
  for (let step = 1; step <= stepped.stepsPerEpoch + 4; step++) {
    await stepped.runSteps(1);
    expect(stepped.stepsDone()).toBe(step);
  }
  expect(await stepped.runEpoch()).toBe(loss);
  expect(numbers(await stepped.weights())).toEqual(numbers(await whole.weights()));
});

test('the compiled step follows the eager one', async () => {
  const { x, y } = table(50, 5, ([a, b]) => [a + b, a * b]);
  const recipe = {
    ...base,
    network: nn.sequential(nn.dense(9), nn.batchNorm(), relu, nn.dense(2)),
    optimizer: nn.sgd({ momentum: 0.5 }),
  };
  const batch = {
    x: tensor([...x.values], [50, 5]),
    y: tensor([...y.values], [50, 2]),
    learningRate: tensor(0.01),
    seed: tensor(0),
  };
  let state = nn.startState(recipe, nn.initialize(recipe.network, 5, 0));
  for (let step = 0; step < 4; step++) state = nn.trainingStep(recipe, state, batch).state;
  const { weights } = await nn.train({ ...recipe, data: nn.matrixSource(x, y) });
  expect(numbers(weights)).toEqual(numbers(state.weights).map((value) => expect.closeTo(value, 5)));
});

test('a seed fixes the weights, whatever the threads and whether or not the data streams', async () => {
  const weightsWith = async (changes) => numbers((await nn.train({ ...base, epochs: 30, ...changes })).weights);
  const expected = await weightsWith({ backend: wasmBackend({ threads: 1 }) });
  expect(await weightsWith({ backend: wasmBackend({ threads: 3 }) })).toEqual(expected);
  expect(await weightsWith({ seed: 1 })).not.toEqual(expected);

  let mostRead = 0;
  const read = async (rows, x, y) => {
    mostRead = Math.max(mostRead, rows.length);
    data.read(rows, x, y);
  };
  expect(await weightsWith({ data: { ...data, read }, dataBytes: 20_000 })).toEqual(expected);
  expect(mostRead).toBe(129);
});

test('a lone leftover row is trained on in a full batch, and one row can be predicted', async () => {
  const nine = sourceOf(9, 5, ([a, b]) => [a, b]);
  const batches = [];
  const read = (rows, x, y) => batches.push([...rows]) && nine.read(rows, x, y);
  const { weights } = await nn.train({ ...base, data: { ...nine, read }, dataBytes: 1, batchSize: 4, epochs: 1 });
  expect(batches.map((rows) => new Set(rows).size)).toEqual([4, 4, 4]);
  expect(new Set(batches.flat()).size).toBe(9);
  const { predict } = nn.createPredictor((x) => nn.forward(network, weights, x).output, backend);
  const { values } = await predict(matrixFromRows([[1, 2, 3, 4, 5]]));
  expect([...numbers(weights), ...values].every(Number.isFinite)).toBe(true);
});

/** A run in which one parameter and one statistic count the epochs, and validation losses follow a script. */
function scripted(losses, stopping) {
  const counter = (x, scope) => {
    const epoch = scope.parameter('epoch', [], 0);
    scope.update('seen', scope.statistic('seen', [], 0).add(1));
    return x.mul(0).add(scope.training ? epoch.neg() : tensor([0, ...losses]).gather(epoch));
  };
  const rows = sourceOf(2, 1, () => [0]);
  const recipe = { network: counter, loss: (prediction) => prediction.mean(), optimizer: nn.sgd(), learningRate: 1 };
  return nn.train({ ...base, ...recipe, data: rows, validation: rows, epochs: losses.length, stopping });
}

test('the best weights and statistics come back when the epoch limit ends the run', async () => {
  const { weights, bestEpoch, history } = await scripted([5, 2, 3, 4], { patience: 10 });
  expect(history.map((epoch) => epoch.validationLoss)).toEqual([5, 2, 3, 4]);
  expect([bestEpoch, ...numbers(weights)]).toEqual([1, 2, 2]);
});

test('patience counts epochs that gain less than the threshold, and the very best is still kept', async () => {
  const { bestEpoch, history } = await scripted([5, 4, 3.75, 3.625, 1], { patience: 2, threshold: 0.5 });
  expect([history.length, bestEpoch]).toEqual([4, 3]);
});

test('a schedule sees every step and epoch once', async () => {
  const seen = [];
  await nn.train({
    ...base,
    batchSize: 515,
    epochs: 2,
    learningRate: (done) => seen.push(Object.values(done)) && 0.01,
  });
  expect(seen).toEqual([
    [0, 0],
    [1, 0],
    [2, 1],
    [3, 1],
  ]);
});

test.each([
  ['overflows', { optimizer: nn.sgd(), learningRate: 100 }],
  ['is enormous', { learningRate: 1e4 }],
])('training stops clearly when the loss %s', async (_, changes) => {
  await expect(nn.train({ ...base, ...changes })).rejects.toThrow(/diverged in epoch 1.*Lower learningRate/);
});

test('progress has the time left, and a timer can abort training', async () => {
  const seen = [];
  const running = nn.train({ ...base, epochs: 1e6, signal: AbortSignal.timeout(500), onProgress: (p) => seen.push(p) });
  await expect(running).rejects.toThrow(/timeout/);
  expect(seen.at(-1)).toMatchObject({ task: 'training', total: 1e6 });
  expect(seen.at(-1).secondsLeft).toBeGreaterThan(1);
});

test('validation stops at the block where it is aborted', async () => {
  const controller = new AbortController();
  let reads = 0;
  const validation = { ...data, rows: 100_000, read: () => controller.abort(reads++) };
  await expect(nn.train({ ...base, validation, signal: controller.signal })).rejects.toBe(0);
  expect(reads).toBe(1);
});

test('weights that the very last step ruined are not returned', async () => {
  const loss = (prediction) => prediction.mul(0).sqrt().mean();
  await expect(nn.train({ ...base, loss, batchSize: data.rows, epochs: 1 })).rejects.toThrow(/a weight is NaN/);
});

test.each([
  [{ epochs: 0 }, /^epochs must/],
  [{ batchSize: 1.5 }, /^batchSize must/],
  [{ dataBytes: 0 }, /^dataBytes must/],
  [{ learningRate: -1 }, /learning rate must/],
  [{ validation: 1 }, /cannot be set aside/],
  [{ validation: { ...data, rows: 0 } }, /^validation.rows must/],
  [{ validation: { ...data, targets: 1 } }, /^validation must have 5 features and 2 targets/],
  [{ stopping: { patience: 3 } }, /needs validation rows/],
  [{ stopping: {}, validation: 0.1 }, /^stopping.patience must/],
])('%j is refused', async (changes, message) => {
  const training = nn.train({ ...base, ...changes });
  await expect(training).rejects.toThrow(InputError);
  await expect(training).rejects.toThrow(message);
});

test("a user's own layer trains: one small net shared by slots, then summed", async () => {
  const slots = (x, scope) =>
    nn
      .sequential(nn.dense(16), silu)(x.reshape([-1, 4, 2]), scope)
      .sum(1);
  const sums = sourceOf(2000, 8, (row) => [[0, 2, 4, 6].reduce((sum, at) => sum + row[at] * row[at + 1], 0)]);
  const { history } = await nn.train({ ...base, data: sums, network: nn.sequential(slots, nn.dense(1)), epochs: 60 });
  expect(history.at(-1).loss).toBeLessThan(history[0].loss / 100);
});

test.each([1, 2, 5, 17, 50, 300, 1100, 16_500])('%i rows are each predicted in their own place', async (rows) => {
  const { x, y } = table(rows, 19, (row) => [2 * row[18], 2 * row[0]]);
  const picks = generate([19, 2], (place) => (place === 1 || place === 36 ? 2 : 0));
  const { predict, release } = nn.createPredictor((block) => block.matmul(picks), backend);
  expect((await predict(x)).values).toEqual(y.values.map(Math.fround));
  release();
});

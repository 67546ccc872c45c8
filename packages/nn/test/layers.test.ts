import { randomStream } from '@radiograd/core';
import { checkGradient, generate, leavesOf, ones, relu, tanh, tensor, withLeaves } from '@radiograd/tensor';
import { expect, test } from 'vitest';
import * as nn from '../src/index.ts';

const at = (step, seed = step) => ({ step: tensor(step), seed: tensor(seed) });
const near = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));
const column = (values) => tensor(values, [values.length, 1]);
const random = randomStream(1);

test('batch norm divides by n, both to normalise and for its running variance', () => {
  const layer = nn.batchNorm();
  const { output, statistics } = nn.forward(layer, nn.initialize(layer, 1, 0), column([0, 4]), at(1));
  expect([...output.values]).toEqual(near([-1, 1]));
  expect(leavesOf(statistics).map((leaf) => leaf.item())).toEqual(near([2, 4]));
});

test('after 20 steps the running statistics have forgotten their starting values', () => {
  const layer = nn.batchNorm();
  const weights = nn.initialize(layer, 1, 0);
  const batch = column([99, 101]);
  for (let step = 1; step <= 20; step++) weights.statistics = nn.forward(layer, weights, batch, at(step)).statistics;
  expect([...nn.forward(layer, weights, column([99, 101])).output.values]).toEqual(near([-1, 1], 2));
});

test('batch norm keeps the variance of values with a large mean, and refuses a lone row', () => {
  const layer = nn.batchNorm();
  const weights = nn.initialize(layer, 1, 0);
  const { output } = nn.forward(layer, weights, column([1e6 + 1, 1e6 + 2, 1e6 + 3]), at(1));
  expect([...output.values]).toEqual(near([-1.224, 0, 1.224]));
  expect(() => nn.forward(layer, weights, column([1]), at(1))).toThrow(/at least 2 rows/);
});

test('dropout draws a new mask for each step and layer, replays by seed, and is off when predicting', () => {
  const layer = nn.heads(nn.dropout(0.5), nn.dropout(0.5));
  const pass = (training) =>
    nn.forward(layer, nn.initialize(layer, 64, 0), ones([1, 64]), training).output.toArray()[0];
  expect(new Set(pass(at(1)))).toEqual(new Set([0, 2]));
  expect(pass(at(1))).not.toEqual(pass(at(2)));
  expect(pass(at(1)).slice(0, 64)).not.toEqual(pass(at(1)).slice(64));
  expect(pass(at(2))).toEqual(pass(at(2)));
  expect(pass(undefined)).toEqual(new Array(128).fill(1));
});

test.each([
  ['mae', nn.mae, (1 + 3) / 2],
  ['mse', nn.mse, (1 + 9) / 2],
  ['huber', nn.huber(2), (0.5 + 2 * (3 - 1)) / 2],
])('%s has its value, and never stretches one shape against another', (name, loss, expected) => {
  expect(loss(column([1, -3]), column([0, 0])).item()).toBe(expected);
  expect(() => loss(column([1, 2, 3]), tensor([1, 2, 3]))).toThrow(`${name}: shapes [3, 1] and [3]`);
});

test.each([nn.mae, nn.mse, nn.huber()])('a network of every layer has the right gradient', (loss) => {
  const head = (outputs) => nn.sequential(nn.dense(3), tanh, nn.dense(outputs));
  const network = nn.sequential(nn.batchNorm(), nn.dense(5), relu, nn.dropout(0.3), nn.heads(head(2), head(1)));
  const { parameters, statistics } = nn.initialize(network, 4, 0);
  const [x, y] = [4, 3].map((width) => generate([6, width], () => random.normal()));
  const lossAt = (...leaves) =>
    loss(nn.forward(network, { parameters: withLeaves(parameters, leaves), statistics }, x, at(1)).output, y);
  expect(checkGradient(lossAt, leavesOf(parameters))).toBeLessThan(1e-6);
});

test('each use of a layer has its own weights, and a clash of names is refused', () => {
  const square = nn.dense(2);
  expect(Object.keys(nn.initialize(nn.sequential(square, nn.heads(square)), 2, 0).parameters)).toEqual([
    'dense1/weights',
    'dense1/bias',
    'head1/dense1/weights',
    'head1/dense1/bias',
  ]);
  const unnamed = (x, scope) => x.mul(scope.parameter('gain', [], 1));
  expect(() => nn.initialize(nn.sequential(unnamed, unnamed), 2, 0)).toThrow(/Two weights are named gain/);
});

test('something that is not a layer is named', () => {
  for (const slip of [nn.batchNorm, [relu]]) {
    expect(() => nn.initialize(nn.sequential(relu, slip), 1, 0)).toThrow(/item 2 is not a layer/);
  }
});

test('decay counts the unit that it is told to', () => {
  const settings = { initial: 0.01, factor: 0.5, every: 100, unit: 'steps' };
  const done = { steps: 250, epochs: 100 };
  expect(nn.exponentialDecay(settings)(done)).toBeCloseTo(0.00176777, 8);
  expect(nn.exponentialDecay({ ...settings, stepped: true })(done)).toBe(0.0025);
  expect(nn.exponentialDecay({ ...settings, unit: 'epochs' })(done)).toBe(0.005);
});

function descend(optimizer, gradients) {
  let state = { parameter: tensor(1), memory: optimizer.start(tensor(1)) };
  for (const [done, gradient] of gradients.entries()) {
    state = optimizer.update({
      ...state,
      gradient: tensor(gradient),
      learningRate: tensor(0.1),
      step: tensor(done + 1),
    });
  }
  return state;
}

test('the optimisers follow their formulas', () => {
  const gradients = [2, -1, 0.5, 3];
  let [w, m, v] = [1, 0, 0];
  for (const [done, g] of gradients.entries()) {
    m = 0.9 * m + 0.1 * g;
    v = 0.999 * v + 0.001 * g * g;
    w -= (0.1 * m) / (1 - 0.9 ** (done + 1)) / Math.sqrt(v / (1 - 0.999 ** (done + 1)));
  }
  expect(descend(nn.adam(), gradients).parameter.item()).toBeCloseTo(w, 4);
  expect(descend(nn.sgd(), gradients).parameter.item()).toBeCloseTo(1 - 0.45, 6);
  expect(descend(nn.sgd({ momentum: 0.5 }), gradients).parameter.item()).toBeCloseTo(1 - 0.1 * (2 + 0 + 0.5 + 3.25), 6);
});

test("a dead unit's averages never become denormal, and its weight stays put", () => {
  for (const optimizer of [nn.adam({ beta2: 0.9 }), nn.sgd({ momentum: 0.9 })]) {
    for (const steps of [850, 900, 1200]) {
      const { memory } = descend(optimizer, [-1, ...new Array(steps).fill(0)]);
      for (const leaf of leavesOf(memory)) expect(Math.abs(leaf.item())).toBeGreaterThan(2 ** -126);
    }
    expect(descend(optimizer, new Array(100).fill(0)).parameter.item()).toBe(1);
  }
});

test("each layer's output can be read by its path", () => {
  const network = nn.sequential(nn.dense(1), relu, nn.heads(nn.dropout(0.5)));
  const parameters = { 'dense1/weights': tensor([[2]]), 'dense1/bias': tensor([-3]) };
  const outputs = nn.layerOutputs(network, { parameters, statistics: {} }, column([1, 4]));
  expect(Object.entries(outputs).map(([path, { values }]) => [path, ...values])).toEqual([
    ['dense1', -1, 5],
    ['head1/dropout1', 0, 5],
    ['head1', 0, 5],
  ]);
});

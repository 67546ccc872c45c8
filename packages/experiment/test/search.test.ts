import { randomStream } from '@radiograd/core';
import { expect, test } from 'vitest';
import { search } from '../src/search.ts';
import { axesOf, candidateAt, pointOf } from '../src/search-space.ts';

const network = {
  space: {
    rate: { low: 1e-5, high: 1, log: true },
    dropout: { low: 0, high: 0.5 },
    loss: { choices: ['mae', 'mse', 'huber'] },
    hidden: { length: [1, 4], each: { low: 8, high: 512, log: true, integer: true } },
  },
  lossOf: ({ rate, dropout, loss, hidden }) =>
    (Math.log10(rate) + 3) ** 2 +
    10 * (dropout - 0.1) ** 2 +
    (loss === 'huber' ? 0 : 0.5) +
    0.3 * Math.abs(hidden.length - 3) +
    0.3 * Math.log(hidden[0] / 128) ** 2,
};

/** Branin's function, less its minimum, which it reaches at three points. */
const branin = {
  space: { a: { low: -5, high: 10 }, b: { low: 0, high: 15 } },
  lossOf: ({ a, b }) =>
    (b - (5.1 * a * a) / (4 * Math.PI ** 2) + (5 * a) / Math.PI - 6) ** 2 +
    10 * (1 - 1 / (8 * Math.PI)) * Math.cos(a) +
    10 -
    0.397887,
};

const randomCandidate = (space, random) => candidateAt(space, axesOf(space).map(random.uniform));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test.each([
  ['a network’s settings', network],
  ['Branin’s function', branin],
])('beats random search at the same budget on %s', async (_, { space, lossOf }) => {
  const budget = 40;
  const ours = [];
  const byChance = [];
  for (let seed = 0; seed < 60; seed++) {
    const random = randomStream(seed, 'rival');
    const candidates = Array.from({ length: budget }, () => randomCandidate(space, random));
    const attempts = await search(space, async (candidate) => lossOf(candidate), {
      budget,
      seed,
      start: candidates[0],
    });
    expect(attempts).toHaveLength(budget);
    ours.push(Math.min(...attempts.map(({ loss }) => loss)));
    byChance.push(Math.min(...candidates.map(lossOf)));
  }
  // Equal methods would win 42 of 60 about once in 750 runs.
  expect(ours.filter((loss, seed) => loss < byChance[seed]).length).toBeGreaterThanOrEqual(42);
  expect(median(ours)).toBeLessThan(median(byChance) / 2);
});

test('settings stay in range, and map to a point and back', () => {
  const random = randomStream(1);
  const lengths = new Set();
  for (let count = 0; count < 200; count++) {
    const candidate = randomCandidate(network.space, random);
    lengths.add(candidate.hidden.length);
    expect(candidate.hidden.every((width) => Number.isInteger(width) && width >= 8 && width <= 512)).toBe(true);
    expect(candidateAt(network.space, pointOf(network.space, candidate))).toEqual(candidate);
  }
  expect([...lengths].sort()).toEqual([1, 2, 3, 4]);
});

test('the start comes first, and nothing is tried twice', async () => {
  const space = { k: { low: 1, high: 3, integer: true } };
  const attempts = await search(space, async () => 1, { budget: 20, seed: 0, start: {} });
  expect(attempts[0].candidate).toEqual({});
  expect(
    attempts
      .slice(1)
      .map(({ candidate }) => candidate.k)
      .sort(),
  ).toEqual([1, 2, 3]);
});

test('it steers away from candidates that fail', async () => {
  const lossOf = async ({ a }) => (a > 0 ? Number.POSITIVE_INFINITY : -a);
  const attempts = await search(branin.space, lossOf, { budget: 30, seed: 0, start: { a: 5, b: 5 } });
  expect(Math.min(...attempts.map(({ loss }) => loss))).toBeLessThan(0.5);
});

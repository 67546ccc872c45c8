import { expect, test } from 'vitest';
import { randomStream } from '../src/index.ts';

const draws = (random, count = 5) => Array.from({ length: count }, () => random.uniform());

test('a seed and path replay their stream, and any other gives another', () => {
  expect(draws(randomStream(1, 'a', 2))).toEqual(draws(randomStream(1, 'a', 2)));
  expect(draws(randomStream(1, 'a', 2))).not.toEqual(draws(randomStream(1, 'a2')));
  expect(draws(randomStream(1))).not.toEqual(draws(randomStream(2)));
});

test('normal draws have mean 0 and variance 1', () => {
  const random = randomStream(3);
  const values = Array.from({ length: 100_000 }, () => random.normal());
  expect(values.reduce((sum, value) => sum + value, 0) / values.length).toBeCloseTo(0, 1);
  expect(values.reduce((sum, value) => sum + value * value, 0) / values.length).toBeCloseTo(1, 1);
});

test('every permutation is equally likely', () => {
  const random = randomStream(4);
  const counts = Object.groupBy(Array.from({ length: 6000 }), () => random.permutation(3).join(''));
  expect(Object.keys(counts).sort()).toEqual(['012', '021', '102', '120', '201', '210']);
  for (const { length } of Object.values(counts)) expect(Math.abs(length - 1000)).toBeLessThan(120);
});

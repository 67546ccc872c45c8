import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdOut, kFold } from '../src/index.ts';

const check = (property) => fc.assert(property, { seed: 1, numRuns: 100 });
const range = (count) => Array.from({ length: count }, (_, at) => at);
const ascending = (rows) => [...rows].sort((a, b) => a - b);
const labels = fc
  .array(fc.integer({ min: -5, max: 12 }), { minLength: 6, maxLength: 80 })
  .filter((values) => new Set(values).size >= 5)
  .map((values) => Float64Array.from(values));
const foldCounts = fc.integer({ min: 2, max: 4 });

test('each row is tested once, in folds of even size', () => {
  check(
    fc.property(fc.integer({ min: 4, max: 200 }), foldCounts, fc.nat(), (rows, count, seed) => {
      const splits = kFold(rows, count, seed);
      expect(ascending(splits.flatMap(({ test }) => [...test]))).toEqual(range(rows));
      for (const { train, test } of splits) {
        expect(ascending([...train, ...test])).toEqual(range(rows));
        expect(Math.abs(test.length - rows / count)).toBeLessThan(1);
      }
    }),
  );
});

test('the seed decides the shuffle', () => {
  expect(kFold(100, 5, 1)).toEqual(kFold(100, 5, 1));
  expect(kFold(100, 5, 1)).not.toEqual(kFold(100, 5, 2));
  const groups = { kind: 'group', values: Float64Array.from(range(100), (row) => row % 20) };
  expect(kFold(100, 5, 1, groups)).not.toEqual(kFold(100, 5, 2, groups));
});

test('a hold-out takes its share, and a row at least', () => {
  expect(holdOut(1000, 0.1, 0).test).toHaveLength(100);
  expect(holdOut(3, 0.01, 0).test).toHaveLength(1);
  expect(holdOut(3, 0.99, 0).train).toHaveLength(1);
});

test('no group is on both sides', () => {
  check(
    fc.property(labels, foldCounts, fc.nat(), (values, count, seed) => {
      const links = { kind: 'group', values };
      for (const { train, test } of [
        ...kFold(values.length, count, seed, links),
        holdOut(values.length, 0.3, seed, links),
      ]) {
        const trained = new Set(Array.from(train, (row) => values[row]));
        expect(test.length * train.length).toBeGreaterThan(0);
        expect(test.length + train.length).toBe(values.length);
        expect(test.some((row) => trained.has(values[row]))).toBe(false);
      }
    }),
  );
});

test('by time, training takes all the past and none of the present', () => {
  check(
    fc.property(labels, foldCounts, (values, count) => {
      const links = { kind: 'time', values };
      for (const { train, test } of [...kFold(values.length, count, 0, links), holdOut(values.length, 0.3, 0, links)]) {
        const start = Math.min(...Array.from(test, (row) => values[row]));
        expect(test.length * train.length).toBeGreaterThan(0);
        expect([...train]).toEqual(range(values.length).filter((row) => values[row] < start));
      }
    }),
  );
});

test('too many folds are refused with the number that would work', () => {
  const values = Float64Array.of(1, 1, 2, 2, 3, 3);
  expect(() => kFold(3, 5, 0)).toThrow('5 folds cannot be made from 3 rows. Use 3 folds at most.');
  expect(() => kFold(6, 4, 0, { kind: 'group', values })).toThrow('3 distinct groups. Use 3');
  expect(() => kFold(6, 3, 0, { kind: 'time', values })).toThrow('3 distinct times. Use 2');
  expect(() => holdOut(1, 0.5, 0)).toThrow('1 row');
});

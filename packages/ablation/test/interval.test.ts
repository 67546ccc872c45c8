import { expect, test } from 'vitest';
import { confidenceOfEach, pairedInterval } from '../src/interval.ts';
import { measureCoverage } from './coverage.ts';

const equalFolds = (values) => values.map((value) => ({ value, testRows: 20 }));

test('matches the interval worked by hand', () => {
  // The mean is 3 and s² is 2.5. From a table, t is 2.776445 at 97.5% with 4 degrees of freedom.
  const margin = 2.776445 * Math.sqrt(2.5 * (1 / 5 + 1 / 4));
  const [low, high] = pairedInterval(equalFolds([1, 2, 3, 4, 5]), { testToTrain: 1 / 4, units: 100 }, 0.95);
  expect(low).toBeCloseTo(3 - margin, 5);
  expect(high).toBeCloseTo(3 + margin, 5);
  expect(confidenceOfEach(0.95, 10)).toBeCloseTo(0.995, 12);
});

test('repeating the very same folds gives the interval of one run', () => {
  const once = [1, 2, 3, 4, 5].map((value) => ({ value, testRows: 10 * value }));
  const highOf = (folds) => pairedInterval(folds, { testToTrain: 1 / 4, units: 5 }, 0.95)[1];
  expect(highOf(new Array(200).fill(once).flat())).toBeCloseTo(highOf(once), 10);
});

test('the intervals cover about as often as they claim, and would not without the correction', {
  timeout: 300_000,
}, async () => {
  const { each, together } = await measureCoverage(100, 5, 3);
  const shares = Object.values(each);
  const average = (key) => shares.reduce((sum, share) => sum + share[key], 0) / shares.length;
  for (const { corrected } of shares) expect(corrected).toBeGreaterThan(0.9);
  expect(average('corrected')).toBeLessThan(0.99);
  expect(average('uncorrected')).toBeLessThan(0.88);
  expect(together).toBeGreaterThan(0.9);
});

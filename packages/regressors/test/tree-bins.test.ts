import { matrixFromRows } from '@radiograd/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { binColumn } from '../src/trees/bins.ts';
import { binFeatures, cutBetween } from '../src/trees/features.ts';
import { binBySample } from '../src/trees/sampled-bins.ts';
import { context } from './fit.ts';
import { makeTable } from './tables.ts';

const number = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -3, max: 3 }));
const column = fc.array(number, { minLength: 1, maxLength: 300, size: 'max' });
const limitsOf = (bins) => ({ exact: bins, bins });
const seeded = { seed: 1, numRuns: 200 };

test('bins ascend, hold their rows, and are one to a value while there are enough', () => {
  const property = fc.property(column, fc.integer({ min: 2, max: 300 }), (values, maxBins) => {
    const { codes, lowest, highest } = binColumn(Float64Array.from(values), limitsOf(maxBins));
    const bins = lowest.length - 1;
    expect(values.every((value, row) => lowest[codes[row]] <= value && value <= highest[codes[row]])).toBe(true);
    expect(lowest.every((value, bin) => bin < 2 || highest[bin - 1] < value)).toBe(true);
    expect(new Set(codes).size).toBe(bins);
    if (new Set(values).size <= maxBins) expect(bins).toBe(new Set(values).size);
    else expect(bins).toBeLessThanOrEqual(maxBins);
  });
  fc.assert(property, seeded);
});

test('bins from a sample ascend and fit their rows tightly', () => {
  const long = fc.array(number, { minLength: 800, maxLength: 1500, size: 'max' });
  const property = fc.property(long, fc.integer({ min: 2, max: 6 }), (values, maxBins) => {
    const { codes, lowest, highest } = binBySample(Float64Array.from(values), limitsOf(maxBins));
    for (let bin = 1; bin < lowest.length; bin++) {
      const own = values.filter((_, row) => codes[row] === bin);
      expect([lowest[bin] + 0, highest[bin] + 0]).toEqual([Math.min(...own) + 0, Math.max(...own) + 0]);
      expect(bin === 1 || highest[bin - 1] < lowest[bin]).toBe(true);
    }
    expect(codes.every((code) => code >= 1 && code < lowest.length)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a rare value in a long column of few keeps a bin of its own', async () => {
  const values = Float64Array.from({ length: 50_000 }, (_, row) => row % 9).with(12_345, 4.5);
  const [feature] = await binFeatures({ rows: values.length, columns: 1, values }, limitsOf(16), context);
  expect([...feature.lowest.subarray(1)]).toEqual([0, 1, 2, 3, 4, 4.5, 5, 6, 7, 8]);
});

test("a cut's threshold and its codes send every row the same way", async () => {
  const property = fc.asyncProperty(column, fc.nat(), fc.nat(), async (values, first, second) => {
    const [feature] = await binFeatures(matrixFromRows(values.map((value) => [value])), limitsOf(16), context);
    fc.pre(feature?.kind === 'ordered' && feature.lowest.length > 2);
    const bins = feature.lowest.length - 1;
    const bin = 1 + (first % (bins - 1));
    const nextBin = bin + 1 + (second % (bins - bin));
    const { threshold, firstCode } = cutBetween(feature, bin, nextBin, true);
    expect(values.map((value) => value > threshold)).toEqual([...feature.codes].map((code) => code >= firstCode));
    expect(bin < firstCode && firstCode <= nextBin).toBe(true);
  });
  await fc.assert(property, seeded);
});

test("each category's one-hot columns become one feature", async () => {
  const features = await binFeatures(
    makeTable({ rows: 500, numbers: 1, levels: [4, 2, 30] }).x,
    limitsOf(255),
    context,
  );
  expect(features.map((feature) => feature.members?.length)).toEqual([undefined, 4, 2, 30]);
});

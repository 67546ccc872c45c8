import { matrixFromRows } from '@radiograd/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { binColumn } from '../src/trees/bins.ts';
import { binFeatures, cutBetween } from '../src/trees/features.ts';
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

test("a cut's threshold and its codes send every row the same way", async () => {
  const property = fc.asyncProperty(column, fc.nat(), fc.nat(), async (values, first, second) => {
    const [feature] = await binFeatures(matrixFromRows(values.map((value) => [value])), limitsOf(16), context);
    fc.pre(feature?.kind === 'ordered' && feature.lowest.length > 2);
    const bins = feature.lowest.length - 1;
    const bin = 1 + (first % (bins - 1));
    const nextBin = bin + 1 + (second % (bins - bin));
    const { threshold, firstCode } = cutBetween(feature, bin, nextBin);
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

import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { columnOf, InputError, rowOf } from '@radiograd/core';
import { generalizedGamma } from '@radiograd/radio';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { DAC_GAIN_VERSION, dacGainDataset, dacGainSettings, generateDacGainDataset } from '../src/index.ts';

const ORDERS = [4, 8, 16, 32, 64, 128, 256, 512];
const MEAN_ENERGIES = [2, 6, 10, 20, 42, 82, 170, 330];
const ONE_THREAD = { threads: 1 };

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;

/** Reads a row's carriers back from its features, by position. */
function decode(row) {
  const slots = Array.from({ length: 10 }, (_, slot) => [...row.subarray(12 * slot, 12 * slot + 12)]);
  const count = 2 + row.subarray(120).indexOf(1);
  const carriers = slots.slice(0, count).map((slot) => ({
    order: ORDERS[slot.indexOf(1)],
    dataRateBps: 50e3 + 200e3 * slot[9],
    levelDb: -40 + 15 * slot[10],
    frequencyKhz: Math.round(100 + 800 * slot[11]),
  }));
  return { slots, carriers };
}

const decodeAll = ({ features }) => Array.from({ length: features.rows }, (_, row) => decode(rowOf(features, row)));

describe('with the default ranges', async () => {
  const dataset = await generateDacGainDataset({ rows: 2000, samples: 16_384 });
  const plans = decodeAll(dataset);

  test('the features are ten slots and a count', () => {
    expect(new Set(dataset.featureNames).size).toBe(129);
    expect(dataset.features.columns).toBe(129);
    expect([12, 20, 21, 22, 23, 128].map((column) => dataset.featureNames[column]).join(' ')).toBe(
      'carrier2_qam4 carrier2_unused carrier2_dataRate carrier2_level carrier2_frequency count10',
    );
    for (const [row, { slots, carriers }] of plans.slice(0, 200).entries()) {
      expect(sum(rowOf(dataset.features, row).subarray(120))).toBe(1);
      for (const slot of slots.slice(0, carriers.length)) expect([sum(slot.slice(0, 8)), slot[8]]).toEqual([1, 0]);
      for (const slot of slots.slice(carriers.length)) expect(slot).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
    }
  });

  test('plans cover the ranges evenly', () => {
    expect(new Set(plans.map(({ carriers }) => carriers.length))).toEqual(new Set([2, 3, 4, 5, 6, 7, 8, 9, 10]));
    const used = plans.flatMap(({ slots, carriers }) => slots.slice(0, carriers.length));
    for (let column = 0; column < 8; column++) {
      expect(Math.abs(mean(used.map((slot) => slot[column])) - 1 / 8)).toBeLessThan(0.012);
    }
    for (const column of [9, 10, 11]) {
      const sorted = Float64Array.from(used, (slot) => slot[column]).sort();
      expect([sorted[0], sorted.at(-1)]).toEqual([expect.closeTo(0, 2), expect.closeTo(1, 2)]);
      expect(sorted.every((value, at) => Math.abs(value - at / sorted.length) < 0.02)).toBe(true);
    }
  });

  test("each row's labels have the mean square that its features imply", () => {
    for (const [row, { carriers }] of plans.entries()) {
      const powers = carriers.map(({ order, levelDb }) => 10 ** (levelDb / 10) * MEAN_ENERGIES[ORDERS.indexOf(order)]);
      const [k, b, s] = rowOf(dataset.labels, row);
      const meanSquare = generalizedGamma.mean({ k, b: b / 2, s: s * s });
      expect(Math.abs(meanSquare / (sum(powers) / 2) - 1)).toBeLessThan(0.07);
    }
  });

  test('the labels are spread as in an independent simulation of 100,000 rows', () => {
    expect(dataset.labelNames).toEqual(['k', 'b', 's']);
    const expected = [
      { median: 0.394, deviation: 0.056 },
      { median: 2.48, deviation: 0.444 },
      { median: 0.626, deviation: 0.33 },
    ];
    for (const [column, { median, deviation }] of expected.entries()) {
      const values = columnOf(dataset.labels, column).sort();
      const centre = mean(values);
      expect(Math.abs(values[1000] - median) / deviation).toBeLessThan(0.1);
      expect(Math.abs(Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) / deviation - 1)).toBeLessThan(
        0.12,
      );
    }
  });

  test('labels do not change unless the version does, since caches hold the old ones', () => {
    const pinned = { 1: 7332.31368 };
    expect(sum(dataset.labels.values)).toBeCloseTo(pinned[DAC_GAIN_VERSION], 4);
  });
});

test('plans keep to the ranges given', async () => {
  const ranges = { carriers: [3, 3], orders: [64], dataRateBps: [3e5, 3e5], levelDb: [-10, -10], frequencyKhz: [7, 7] };
  const carrier = { order: 64, dataRateBps: 3e5, levelDb: -10, frequencyKhz: 7 };
  for (const { carriers } of decodeAll(await generateDacGainDataset({ rows: 5, samples: 1024, ...ranges }))) {
    expect(carriers).toEqual([carrier, carrier, carrier]);
  }
});

test.each([
  { orders: [4], frequencyKhz: [0, 0], levelDb: [-120, 60] },
  { orders: [4, 8], frequencyKhz: [512, 512], dataRateBps: [1000, 1000] },
  { frequencyKhz: [1024, 1024], dataRateBps: [2_048_000, 2_048_000] },
])('every row has a fit at the extremes %j', async (ranges) => {
  const { labels } = await generateDacGainDataset({ rows: 300, samples: 1024, carriers: [2, 2], ...ranges });
  expect(labels.values.every((value) => value > 0 && value < Infinity)).toBe(true);
});

test.each([
  [{ row: 10 }, 'no setting "row". Did you mean "rows"?'],
  [{ rows: 0 }, 'rows is 0, but it must be a whole number from 1 to 2000000.'],
  [{ samples: 1e9 }, 'samples is 1000000000, but it must be a whole number from 1024 to 16777216.'],
  [{ seed: Number.NaN }, 'seed is NaN'],
  [{ carriers: [2, 11] }, 'carriers is [2,11], but it must be two whole numbers from 2 to 10'],
  [{ levelDb: [-25, -40] }, 'the lower first'],
  [{ orders: [16, 1024] }, 'a list of one or more of 4, 8'],
  [{ orders: [] }, 'a list of one or more of 4, 8'],
])('the setting %j is refused', (settings, message) => {
  expect(() => dacGainSettings(settings)).toThrow(InputError);
  expect(() => dacGainSettings(settings)).toThrow(message);
});

describe('over three chunks', async () => {
  const settings = { rows: 1100, samples: 1024, carriers: [2, 3] };
  const uncached = await generateDacGainDataset(settings, ONE_THREAD);
  let cacheDirectory = '';
  const cached = (change = {}, options = {}) =>
    dacGainDataset({ ...settings, ...change }, { ...ONE_THREAD, cacheDirectory, ...options });

  function expectRows(dataset, simulatedRows) {
    expect(dataset.simulatedRows).toBe(simulatedRows);
    for (const part of ['features', 'labels']) {
      expect(dataset[part].values.every((value, at) => value === uncached[part].values[at])).toBe(true);
    }
  }

  beforeEach(async () => {
    cacheDirectory = await mkdtemp(join(tmpdir(), 'dac-gain-'));
  });
  afterEach(() => rm(cacheDirectory, { recursive: true }));

  test('the rows do not depend on the thread count, and progress reaches the end', async () => {
    const reports = [];
    expectRows(await cached({}, { threads: 3, onProgress: (progress) => reports.push(progress) }), 1100);
    expect(reports).toHaveLength(3);
    expect(reports.at(-1)).toMatchObject({ done: 1100, total: 1100 });
  });

  test('smaller and larger datasets share their rows', async () => {
    expectRows(await cached({ rows: 600 }), 600);
    expectRows(await cached(), 1100 - 512);
    expectRows(await cached(), 0);
    expectRows(await cached({ rows: 700 }), 0);
  });

  test('a default that is spelt out finds the same rows, and any real change does not', async () => {
    const first = await cached({ rows: 4 });
    expectRows(await cached({ levelDb: [-40, -25], rows: 4 }), 0);
    const changes = {
      seed: 1,
      samples: 1025,
      carriers: [4, 5],
      orders: [4],
      dataRateBps: [1e5, 2e5],
      levelDb: [-40, -24],
      frequencyKhz: [200, 300],
    };
    for (const [name, value] of Object.entries(changes)) {
      expect((await cached({ rows: 4, [name]: value })).labels).not.toEqual(first.labels);
    }
  });

  test('a stopped run resumes', async () => {
    const stop = new AbortController();
    await expect(cached({}, { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow('aborted');
    expectRows(await cached(), 1100 - 512);
  });

  test.each([
    ['cut short', (bytes) => bytes.subarray(0, 240)],
    ['changed in one bit', (bytes) => bytes.map((byte, at) => (at === 100 ? byte ^ 1 : byte))],
  ])('a chunk that was %s is simulated again', async (_, damage) => {
    await cached({ rows: 1024 });
    const folder = join(cacheDirectory, 'dac-gain');
    const file = join(folder, (await readdir(folder))[0]);
    await writeFile(file, damage(await readFile(file)));
    expectRows(await cached({ rows: 1024 }), 512);
    expectRows(await cached({ rows: 1024 }), 0);
  });
});

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compare, kFold, selectDataset } from '@radiograd/experiment';
import { reportFiles } from '@radiograd/report/files';
import { afterAll, describe, expect, test } from 'vitest';
import { ablate, ablationDocument, ablationJson } from '../src/index.ts';
import { drawTable, memoryCache, tableOf } from './tables.ts';

const data = drawTable(203, 1);
const base = { data, target: 'y', ignore: ['site'], model: 'linear', seeds: 2 };
const run = (study, options) => ablate({ ...base, ...study }, { threads: 1, cache: false, ...options });
const network = { model: 'mlp', settings: { hidden: [8], epochs: 5 }, folds: 3, seeds: 1 };
const figures = ({ variants }) =>
  Object.values(variants).map(({ score, difference, interval }) => [score, difference, interval]);

describe('scores and verdicts', () => {
  test('tell a useful feature from an idle one, and rank by score', async () => {
    const { variants, ranking } = await run({ variants: { 'no a': { ignore: 'a' }, 'no idle': { ignore: 'IDLE' } } });
    expect(ranking).toEqual(['no idle', 'no a']);
    expect(variants['no a'].verdict).toBe('worse');
    expect(variants['no a'].difference).toBeLessThan(-0.7);
    expect(variants['no idle'].verdict).toBe('no evidence of a difference');
  });

  test.for([{}, { group: 'site' }, { time: 'idle' }])("with one seed are compare's, split by %o", async (split) => {
    const ignore = split.group ? [] : ['site'];
    const { standings } = await compare(selectDataset(data, { targets: ['y'], ignore, ...split }), {
      models: ['linear', 'knn'],
      seed: 4,
      threads: 1,
    });
    const scoreOf = (model, metric) => standings.find((standing) => standing.model === model)[metric];
    for (const metric of ['r2', 'mae', 'mse']) {
      const result = await run(
        { ...split, ignore, metric, seeds: 1, variants: { knn: { model: 'knn' } } },
        { seed: 4 },
      );
      expect(result.base.score).toBeCloseTo(scoreOf('linear', metric), 10);
      expect(result.variants.knn.difference).toBeCloseTo(scoreOf('knn', metric) - scoreOf('linear', metric), 10);
    }
  });

  test.for([{ time: 'idle' }, { group: 'site', folds: 10 }])(
    'gain nothing from seeds that repeat the same folds, split by %o',
    async (split) => {
      const intervalOf = async (seeds) =>
        (await run({ ...split, seeds, variants: { v: { ignore: 'b' } } })).variants.v.interval;
      expect(await intervalOf(4)).toEqual((await intervalOf(1)).map((end) => expect.closeTo(end, 10)));
    },
  );

  test('call a lower error better', async () => {
    const { variants } = await run({ model: 'mean', metric: 'mae', variants: { linear: { model: 'linear' } } });
    expect(variants.linear.interval[1]).toBeLessThan(0);
    expect(variants.linear.verdict).toBe('better');
  });

  test('widen with the number of variants, but not for one that repeats another', async () => {
    const one = { 'no b': { ignore: 'b' } };
    const width = async (more) =>
      (await run({ variants: { ...one, ...more } })).variants['no b'].interval.reduce((low, high) => high - low);
    expect(await width({ again: { ignore: 2 }, nothing: {} })).toBe(await width({}));
    // t with 9 degrees of freedom is 2.262157 at 97.5%, and 2.685011 at 98.75%.
    expect((await width({ 'no a': { ignore: 'a' } })) / (await width({}))).toBeCloseTo(2.685011 / 2.262157, 5);
  });

  test('take rounding noise for no difference', async () => {
    const columns = Object.fromEntries(data.columns.map(({ name, values }) => [name, values]));
    const doubled = tableOf({ ...columns, copy: columns.a.map((value) => 3 * value) });
    const { variants } = await run({ data: doubled, variants: { 'no copy': { ignore: 'copy' } } });
    expect(variants['no copy']).toMatchObject({ difference: 0, verdict: 'no evidence of a difference' });
  });

  test('are the same on any number of threads', async () => {
    const study = {
      ...network,
      variants: { wide: { settings: { hidden: [16] } }, forest: { model: 'forest', settings: { trees: 5 } } },
    };
    expect(figures(await run(study, { threads: 3 }))).toEqual(figures(await run(study)));
  });
});

describe('a variant', () => {
  test('with log targets is scored in the units of the targets', async () => {
    const x = Array.from({ length: 40 }, (_, row) => row / 10);
    const study = { data: tableOf({ x, y: x.map(Math.exp) }), ignore: [], variants: { log: { logTargets: true } } };
    expect((await run(study)).variants.log.score).toBeCloseTo(1, 10);

    const { variants } = await run({ ...study, model: 'mean', metric: 'mae', seeds: 1 });
    const errors = kFold(40, 5, 0).flatMap(({ train, test: rows }) => {
      const geometricMean = Math.exp(train.reduce((sum, row) => sum + x[row], 0) / train.length);
      return Array.from(rows, (row) => Math.abs(Math.exp(x[row]) - geometricMean));
    });
    expect(variants.log.score).toBeCloseTo(errors.reduce((sum, error) => sum + error) / 40, 10);
  });

  test('with a share trains on fewer rows, and is tested on the same ones', async () => {
    const result = await run({ variants: { tenth: { share: 0.1 } } });
    const { trials } = result.variants.tenth;
    expect(trials.map(({ rowsUsed }) => rowsUsed)).toEqual(new Array(10).fill(16));
    expect(trials.map(({ testRows }) => testRows)).toEqual(result.base.trials.map(({ testRows }) => testRows));
    expect(ablationDocument(result).sections['data-curves'].records.map(({ trainRows }) => trainRows)).toEqual([
      162, 16,
    ]);
  });

  test('names columns by group, pattern, range, position or commas', async () => {
    const ways = { group: 'Late Ones', pattern: ['b', 'i*e'], range: 'b..idle', positions: [2, 3], commas: 'b, 3' };
    const variants = Object.fromEntries(Object.entries(ways).map(([name, ignore]) => [name, { ignore }]));
    const result = await run({ groups: { 'late ones': ['b', 'idle'] }, variants });
    expect(new Set(Object.values(result.variants).map(({ score }) => score)).size).toBe(1);
    expect(result.trials.run).toBe(20);
  });

  test('of a grid is each combination but the base', async () => {
    const { variants } = await run({
      model: 'knn',
      settings: { neighbors: 3 },
      grid: { share: [1, 0.5], settings: { neighbors: [3, 9] } },
    });
    expect(Object.keys(variants)).toEqual(['share=1 neighbors=9', 'share=0.5 neighbors=3', 'share=0.5 neighbors=9']);
  });

  test('that diverges or fails is shown as such, and the rest stand', async () => {
    const variants = {
      boom: { settings: { optimizer: 'sgd', learningRate: 1e6 } },
      heads: { settings: { heads: [2] } },
      linear: { model: 'linear' },
    };
    const cache = memoryCache();
    const result = await run({ ...network, variants }, { cache });
    expect(result.variants.boom).toMatchObject({ verdict: 'diverged', diverged: 3, score: null, interval: null });
    expect(result.variants.heads).toMatchObject({
      verdict: 'failed',
      error: expect.stringContaining('add up to 1, not 2'),
    });
    expect(result.variants.linear.interval.every(Number.isFinite)).toBe(true);
    expect(reportFiles(ablationDocument(result))['report.md']).toContain('diverged in 3 of 3 trials');
    expect((await run({ ...network, variants }, { cache })).trials).toEqual({ run: 0, cached: 9, failed: 3 });
  });

  test('keeps its score where the base diverges', async () => {
    const settings = { ...network.settings, optimizer: 'sgd', learningRate: 1e6 };
    const result = await run({ ...network, settings, variants: { linear: { model: 'linear' } } });
    expect(result.variants.linear).toMatchObject({ verdict: 'cannot be compared', difference: null });
    expect(result.variants.linear.score).toBeGreaterThan(0.7);
    expect(reportFiles(ablationDocument(result))['report.html']).toContain('The base diverged');
    expect(ablationDocument(result).introduction[1]).toMatch(/^Cannot be compared.*"linear"/);
  });
});

test('no finished trial runs again when variants are added, renamed or respelt, or seeds are added', async () => {
  const cache = memoryCache();
  const first = await run(
    { model: 'knn', variants: { a: { settings: { neighbors: 2, weights: 'uniform' }, ignore: ['b', 'idle'] } } },
    { cache },
  );
  expect(first.trials).toEqual({ run: 20, cached: 0, failed: 0 });
  const variants = {
    added: { ignore: 'a' },
    renamed: { ignore: ['idle', 2], settings: { weights: 'uniform', neighbors: '2' } },
  };
  const second = await run({ model: 'knn', variants }, { cache });
  expect(second.trials).toEqual({ run: 10, cached: 20, failed: 0 });
  expect(second.variants.renamed.score).toBe(first.variants.a.score);
  expect((await run({ model: 'knn', seeds: 3, metric: 'mae', variants }, { cache })).trials).toMatchObject({
    run: 15,
    cached: 30,
  });
});

describe("a user's own model", () => {
  const module = new URL('./fixtures/own-model.js', import.meta.url);
  const study = {
    model: 'mine',
    metric: 'mse',
    variants: { ours: { model: 'mean' }, shifted: { settings: { offset: 3 } } },
  };

  test.for([1, 2])('runs beside ours on %i threads', async (threads) => {
    const result = await run(study, { threads, models: { mine: { module } } });
    expect(result.variants.ours.difference).toBe(0);
    expect(result.variants.shifted.difference).toBeCloseTo(9, 1);
    expect(ablationJson(result).base.epochs).toBe(2);
  });

  test('is cached only under a version', async () => {
    const cache = memoryCache();
    const cachedWith = async (version) =>
      (await run(study, { cache, models: { mine: { module, version } } })).trials.cached;
    expect([
      await cachedWith(),
      await cachedWith(),
      await cachedWith('1'),
      await cachedWith('1'),
      await cachedWith('2'),
    ]).toEqual([0, 10, 10, 30, 10]);
  });

  test('is loaded anew under a new version', async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'radiograd-'));
    context.onTestFinished(() => rmSync(folder, { recursive: true }));
    const edited = pathToFileURL(join(folder, 'model.mjs'));
    async function scoreOf(guess) {
      writeFileSync(edited, `export { predict } from '${module}'; export const fit = () => ({ guess: ${guess} });`);
      return (await run(study, { models: { mine: { module: edited, version: `guess ${guess}` } } })).base.score;
    }
    expect(await scoreOf(0)).toBeGreaterThan(10 * (await scoreOf(10)));
  });

  test('has its settings in any order, and null unsets one', async () => {
    const variants = { reordered: { settings: { a: 1, b: 2 } }, unset: { settings: { offset: null } } };
    const settings = { b: 2, offset: undefined };
    const grid = { settings: { b: [2], a: [1] } };
    const result = await run({ model: 'mine', settings, variants, grid }, { models: { mine: { module } } });
    expect(result.variants.unset.verdict).toBe('the same as the base');
    expect(result.comparisons).toBe(1);
  });

  test.for([1, 2])('that throws what is no Error fails alone, on %i threads', async (threads) => {
    const variants = { v: { settings: { complaint: 'No luck.' } } };
    const result = await run({ model: 'mine', variants }, { threads, models: { mine: { module } } });
    expect(result.variants.v).toMatchObject({ verdict: 'failed', error: 'No luck.' });
  });

  test.for([Math.tanh, Infinity, [new Map()]])('is refused the setting %o, which JSON would lose', async (offset) => {
    const running = run({ model: 'mine', variants: { v: { settings: { offset } } } }, { models: { mine: { module } } });
    await expect(running).rejects.toThrow('In variants.v: The setting "offset" is not JSON');
  });

  test.for([module, { module: './own-model.js' }])('is refused without the URL of its module: %#', async (mine) => {
    await expect(run(study, { models: { mine } })).rejects.toThrow(`"mine" needs its module's URL`);
  });

  test('is refused a queue before any dataset is sent', async () => {
    const queue = { withWorkers: () => Promise.reject(new Error('The queue was used.')) };
    const variants = { v: { model: 'mine', dataSettings: { sortBy: 'power' } } };
    const late = { data: 'dac-gain', dataSettings: { rows: 50, samples: 1024 }, model: 'linear', variants };
    await expect(ablate(late, { queue, models: { mine: { module } } })).rejects.toThrow('a queue carries no code');
  });

  test('that lacks fit is refused', async () => {
    const models = { mine: { module: new URL('./tables.ts', import.meta.url) } };
    await expect(run(study, { models })).rejects.toThrow('must export the functions fit and predict');
  });
});

describe("the papers' datasets", () => {
  const cacheDirectory = mkdtempSync(join(tmpdir(), 'radiograd-'));
  afterAll(() => rmSync(cacheDirectory, { recursive: true }));
  const options = { threads: 1, cache: true, cacheDirectory };

  test('dac-gain: sorting the carriers by power helps a linear model', async () => {
    const study = {
      data: 'dac-gain',
      dataSettings: { rows: 1500, samples: 1024 },
      target: 's',
      model: 'linear',
      seeds: 1,
    };
    const result = await ablate({ ...study, variants: { sorted: { dataSettings: { sortBy: 'power' } } } }, options);
    // k and b are labels, not features.
    expect(result.features).toHaveLength(129);
    expect(result.variants.sorted.verdict).toBe('better');
    expect(readdirSync(join(cacheDirectory, 'trials'))).toHaveLength(10);
  });

  test('rf-impairments: a range of samples can be dropped', async () => {
    const study = {
      data: 'rf-impairments',
      dataSettings: { rows: 150 },
      ignore: ['i16..i4087', 'q16..q4087'],
      model: 'linear',
      seeds: 1,
    };
    const result = await ablate({ ...study, variants: { 'one sample': { ignore: ['i1..i15', 'q1..q15'] } } }, options);
    expect([result.features.length, result.targets.length]).toEqual([32, 6]);
    expect(result.variants['one sample'].difference).toBeLessThan(0);
  });
});

test.for([
  [{ variants: { v: { ignore: 'idel' } } }, /In variants\.v: .* no column "idel"\. Did you mean "idle"/],
  [
    { groups: { inputs: ['a'] }, variants: { v: { ignore: 'input' } } },
    /no column or group "input"\. Did you mean "inputs"/,
  ],
  [{ groups: { a: ['a', 'b'] }, variants: { v: { ignore: 'a' } } }, /The group "a" has the name of a column/],
  [{ variants: { v: { ignore: 'z*' } } }, /No column .* matches "z\*"/],
  [{ variants: { 'a b': { ignore: 'y' } } }, /In variants\."a b": The base does not learn from "y"/],
  [{ variants: { v: { ignore: '*' } } }, /No feature is left/],
  [{ target: 'a', variants: { v: { logTargets: true } } }, /logTargets needs targets above 0, but "a" is -/],
  [{ target: undefined, variants: { v: {} } }, /lacks "target"/],
  [{ categorical: 'idle', variants: { v: {} } }, /In categorical: "idle" already holds numbers/],
  [{ folds: 300, variants: { v: {} } }, /300 folds cannot be made from 203 rows/],
  [
    { data: tableOf({ x: [1, 2, 4, 8, 9], site: [1, 1, 1, 1, 1], y: [3, 3, 3, 3, 3] }), variants: { v: {} } },
    /"y" is constant/,
  ],
])('refuses %o before any trial', async ([study, message]) => {
  const cache = memoryCache();
  await expect(run(study, { cache })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
  expect(cache.entries.size).toBe(0);
});

test("users' names stay text in every format", async () => {
  const name = '=<img src=x onerror=1>|[a](b)\u001b[2J';
  const result = await run({ ...network, title: name, variants: { [name]: { share: 0.5 } } });
  const files = reportFiles(ablationDocument(result));
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['effects.svg', 'loss-curves.svg', 'data-curves.svg', 'cost.csv']),
  );
  for (const [file, text] of Object.entries(files)) {
    if (file.endsWith('.csv')) expect(text, file).not.toMatch(/(^|,)"?=/m);
    else expect(text, file).not.toMatch(/(?<!\\)<img/);
  }
});

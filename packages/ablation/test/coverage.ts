// How often the intervals hold the truth, over many tables drawn from one population.
// Usage: node packages/ablation/test/coverage.ts [TABLES] [FOLDS] [SEEDS] [networks]
import { mean, resolveBackend, standardDeviation } from '@radiograd/experiment';
import { fitTable, predictTable, selectColumns } from '@radiograd/regressors';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { ablate } from '../src/index.ts';
import { pairedInterval } from '../src/interval.ts';
import { drawTable } from './tables.ts';

const ROWS = 200;

const STUDIES = {
  baselines: {
    base: { model: 'linear' },
    variants: {
      'linear, less a useful column': { ignore: ['b'] },
      'linear, less an idle column': { ignore: ['idle'] },
      'KNN, 5 neighbours': { model: 'knn', settings: { neighbors: 5 } },
      'KNN, 1 neighbour': { model: 'knn', settings: { neighbors: 1 } },
      'a full-depth tree': { model: 'tree', settings: { minLeafRows: 1 } },
    },
  },
  networks: {
    base: { model: 'mlp', settings: { hidden: [16], epochs: 30, learningRate: 0.03, validation: 0 } },
    variants: { 'MLP, less an idle column': { ignore: ['idle'] }, 'MLP, half as wide': { settings: { hidden: [8] } } },
  },
};

/** The expected difference in MSE, with no folds: each arm trains on fresh rows and is scored on other fresh ones. */
async function trueDifferences({ base, variants }, trainRows, draws) {
  const context = { backend: resolveBackend('wasm', 1), threads: 1 };
  const differences = Object.keys(variants).map(() => []);
  for (let seed = 0; seed < draws; seed++) {
    const [training, test] = [drawTable(trainRows, seed, 'training'), drawTable(500, seed, 'test')];
    async function mseOf({ model = base.model, settings, ignore = [] }) {
      const selection = selectColumns(training, { targets: ['y'], ignore: ['site', ...ignore] });
      const all = { ...(model === base.model && base.settings), ...settings };
      const { predictions } = await predictTable(
        await fitTable(model, all, selection, { ...context, seed }),
        test,
        context,
      );
      return mean(predictions.values.map((value, row) => (value - test.columns.at(-1).values[row]) ** 2));
    }
    const baseMse = await mseOf({});
    for (const [at, variant] of Object.values(variants).entries())
      differences[at].push((await mseOf(variant)) - baseMse);
  }
  return differences.map(mean);
}

/** The shares of tables in which 95% intervals hold: each alone, as if folds were independent, and all as reported. */
export async function measureCoverage(tables, folds, seeds, kind = 'baselines') {
  const { base, variants } = STUDIES[kind];
  const truths = await trueDifferences(STUDIES[kind], (ROWS * (folds - 1)) / folds, 2 * tables);
  const each = Object.fromEntries(Object.keys(variants).map((name) => [name, { corrected: 0, uncorrected: 0 }]));
  let together = 0;
  for (let seed = 0; seed < tables; seed++) {
    const study = {
      data: drawTable(ROWS, seed, 'study'),
      target: 'y',
      ignore: 'site',
      metric: 'mse',
      folds,
      seeds,
      ...base,
      variants,
    };
    const result = await ablate(study, { seed: seed * seeds, threads: 1, backend: 'wasm', cache: false });
    const held = Object.keys(variants).map((name, at) => {
      const holds = ([low, high]) => low <= truths[at] && truths[at] <= high;
      const { trials, interval } = result.variants[name];
      const values = trials.map(({ scores }, trial) => scores[0] - result.base.trials[trial].scores[0]);
      const margin = (tQuantile(0.975, values.length - 1) * standardDeviation(values)) / Math.sqrt(values.length);
      const pairs = values.map((value, trial) => ({ value, testRows: trials[trial].testRows }));
      each[name].corrected += holds(pairedInterval(pairs, result.design, 0.95)) / tables;
      each[name].uncorrected += holds([mean(values) - margin, mean(values) + margin]) / tables;
      return holds(interval);
    });
    together += held.every(Boolean) / tables;
  }
  return { each, together };
}

if (import.meta.main) {
  const [tables = 1000, folds = 5, seeds = 3] = process.argv.slice(2, 5).map(Number);
  const { each, together } = await measureCoverage(tables, folds, seeds, process.argv[5]);
  for (const [name, { corrected, uncorrected }] of Object.entries(each)) {
    console.log(`${name}: ${corrected.toFixed(3)}, and uncorrected ${uncorrected.toFixed(3)}`);
  }
  console.log(`All together: ${together.toFixed(3)}`);
}

import { InputError, type Matrix, runJobs } from '@radiograd/core';
import { z } from 'zod';
import type { FitContext, Regressor } from '../contract.ts';
import { pace } from '../pace.ts';
import { type Bagging, type BaggingSettings, growBaggedTree, type TreeJob } from './bagging.ts';
import { type Ensemble, packEnsemble, predictEnsemble } from './ensemble.ts';
import { binFeatures, codesByRow, shareFeatures } from './features.ts';
import { maxDepth, maxLeaves, minLeafRows, share, trees } from './settings.ts';
import { MAX_BINS, MAX_ROWS } from './sparse-histogram.ts';
import { sparseKernels } from './sparse-kernels.ts';
import { scaleTargets } from './targets.ts';

/** Trees times rows times features tried: about a tenth of a second's work, which repays starting a thread. */
const WORK_PER_THREAD = 1e6;

/** A split that tries this many features repays a second copy of the codes, stored row by row. */
const MANY_FEATURES = 8;

const treeSettings = z.strictObject({
  maxDepth: maxDepth.meta({ search: { low: 3, high: 40, log: true, integer: true } }),
  maxLeaves: maxLeaves.optional(),
  minLeafRows: minLeafRows.default(5).meta({ search: { low: 1, high: 50, log: true, integer: true } }),
  maxFeatures: share.default(1).describe('The share of the columns that each split tries.'),
});

const forestSettings = z.strictObject({
  trees: trees.default(100).describe('How many trees are averaged, for each target.'),
  maxDepth,
  maxLeaves: treeSettings.shape.maxLeaves,
  minLeafRows: minLeafRows
    .default(2)
    .describe('The fewest training rows in a leaf. A row drawn twice counts once.')
    .meta({ search: { low: 1, high: 20, log: true, integer: true } }),
  maxFeatures: share
    .default(0.6)
    .describe('The share of the columns that each split tries.')
    .meta({ search: { low: 0.1, high: 1 } }),
  bootstrap: z.boolean().default(true).describe('Whether each tree draws its own rows, with replacement.'),
});

/** As a baseline, it makes a constant target exact and costs no other target a digit. */
const nearestZero = (values: Float64Array): number =>
  values.reduce((nearest, value) => (Math.abs(value) < Math.abs(nearest) ? value : nearest));

async function fitForest(settings: BaggingSettings, x: Matrix, y: Matrix, context: FitContext): Promise<Ensemble> {
  if (x.rows > MAX_ROWS) {
    throw new InputError(`A tree or forest takes at most ${MAX_ROWS} rows, but there are ${x.rows}. Use fewer rows.`);
  }
  const { seed, signal } = context;
  const features = await binFeatures(x, { exact: MAX_BINS, bins: MAX_BINS }, context);
  const kernels = sparseKernels();
  const targets = scaleTargets(y);
  const baselines = targets.map(({ values }) => (settings.trees > 1 ? nearestZero(values) : 0));
  const jobs = targets.flatMap((_, target) => Array.from({ length: settings.trees }, (_, tree) => ({ target, tree })));

  const work = jobs.length * x.rows * features.length * settings.maxFeatures;
  const threads = Math.min(context.threads, jobs.length, Math.max(1, Math.floor(work / WORK_PER_THREAD)));
  const triesMany = features.length * settings.maxFeatures >= MANY_FEATURES;
  const byRow = triesMany ? codesByRow(features, x.rows, threads > 1) : undefined;
  const step = pace('growing trees', jobs.length, context);
  let done = 0;
  const grown = await runJobs(
    {
      worker: new URL('./bagging.worker.ts', import.meta.url),
      run: (job: TreeJob, bagging: Bagging) => growBaggedTree(job, bagging, () => step(done)),
    },
    { features: threads > 1 ? shareFeatures(features) : features, byRow, targets, baselines, settings, seed, kernels },
    jobs,
    { threads, signal, onResult: () => step(++done) },
  );
  return packEnsemble(
    targets.map(({ unit }, target) => ({
      baseline: baselines[target] * unit,
      trees: grown.slice(target * settings.trees, (target + 1) * settings.trees),
    })),
  );
}

/** A decision tree for each target. It is a forest of one tree that sees every row. */
export const tree: Regressor<typeof treeSettings, Ensemble> = {
  settings: treeSettings,
  fit: (settings, x, y, context) => fitForest({ ...settings, trees: 1, bootstrap: false }, x, y, context),
  predict: predictEnsemble,
};

/** Breiman's random forest: the mean of deep trees, each from its own draw of the rows and features. */
export const forest: Regressor<typeof forestSettings, Ensemble> = {
  settings: forestSettings,
  fit: fitForest,
  predict: predictEnsemble,
};

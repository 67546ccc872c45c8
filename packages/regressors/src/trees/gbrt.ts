import { coreCount, type Matrix, runJobs, trackProgress } from '@radiograd/core';
import { z } from 'zod';
import type { FitContext, Regressor } from '../contract.ts';
import { pace } from '../pace.ts';
import { type Boosting, boost, type Member } from './boosting/boost.ts';
import { boostingKernels } from './boosting/kernels.ts';
import { codeBytesFor, LANES } from './boosting/memory.ts';
import { createBoard } from './boosting/team.ts';
import { type Ensemble, packEnsemble, predictEnsemble, type TreeSum } from './ensemble.ts';
import { binFeatures, shareFeatures, totalBins } from './features.ts';
import { maxDepth, maxLeaves, minLeafRows, share, trees } from './settings.ts';
import { scaleTargets } from './targets.ts';

const settings = z.strictObject({
  trees: trees
    .default(300)
    .describe('The most trees that are added, for each target.')
    .meta({ search: { low: 50, high: 1000, log: true, integer: true } }),
  learningRate: share
    .default(0.1)
    .describe("The share of each tree's correction that is applied.")
    .meta({ search: { low: 0.01, high: 0.3, log: true } }),
  maxLeaves: maxLeaves.default(31).meta({ search: { low: 4, high: 128, log: true, integer: true } }),
  maxDepth,
  minLeafRows: minLeafRows
    .optional()
    .describe('The fewest training rows in a leaf. Unset, it is 20, or a twentieth of the rows if that is less.')
    .meta({ search: { low: 2, high: 50, log: true, integer: true } }),
  maxFeatures: share
    .default(1)
    .describe("The share of the features that each tree draws. A category's one-hot columns count as one.")
    .meta({ search: { low: 0.4, high: 1 } }),
  subsample: share
    .default(1)
    .describe('The share of the rows that each tree draws.')
    .meta({ search: { low: 0.5, high: 1 } }),
  patience: trees
    .optional()
    .describe('Stop when this many trees in a row do not help the validation rows. Unset, every row trains.'),
  validationShare: share.max(0.5).default(0.1).describe('The share of the rows set aside when patience is set.'),
});

/** Bin numbers then fit a byte. */
const MAX_BINS = 255;

/** A small table has time for more bins, so its columns share some extra ones to keep their splits exact. */
const SMALL_ROWS = 4096;
const EXTRA_BINS = 3200;

/** Bins tallied or scanned: about a sixth of a second's work, which repays starting a thread. */
const WORK_PER_THREAD = 3e8;

const TASK = 'boosting';
const REPORT_MS = 100;

/** Threads that share out the features each sort all the rows and wait for each other, which fewer do not repay. */
const FEWEST_GROUPS_EACH = 2;
/** Even then, they take about this much longer than their share of the work. */
const TEAM_OVERHEAD = 1.3;
/** A thread with targets of its own has histograms of all the features, which beyond these take too much memory. */
const MOST_FEATURES_ALONE = 256;

/** Cuts some items into runs of nearly equal length: as many as are asked for, if there are enough, and one at least. */
function deal(items: number, hands: number): [first: number, end: number][] {
  const count = Math.max(1, Math.floor(Math.min(hands, items)));
  const edge = (hand: number): number => Math.floor((hand * items) / count);
  return Array.from({ length: count }, (_, hand) => [edge(hand), edge(hand + 1)]);
}

/** Deals whole targets, or else whole groups of features, to as many threads as the work repays. */
function chooseMembers({ features, targets, settings }: Omit<Boosting, 'finished'>, threads: number): Member[] {
  // A tree tallies each row about three times, and scans each bin about twice for each leaf.
  const workPerTree = 3 * targets[0].values.length * features.length + 2 * settings.maxLeaves * totalBins(features);
  const work = targets.length * settings.trees * workPerTree;
  const useful = typeof SharedArrayBuffer === 'undefined' ? 1 : Math.min(threads, work / WORK_PER_THREAD);
  const groups = Math.ceil(features.length / LANES);
  const byGroup = deal(groups, Math.min(useful, groups / FEWEST_GROUPS_EACH));
  const byTarget = deal(targets.length, useful);
  const largestShare = Math.ceil(targets.length / byTarget.length) / targets.length;
  if (largestShare < TEAM_OVERHEAD / byGroup.length && features.length <= MOST_FEATURES_ALONE) {
    return byTarget.map((own) => ({ seat: 0, first: 0, end: features.length, targets: own }));
  }
  return byGroup.map(([first, end], seat) => ({
    seat,
    first: LANES * first,
    end: Math.min(features.length, LANES * end),
    targets: [0, targets.length],
  }));
}

async function runMembers(job: Omit<Boosting, 'finished'>, context: FitContext): Promise<TreeSum[]> {
  const members = chooseMembers(job, context.threads);
  const total = job.targets.length * job.settings.trees;
  if (members.length === 1) {
    const finished = new Int32Array(1);
    const step = pace(TASK, total, context);
    return boost(members[0], { ...job, finished }, () => step(finished[0]));
  }

  const finished = new Int32Array(new SharedArrayBuffer(4));
  const report = trackProgress(TASK, total, context.onProgress);
  const timer = setInterval(() => report(Atomics.load(finished, 0)), REPORT_MS);
  try {
    const board = members[1].seat > 0 ? createBoard(members.length) : undefined;
    const sums = await runJobs(
      { worker: new URL('./boosting/boost.worker.ts', import.meta.url), run: boost },
      { ...job, features: shareFeatures(job.features), finished, board },
      members,
      { threads: members.length, signal: context.signal },
    );
    return sums.flat();
  } finally {
    clearInterval(timer);
  }
}

export async function fitBoosted(
  given: z.output<typeof settings>,
  x: Matrix,
  y: Matrix,
  context: FitContext,
): Promise<Ensemble> {
  const extraBins = x.rows <= SMALL_ROWS ? EXTRA_BINS / Math.max(x.columns, LANES) : 0;
  const features = await binFeatures(x, { exact: MAX_BINS + extraBins, bins: MAX_BINS }, context);
  const minLeafRows = given.minLeafRows ?? Math.min(20, Math.ceil(x.rows / 20));
  // Memory is set aside for each leaf, so the limit is no higher than the rows can reach.
  const maxLeaves = Math.min(given.maxLeaves, Math.ceil(x.rows / minLeafRows));
  const job = {
    features,
    targets: scaleTargets(y),
    settings: { ...given, minLeafRows, maxLeaves },
    seed: context.seed,
    kernels: boostingKernels[codeBytesFor(features)](),
  };
  return packEnsemble(await runMembers(job, context));
}

/** Gradient boosted regression trees, grown leaf by leaf. */
export const gbrt: Regressor<typeof settings, Ensemble> = {
  settings,
  // The threads wait for each other at every split, so one that has no core holds up all the rest.
  fit: (given, x, y, context) =>
    fitBoosted(given, x, y, { ...context, threads: Math.min(context.threads, coreCount()) }),
  predict: predictEnsemble,
};

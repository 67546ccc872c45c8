import { type Random, randomStream, rowRange } from '@radiograd/core';
import type { Tree } from './ensemble.ts';
import type { Feature } from './features.ts';
import { growTree, type Limits, type Pause } from './grow.ts';
import { rowSplitter, type Sample } from './row-splitter.ts';
import type { Target } from './targets.ts';

export interface BaggingSettings extends Limits {
  readonly trees: number;
  readonly maxFeatures: number;
  readonly bootstrap: boolean;
}

/** What all the trees of a forest read. */
export interface Bagging {
  readonly features: readonly Feature[];
  readonly byRow?: Uint16Array;
  readonly targets: readonly Target[];
  /** Each target's baseline, which the leaves are relative to. */
  readonly baselines: readonly number[];
  readonly settings: BaggingSettings;
  readonly seed: number;
  readonly kernels: WebAssembly.Module;
}

export interface TreeJob {
  readonly target: number;
  readonly tree: number;
}

/** As many draws as there are rows, with replacement. */
function bootstrapSample(targets: Float64Array, random: Random): Sample {
  const weights = new Int32Array(targets.length);
  for (let draw = 0; draw < weights.length; draw++) weights[random.integer(weights.length)]++;
  const rows = new Int32Array(weights.length);
  let count = 0;
  for (let row = 0; row < weights.length; row++) {
    rows[count] = row;
    count += +(weights[row] > 0);
  }
  return { rows: rows.subarray(0, count), targets, weights };
}

function wholeSample(targets: Float64Array): Sample {
  return { rows: rowRange(0, targets.length), targets, weights: new Int32Array(targets.length).fill(1) };
}

/** One tree of a forest. Its leaves are divided by the number of trees, so that their sum is the forest's mean. */
export function growBaggedTree(
  { target, tree }: TreeJob,
  { features, byRow, targets, baselines, settings, seed, kernels }: Bagging,
  pause?: Pause,
): Promise<Tree> {
  const { values, unit } = targets[target];
  const { trees, minLeafRows, maxFeatures, bootstrap } = settings;
  const sample = bootstrap ? bootstrapSample(values, randomStream(seed, 'bootstrap', tree)) : wholeSample(values);
  const splitter = rowSplitter(features, sample, {
    minLeafRows,
    maxFeatures,
    byRow,
    kernels,
    random: randomStream(seed, 'features', tree),
  });
  const store = (mean: number): number => ((mean - baselines[target]) / trees) * unit;
  const rows = { start: 0, end: sample.rows.length };
  return growTree({ features, limits: settings, splitter, rows, store }, pause);
}

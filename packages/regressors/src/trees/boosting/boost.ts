import { type Random, randomStream, rowRange } from '@radiograd/core';
import type { Tree, TreeSum } from '../ensemble.ts';
import { type Feature, totalBins } from '../features.ts';
import { growTree, type Pause } from '../grow.ts';
import type { Target } from '../targets.ts';
import { histogramSplitter } from './histogram-splitter.ts';
import { createMemory, type FeatureRange, type Memory, SPARE_HISTOGRAMS } from './memory.ts';
import { lowerResiduals, meanResidual } from './residuals.ts';
import { type Agree, type Board, takeSeat } from './team.ts';

export interface BoostingSettings {
  readonly trees: number;
  readonly learningRate: number;
  readonly maxLeaves: number;
  readonly maxDepth?: number;
  readonly minLeafRows: number;
  readonly maxFeatures: number;
  readonly subsample: number;
  readonly patience?: number;
  readonly validationShare: number;
}

/** What every thread of one fit reads. */
export interface Boosting {
  readonly features: readonly Feature[];
  readonly targets: readonly Target[];
  readonly settings: BoostingSettings;
  readonly seed: number;
  readonly kernels: WebAssembly.Module;
  /** Absent unless threads share out the features. */
  readonly board?: Board;
  /** One number: how many trees are finished, counting those that early stopping saved. */
  readonly finished: Int32Array;
}

/** One thread's part. The seats at a board all grow the same trees, but each searches only its own features. */
export interface Member extends FeatureRange {
  readonly seat: number;
  /** From the first up to the end. */
  readonly targets: readonly [first: number, end: number];
}

interface Workshop {
  readonly memory: Memory;
  readonly agree: Agree;
  readonly pause?: Pause;
  countTrees(trees: number): void;
}

/** Fills `chosen` with a uniform draw of the items and `others` with the rest, both in order (selection sampling). */
function draw(items: Int32Array, chosen: Int32Array, others: Int32Array, random: Random): void {
  if (chosen.length === items.length) {
    chosen.set(items);
    return;
  }
  for (let at = 0, taken = 0; at < items.length; at++) {
    if (random.uniform() * (items.length - at) < chosen.length - taken) chosen[taken++] = items[at];
    else others[at - taken] = items[at];
  }
}

const shareOf = (count: number, share: number): number => Math.min(count, Math.max(1, Math.round(share * count)));

/** The rows that early stopping watches, and the others. */
function setAside(rowCount: number, { settings, seed }: Boosting): { training: Int32Array; validation: Int32Array } {
  const share = settings.patience === undefined ? 1 : 1 - settings.validationShare;
  const training = new Int32Array(shareOf(rowCount, share));
  const validation = new Int32Array(rowCount - training.length);
  draw(rowRange(0, rowCount), training, validation, randomStream(seed, 'validation'));
  return { training, validation };
}

function drawFeatures(allowed: Uint8Array, share: number, random: Random): void {
  allowed.fill(0);
  for (const feature of random.permutation(allowed.length).subarray(0, shareOf(allowed.length, share))) {
    allowed[feature] = 1;
  }
}

function sumOfSquares(residuals: Float64Array, rows: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < rows.length; at++) sum += residuals[rows[at]] ** 2;
  return sum;
}

/** Friedman's gradient boosting for squared error: each tree is fitted to what the ones before it left over. */
async function boostTarget({ values, unit }: Target, boosting: Boosting, workshop: Workshop): Promise<TreeSum> {
  const { features, settings, seed } = boosting;
  const { learningRate, maxLeaves, minLeafRows, patience = Infinity } = settings;
  const { memory, agree, pause, countTrees } = workshop;
  const { training, validation } = setAside(values.length, boosting);
  const { residuals } = memory;
  const rows = { start: 0, end: shareOf(training.length, settings.subsample) };
  const heldOut = rows.end < values.length ? { start: rows.end, end: values.length } : undefined;

  memory.rows.set(training);
  memory.rows.set(validation, training.length);
  residuals.set(values);
  const baseline = meanResidual(memory, { start: 0, end: training.length });
  lowerResiduals(memory, { start: 0, end: values.length }, baseline);

  // A carry needs the same rows in every tree and a histogram for every leaf, and must cost less than a tally.
  const carries =
    rows.end === training.length &&
    memory.histograms.length === maxLeaves + SPARE_HISTOGRAMS &&
    maxLeaves * totalBins(features) < rows.end * features.length;
  const allowed = new Uint8Array(features.length);
  const splitter = histogramSplitter(memory, { allowed, minLeafRows, learningRate, carries, agree });

  const store = (step: number): number => step * unit;
  const trees: Tree[] = [];
  const [rowDraws, featureDraws] = [randomStream(seed, 'rows'), randomStream(seed, 'features')];
  let best = { loss: sumOfSquares(residuals, validation), trees: 0 };
  while (trees.length < settings.trees && trees.length - best.trees < patience) {
    draw(training, memory.rows.subarray(0, rows.end), memory.rows.subarray(rows.end), rowDraws);
    memory.rows.set(validation, training.length);
    drawFeatures(allowed, settings.maxFeatures, featureDraws);
    trees.push(await growTree({ features, limits: settings, splitter, rows, heldOut, store }, pause));
    const loss = sumOfSquares(residuals, validation);
    if (loss < best.loss || validation.length === 0) best = { loss, trees: trees.length };
    countTrees(1);
    await pause?.();
  }
  countTrees(settings.trees - trees.length);
  return { baseline: baseline * unit, trees: trees.slice(0, best.trees) };
}

/** One member's run through its targets. Only the first seat returns the trees, since all have the same. */
export async function boost(member: Member, boosting: Boosting, pause?: Pause): Promise<TreeSum[]> {
  const { features, targets, settings, kernels, board, finished } = boosting;
  const isFirst = member.seat === 0;
  const workshop: Workshop = {
    memory: createMemory(kernels, features, member, targets[0].values.length, settings.maxLeaves),
    agree: board ? takeSeat(board, member.seat) : (splits) => splits,
    pause,
    countTrees: (trees) => void Atomics.add(finished, 0, isFirst ? trees : 0),
  };
  const sums: TreeSum[] = [];
  for (const target of targets.slice(...member.targets)) sums.push(await boostTarget(target, boosting, workshop));
  return isFirst ? sums : [];
}

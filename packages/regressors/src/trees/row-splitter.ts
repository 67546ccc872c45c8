import type { Random } from '@radiograd/core';
import { columnDraw } from './column-draw.ts';
import type { Cut, Feature } from './features.ts';
import { type Node, noSplit, type Split, type Splitter, type Stretch } from './grow.ts';
import { sparseHistogram, WEIGHT_UNIT } from './sparse-histogram.ts';

/** The rows that one tree learns from. */
export interface Sample {
  readonly rows: Int32Array;
  readonly targets: Float64Array;
  /** How many times each row of the table was drawn. */
  readonly weights: Int32Array;
}

export interface RowSplitterOptions {
  readonly minLeafRows: number;
  /** The share of the columns that each node tries. It tries more if none of those can split it. */
  readonly maxFeatures: number;
  readonly random: Random;
  /** See `codesByRow`. */
  readonly byRow?: Uint16Array;
  readonly kernels: WebAssembly.Module;
}

/** A node of few rows reads its codes row by row: those stay in the cache, where each column would be read afresh. */
const FEW_ROWS = 512;
const CACHED_CODES = 2 ** 17;

/** Beside a huge outlier, the other rows' errors are so small that their squares would vanish unless magnified. */
const TINY_SPREAD = 2 ** -300;
const MAGNIFICATION = 2 ** 600;

/** Summing relative to one of the targets keeps a large offset out, and equal targets exact. */
function meanTarget({ rows, targets, weights }: Sample, { start, end }: Stretch): number {
  const first = targets[rows[start]];
  let sum = 0;
  let weight = 0;
  for (let at = start; at < end; at++) {
    sum += weights[rows[at]] * (targets[rows[at]] - first);
    weight += weights[rows[at]];
  }
  return first + sum / weight;
}

/** Writes the entries of a node's rows. Returns their weight, and the sum of their distances from the mean. */
function writeEntries(entries: Float64Array, sample: Sample, stretch: Stretch): { weight: number; spread: number } {
  const { rows, targets, weights } = sample;
  const mean = meanTarget(sample, stretch);
  let spread = 0;
  let weight = 0;
  for (let at = stretch.start, entry = 0; at < stretch.end; at++, entry += 2) {
    const error = targets[rows[at]] - mean;
    const draws = weights[rows[at]];
    entries[entry] = draws * error;
    entries[entry + 1] = 1 + draws * WEIGHT_UNIT;
    weight += draws;
    spread += Math.abs(error);
  }
  return { weight: weight * WEIGHT_UNIT, spread };
}

function gatherColumn(bins: Int32Array, codes: Uint16Array, rows: Int32Array, { start, end }: Stretch): void {
  for (let at = start; at < end; at++) bins[at - start] = codes[rows[at]];
}

function gatherFromRows(
  bins: Int32Array,
  table: Uint16Array,
  rowStarts: Int32Array,
  count: number,
  feature: number,
): void {
  for (let at = 0; at < count; at++) bins[at] = table[rowStarts[at] + feature];
}

/** Each row is written to both sides and kept by one: a branch would be mispredicted half the time. */
function partition(rows: Int32Array, { start, end }: Stretch, bins: Int32Array, { firstCode, codeCount }: Cut): number {
  let left = start;
  let right = 0;
  for (let at = start; at < end; at++) {
    const row = rows[at];
    const goesRight = +((bins[at - start] - firstCode) >>> 0 < codeCount);
    rows[left] = row;
    // The bins already read make room for the right side.
    bins[right] = row;
    left += 1 - goesRight;
    right += goesRight;
  }
  for (let at = 0; at < right; at++) rows[left + at] = bins[at];
  return left;
}

/** Searches each node from its own rows. That suits deep trees: most of their nodes hold fewer rows than there are bins. */
export function rowSplitter(features: readonly Feature[], sample: Sample, options: RowSplitterOptions): Splitter {
  const { rows } = sample;
  const { minLeafRows, maxFeatures, random, byRow, kernels } = options;
  const { entries, bins, improve } = sparseHistogram(kernels, sample.targets.length);
  const rowStarts = new Int32Array(Math.min(FEW_ROWS, Math.floor(CACHED_CODES / features.length)));
  const draw = columnDraw(features, maxFeatures, random);

  function searchDrawn(node: Node, weight: number): Split | undefined {
    const count = node.end - node.start;
    const isSmall = byRow !== undefined && count <= rowStarts.length;
    if (isSmall) for (let at = 0; at < count; at++) rowStarts[at] = rows[node.start + at] * features.length;
    const best = noSplit();
    draw.restart();
    for (let drawn = draw.next(); drawn.length > 0; drawn = draw.next()) {
      for (const feature of drawn) {
        if (isSmall) gatherFromRows(bins, byRow, rowStarts, count, feature);
        else gatherColumn(bins, features[feature].codes, rows, node);
        if (improve(best, count, weight, minLeafRows, draw.drawnCodes[feature])) best.feature = feature;
      }
      if (best.gain >= 0) return best;
    }
    return undefined;
  }

  function findSplit(node: Node): Split | undefined {
    const { weight, spread } = writeEntries(entries, sample, node);
    if (spread === 0) return undefined;
    if (spread > TINY_SPREAD) return searchDrawn(node, weight);
    for (let at = 0; at < node.end - node.start; at++) entries[2 * at] *= MAGNIFICATION;
    const split = searchDrawn(node, weight);
    return split && { ...split, gain: split.gain / MAGNIFICATION / MAGNIFICATION };
  }

  return {
    search(nodes) {
      for (const node of nodes) if (node.isOpen) node.split = findSplit(node);
    },
    partition(stretch, feature, cut) {
      gatherColumn(bins, features[feature].codes, rows, stretch);
      return partition(rows, stretch, bins, cut);
    },
    leafValue: (leaf) => meanTarget(sample, leaf),
  };
}

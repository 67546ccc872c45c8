import type { Random } from '@radiograd/core';
import { columnDraw } from './column-draw.ts';
import type { Cut, Feature } from './features.ts';
import { type Node, noSplit, type Split, type Splitter, type Stretch } from './grow.ts';
import { improveSplit, type NodeRows } from './sparse-histogram.ts';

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
}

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

/** Makes `node` the rows of the stretch. Returns whether their targets differ. */
function takeInHand(node: NodeRows, sample: Sample, stretch: Stretch): boolean {
  const { rows, targets, weights } = sample;
  const mean = meanTarget(sample, stretch);
  let spread = 0;
  node.rows = stretch.end - stretch.start;
  node.weight = 0;
  for (let at = 0; at < node.rows; at++) {
    const row = rows[stretch.start + at];
    node.entries[2 * at] = weights[row] * (targets[row] - mean);
    node.entries[2 * at + 1] = weights[row];
    node.weight += weights[row];
    spread += Math.abs(targets[row] - mean);
  }
  return spread > 0;
}

/** On their own, these scattered reads overlap. Inside the tally, each would wait for the writes before it. */
function gatherBins(bins: Int32Array, codes: Uint16Array, rows: Int32Array, { start, end }: Stretch): void {
  for (let at = start; at < end; at++) bins[at - start] = codes[rows[at]];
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
  rows.set(bins.subarray(0, right), left);
  return left;
}

/** Searches each node from its own rows. That suits deep trees: most of their nodes hold fewer rows than there are bins. */
export function rowSplitter(features: readonly Feature[], sample: Sample, options: RowSplitterOptions): Splitter {
  const { rows } = sample;
  const { minLeafRows, maxFeatures, random } = options;
  const inHand = { rows: 0, weight: 0, entries: new Float64Array(2 * rows.length), bins: new Int32Array(rows.length) };
  const draw = columnDraw(features, maxFeatures, random);

  function findSplit(node: Node): Split | undefined {
    if (!takeInHand(inHand, sample, node)) return undefined;
    const best = noSplit();
    draw.restart();
    for (let drawn = draw.next(); drawn.length > 0; drawn = draw.next()) {
      for (const feature of drawn) {
        gatherBins(inHand.bins, features[feature].codes, rows, node);
        if (improveSplit(best, inHand, minLeafRows, draw.drawnCodes[feature])) best.feature = feature;
      }
      if (best.gain >= 0) return best;
    }
    return undefined;
  }

  return {
    search(nodes) {
      for (const node of nodes) if (node.isOpen) node.split = findSplit(node);
    },
    partition(stretch, feature, cut) {
      gatherBins(inHand.bins, features[feature].codes, rows, stretch);
      return partition(rows, stretch, inHand.bins, cut);
    },
    leafValue: (leaf) => meanTarget(sample, leaf),
  };
}

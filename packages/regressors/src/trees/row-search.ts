import type { Random } from '@radiograd/core';
import { binCount, type Feature } from './features.ts';
import { type Node, noSplit, type Split, type SplitSearch } from './grow.ts';
import { allRows } from './sort.ts';

/** The rows that one tree learns from. */
export interface Sample {
  readonly rows: Int32Array;
  readonly targets: Float64Array;
  /** How many times each row of the table was drawn. */
  readonly weights: Int32Array;
}

export interface RowSearchOptions {
  readonly minLeafRows: number;
  /** How many features each node tries. It tries more if none of those can split it. */
  readonly tries: number;
  readonly random: Random;
}

/** The node's mean target. Summing relative to one of them keeps a large offset out, and equal targets exact. */
export function meanTarget({ rows, targets, weights }: Sample, { start, end }: Node): number {
  const first = targets[rows[start]];
  let sum = 0;
  let weight = 0;
  for (let at = start; at < end; at++) {
    sum += weights[rows[at]] * (targets[rows[at]] - first);
    weight += weights[rows[at]];
  }
  return first + sum / weight;
}

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/**
 * Searches each node from its own rows. A bit for each bin, and a bit for each 32 of those, marks the bins that
 * hold rows, so a small node costs little however many bins there are. That suits deep trees: most nodes are small.
 */
export function rowSearch(features: readonly Feature[], sample: Sample, options: RowSearchOptions): SplitSearch {
  const { rows, targets, weights } = sample;
  const { minLeafRows, tries, random } = options;
  const size = features.reduce((most, feature) => Math.max(most, binCount(feature)), 0) + 1;
  const binSums = new Float64Array(size);
  const binWeights = new Int32Array(size);
  const binRows = new Int32Array(size);
  const marks = new Int32Array(Math.ceil(size / 32));
  const markedWords = new Int32Array(Math.ceil(size / 1024));
  const order = allRows(features.length);

  // The node in hand: each row's weight, and its weighted distance from the mean.
  const rowWeights = new Int32Array(rows.length);
  const rowErrors = new Float64Array(rows.length);
  const best = noSplit();

  /** Returns the node's weight, or 0 if its targets are all the same. */
  function centre(node: Node): number {
    const mean = meanTarget(sample, node);
    let weight = 0;
    let varies = false;
    for (let at = node.start; at < node.end; at++) {
      const row = rows[at];
      rowWeights[at] = weights[row];
      rowErrors[at] = weights[row] * (targets[row] - mean);
      weight += weights[row];
      varies ||= targets[row] !== mean;
    }
    return varies ? weight : 0;
  }

  function tally(codes: Uint16Array, start: number, end: number): void {
    for (let at = start; at < end; at++) {
      const bin = codes[rows[at]];
      binSums[bin] += rowErrors[at];
      binWeights[bin] += rowWeights[at];
      binRows[bin]++;
      marks[bin >> 5] |= 1 << bin;
      markedWords[bin >> 10] |= 1 << (bin >> 5);
    }
  }

  /** Tries a cut at each marked bin, in ascending order, and empties the bins. */
  function scan(feature: number, nodeRows: number, nodeWeight: number): void {
    const isBundle = features[feature].kind === 'bundle';
    let bestGain = best.gain;
    let justImproved = false;
    let sum = 0;
    let weight = 0;
    let count = 0;
    for (let top = 0; top < markedWords.length; top++) {
      for (let words = markedWords[top]; words !== 0; words &= words - 1) {
        const word = 32 * top + lowestBit(words);
        for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
          const bin = 32 * word + lowestBit(bits);
          if (justImproved) best.nextBin = bin;
          sum = (isBundle ? 0 : sum) + binSums[bin];
          weight = (isBundle ? 0 : weight) + binWeights[bin];
          count = (isBundle ? 0 : count) + binRows[bin];
          binSums[bin] = 0;
          binWeights[bin] = 0;
          binRows[bin] = 0;

          // With errors that sum to zero over the node, one side's sum s and weight w give s²/w + s²/(W - w).
          const gain = (sum * sum * nodeWeight) / (weight * (nodeWeight - weight));
          justImproved = gain > bestGain && bin > 0 && count >= minLeafRows && nodeRows - count >= minLeafRows;
          if (!justImproved) continue;
          bestGain = gain;
          best.feature = feature;
          best.bin = bin;
        }
        marks[word] = 0;
      }
      markedWords[top] = 0;
    }
    best.gain = bestGain;
  }

  function findSplit(node: Node): Split | undefined {
    const weight = centre(node);
    if (weight === 0) return undefined;
    best.gain = -1;
    for (let tried = 0; tried < order.length && (tried < tries || best.gain < 0); tried++) {
      // One step of a shuffle. It also breaks ties between features at random.
      const drawn = tried + random.integer(order.length - tried);
      const feature = order[drawn];
      order[drawn] = order[tried];
      order[tried] = feature;
      tally(features[feature].codes, node.start, node.end);
      scan(feature, node.end - node.start, weight);
    }
    return best.gain < 0 ? undefined : { ...best };
  }

  return (nodes) => {
    for (const node of nodes) if (node.isOpen) node.split = findSplit(node);
  };
}

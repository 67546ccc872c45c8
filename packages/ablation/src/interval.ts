// The corrected resampled t interval of Nadeau and Bengio, "Inference for the Generalization Error", in the form
// that Bouckaert and Frank give it for repeated cross-validation.
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

export type Interval = readonly [low: number, high: number];

/** A figure from one fold, and how many rows that fold tested. */
export interface FoldValue {
  readonly value: number;
  readonly testRows: number;
}

export interface Design {
  /** A fold's test rows over its training rows. */
  readonly testToTrain: number;
  /** How many rows, groups or periods were dealt into folds. Repeats cannot tell more than they do. */
  readonly units: number;
}

/** The mean over the tested rows. */
export function pooledMean(folds: readonly FoldValue[]): number {
  const rows = folds.reduce((sum, { testRows }) => sum + testRows, 0);
  return folds.reduce((sum, { value, testRows }) => sum + (value * testRows) / rows, 0);
}

/**
 * Where the expected difference lies, with the given confidence, from two or more paired differences.
 *
 * Independent differences would give their mean a variance of s²/n. Folds share training rows, and repeats share test
 * rows, so more of them never remove a part of it: the variance is s² (1/n + test rows / training rows).
 *
 * n is no more than the design's units. Where seeds only repeat the same folds, as in a split by time, they would
 * otherwise narrow the interval with copies of what one seed had shown.
 */
export function pairedInterval(differences: readonly FoldValue[], design: Design, confidence: number): Interval {
  const count = differences.length;
  const centre = pooledMean(differences);
  const meanRows = differences.reduce((sum, { testRows }) => sum + testRows, 0) / count;
  const squares = differences.reduce((sum, fold) => sum + ((fold.value - centre) * (fold.testRows / meanRows)) ** 2, 0);
  const n = Math.min(count, design.units);
  const variance = (squares / count) * (n / (n - 1));
  const standardError = Math.sqrt(variance * (1 / n + design.testToTrain));
  const margin = standardError * tQuantile((1 + confidence) / 2, n - 1);
  return [centre - margin, centre + margin];
}

/** Bonferroni's rule: with this confidence in each of the intervals, all hold at once with the given one. */
export function confidenceOfEach(confidence: number, intervals: number): number {
  return 1 - (1 - confidence) / Math.max(1, intervals);
}

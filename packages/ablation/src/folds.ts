// The folds and seeds that every arm shares, and how a trial on one of them is scored.
import { columnOf, InputError } from '@radiograd/core';
import { assignFolds, type Dataset, linksAmong, mean, mostFolds, score, type TrialResult } from '@radiograd/experiment';
import { quote } from '@radiograd/files/columns';
import { targetRows } from '@radiograd/regressors';
import type { Design } from './interval.ts';
import type { CheckedStudy } from './study.ts';

export interface Fold {
  /** It decides the split, and the model's own random choices. */
  readonly seed: number;
  readonly fold: number;
  readonly folds: number;
  readonly trainRows: number;
  readonly testRows: number;
}

export interface Layout {
  /** Repeat by repeat. The first repeat has the folds that `compare` would make with the same seed. */
  readonly folds: readonly Fold[];
  readonly design: Design;
  /** A trial's score on each target. */
  scoresOf(result: TrialResult): number[];
}

/** Each target's variance over the tested rows. Measured against it, the folds' R² average to the pooled R². */
function variancesOf(dataset: Dataset, tested: Int32Array): number[] {
  const truth = targetRows(dataset, tested);
  const means = dataset.targets.map((name, target) => {
    const values = columnOf(truth, target);
    if (values.some((value) => value !== values[0])) return mean(values);
    throw new InputError(`The target ${quote(name)} is constant, so it has no R². Set "metric" to "mae" or "mse".`);
  });
  const guesses = { ...truth, values: truth.values.map((_, at) => means[at % truth.columns]) };
  return score(truth, guesses).perTarget.map(({ mse }) => mse);
}

export function layOut(dataset: Dataset, { folds: count, seeds, metric }: CheckedStudy, firstSeed: number): Layout {
  const { rows } = dataset;
  const links = linksAmong(dataset, rows);
  const folds: Fold[] = [];
  let tested = rows;
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    const { testedIn, byTime } = assignFolds(rows.length, count, seed, links);
    const sizes = new Int32Array(count);
    for (const fold of testedIn) if (fold >= 0) sizes[fold]++;
    if (byTime) tested = rows.filter((_, place) => testedIn[place] >= 0);
    let earlierRows = rows.length - tested.length;
    sizes.forEach((testRows, fold) => {
      folds.push({ seed, fold, folds: count, testRows, trainRows: byTime ? earlierRows : rows.length - testRows });
      earlierRows += testRows;
    });
  }
  const variances = metric === 'r2' ? variancesOf(dataset, tested) : [];
  return {
    folds,
    design: {
      testToTrain: mean(folds.map(({ testRows }) => testRows)) / mean(folds.map(({ trainRows }) => trainRows)),
      // The periods of a split by time are the same in every repeat.
      units: links?.kind === 'time' ? count : mostFolds(rows.length, links),
    },
    scoresOf: (result) =>
      metric === 'r2' ? Array.from(result.mse, (mse, target) => 1 - mse / variances[target]) : [...result[metric]],
  };
}

import { columnOf, InputError, type Matrix } from '@radiograd/core';

export interface Scores {
  readonly r2: number;
  readonly explainedVariance: number;
  readonly mse: number;
  readonly mae: number;
}

/** The scores of each target, and their plain means. */
export interface Evaluation extends Scores {
  readonly perTarget: readonly Scores[];
}

/** Differences below this share of the values themselves are rounding noise. */
const ROUNDING_NOISE = 4 * Number.EPSILON;

/** Summed relative to the first value, so that a large offset costs no digits and a constant is exact. */
export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] - values[0];
  return values[0] + sum / values.length;
}

/** The root mean square of `values - centre`, in steps that neither overflow nor vanish. */
function rmsAbout(values: ArrayLike<number>, centre: number): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) largest = Math.max(largest, Math.abs(values[at] - centre));
  if (largest === 0) return 0;
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += ((values[at] - centre) / largest) ** 2;
  return largest * Math.sqrt(squares / values.length);
}

/** The sample standard deviation, with n - 1 as its divisor. */
export function standardDeviation(values: ArrayLike<number>): number {
  return rmsAbout(values, mean(values)) * Math.sqrt(values.length / (values.length - 1));
}

function scoreTarget(truth: Float64Array, predicted: Float64Array): Scores {
  const errors = truth.map((value, row) => value - predicted[row]);
  const centre = mean(truth);
  const deviation = rmsAbout(truth, centre);
  const noise = ROUNDING_NOISE * Math.abs(centre);
  const shareExplained = (rmsError: number): number => {
    if (truth.length === 1) return Number.NaN;
    if (deviation > noise || Number.isNaN(rmsError)) return 1 - (rmsError / deviation) ** 2;
    // A constant target has no variance to explain. As in scikit-learn, it scores 1 if it is met and 0 if not.
    return rmsError <= noise ? 1 : 0;
  };
  const rmsError = rmsAbout(errors, 0);
  return {
    r2: shareExplained(rmsError),
    explainedVariance: shareExplained(rmsAbout(errors, mean(errors))),
    mse: rmsError ** 2,
    mae: mean(errors.map(Math.abs)),
  };
}

/** Applies a statistic, such as `mean` or `standardDeviation`, to each kind of score in turn. */
export function summarizeScores(scores: readonly Scores[], statistic: (values: number[]) => number): Scores {
  const of = (name: keyof Scores): number => statistic(scores.map((each) => each[name]));
  return { r2: of('r2'), explainedVariance: of('explainedVariance'), mse: of('mse'), mae: of('mae') };
}

/** Scores predictions against the truth. Each column is a target. */
export function score(truth: Matrix, predicted: Matrix): Evaluation {
  if (truth.rows !== predicted.rows || truth.columns !== predicted.columns) {
    throw new InputError(
      `The truth is ${truth.rows} x ${truth.columns}, but the predictions are ${predicted.rows} x ${predicted.columns}.`,
    );
  }
  if (truth.values.length === 0) throw new InputError('There are no rows to score.');
  const perTarget = Array.from({ length: truth.columns }, (_, target) =>
    scoreTarget(columnOf(truth, target), columnOf(predicted, target)),
  );
  return { ...summarizeScores(perTarget, mean), perTarget };
}

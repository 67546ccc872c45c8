import { columnMoments, type Matrix, type Scaler, scalerOf } from '@radiograd/core';
import type { Sheet } from './sheet.ts';

export interface Problem {
  readonly x: Matrix;
  readonly y: Matrix;
  readonly hasIntercept: boolean;
}

/**
 * The standardised [X Y] reduced to a small problem [T C] with the same solutions, in the first `rank` rows of a
 * sheet. T is upper triangular, and its column `place` stands for X's column `order[place]`.
 */
export interface Reduction {
  /** How the columns of [X Y] were standardised. */
  readonly scaler: Scaler;
  readonly sheet: Sheet;
  readonly rank: number;
  readonly order: readonly number[];
}

/** Gives each column of [X Y] a mean square of 1. Only with an intercept may they be centred first. */
export function standardizer({ x, y, hasIntercept }: Problem): Scaler {
  const [inputs, outputs] = [columnMoments(x), columnMoments(y)];
  const means = Float64Array.from([...inputs.means, ...outputs.means]);
  const deviations = Float64Array.from([...inputs.deviations, ...outputs.deviations]);
  if (hasIntercept) return scalerOf({ means, deviations });
  const rootMeanSquares = deviations.map((deviation, column) => Math.hypot(deviation, means[column]));
  return scalerOf({ means: means.map(() => 0), deviations: rootMeanSquares });
}

/**
 * For each standardised feature, the length below which what is left of it is rounding error: what a factorisation
 * adds, and what a column far from zero already had, as a temperature in kelvins has beside its Celsius.
 */
export function roundingNoise({ rows, columns }: Matrix, { centre, scale }: Scaler): Float64Array {
  const unit = Number.EPSILON * Math.sqrt(rows);
  const added = Math.max(rows, columns, 8);
  return centre.slice(0, columns).map((mean, column) => unit * (added + (2 * Math.abs(mean)) / scale[column]));
}

import { fitScaler, type Matrix, type Scaler } from '@radiograd/core';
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
  const [inputs, outputs] = [fitScaler(x), fitScaler(y)];
  const centre = Float64Array.from([...inputs.centre, ...outputs.centre]);
  const scale = Float64Array.from([...inputs.scale, ...outputs.scale]);
  if (hasIntercept) return { centre, scale };
  return { centre: centre.map(() => 0), scale: scale.map((deviation, at) => Math.hypot(deviation, centre[at])) };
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

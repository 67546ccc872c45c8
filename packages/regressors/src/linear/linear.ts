import { createMatrix, fitScaler, type Matrix, rowOf, type Scaler } from '@radiograd/core';
import { z } from 'zod';
import type { Fitted, Regressor } from '../contract.ts';
import { leastSquares, type RowSource } from './least-squares.ts';

const settings = z.strictObject({
  ridge: z
    .number()
    .min(0)
    .default(0)
    .describe('Penalty on the squared coefficients of the standardised features, added to the sum of squared errors')
    .meta({ search: { low: 1e-4, high: 1e4, log: true } }),
  intercept: z.boolean().default(true).describe('Fit a constant term; without one the fit passes through the origin'),
});

/** In the user's units: a target is its intercept plus the sum of each feature times its coefficient. */
export interface LinearFit extends Fitted {
  readonly arrays: {
    readonly intercepts: Float64Array;
    /** One row of features for each target. */
    readonly coefficients: Float64Array;
  };
}

function scalerOf(matrix: Matrix, isCentred: boolean): Scaler {
  const { centre, scale } = fitScaler(matrix);
  if (isCentred) return { centre, scale };
  return { centre: centre.map(() => 0), scale: scale.map((deviation, at) => Math.hypot(deviation, centre[at])) };
}

function scaledRows({ rows, columns, values }: Matrix, { centre, scale }: Scaler): RowSource {
  return {
    rows,
    columns,
    write(row, into, start) {
      for (let column = 0; column < columns; column++) {
        into[start + column] = (values[row * columns + column] - centre[column]) / scale[column];
      }
    },
  };
}

function sideBySide(left: RowSource, right: RowSource): RowSource {
  return {
    rows: left.rows,
    columns: left.columns + right.columns,
    write(row, into, start) {
      left.write(row, into, start);
      right.write(row, into, start + left.columns);
    },
  };
}

/**
 * The rounding error in each scaled column's length: what the factorisation adds, and what a column far from zero
 * already had, as a temperature in kelvins has beside the same in Celsius.
 */
function roundingNoise({ rows, columns }: Matrix, { centre, scale }: Scaler): Float64Array {
  const unit = Number.EPSILON * Math.sqrt(rows);
  return centre.map((mean, column) => unit * (Math.max(rows, columns, 8) + (2 * Math.abs(mean)) / scale[column]));
}

function dot(weights: Float64Array, values: Float64Array, start: number): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at] * values[start + at];
  return sum;
}

/** Least squares. Features that depend on each other share their effect, by the smallest standardised coefficients. */
export const linear: Regressor<typeof settings, LinearFit> = {
  settings,
  async fit({ ridge, intercept }, x, y, context) {
    const inputs = scalerOf(x, intercept);
    const outputs = scalerOf(y, intercept);
    const source = sideBySide(scaledRows(x, inputs), scaledRows(y, outputs));
    const weights = await leastSquares(source, roundingNoise(x, inputs), ridge, context);

    const coefficients = weights.values.map(
      (weight, at) => (weight * outputs.scale[Math.floor(at / x.columns)]) / inputs.scale[at % x.columns],
    );
    const intercepts = outputs.centre.map(
      (mean, target) => mean - dot(inputs.centre, coefficients, target * x.columns),
    );
    return { details: null, arrays: { intercepts, coefficients } };
  },
  async predict({ arrays: { intercepts, coefficients } }, x) {
    const predictions = createMatrix(x.rows, intercepts.length);
    intercepts.forEach((intercept, target) => {
      const weights = rowOf({ rows: intercepts.length, columns: x.columns, values: coefficients }, target);
      for (let row = 0; row < x.rows; row++) {
        predictions.values[row * intercepts.length + target] = intercept + dot(weights, x.values, row * x.columns);
      }
    });
    return predictions;
  },
};

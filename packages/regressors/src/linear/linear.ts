import { createMatrix } from '@radiograd/core';
import { z } from 'zod';
import type { Fitted, Regressor } from '../contract.ts';
import { reduceByCholesky } from './cholesky.ts';
import { reduceByQr } from './qr.ts';
import { dot } from './sheet.ts';
import { solveReduced } from './solve.ts';

const settings = z.strictObject({
  ridge: z
    .number()
    .min(0)
    .default(0)
    .describe('Penalty on the squared coefficients of the standardised features, added to the sum of squared errors.')
    .meta({ search: { low: 1e-4, high: 1e4, log: true } }),
  intercept: z.boolean().default(true).describe('Fit a constant term; without one the fit passes through the origin.'),
});

/** In the user's units: a target is its intercept plus the sum of each feature times its coefficient. */
export interface LinearFit extends Fitted {
  readonly arrays: {
    readonly intercepts: Float64Array;
    /** One row of features for each target. */
    readonly coefficients: Float64Array;
  };
}

/** Least squares. Features that depend on each other share their effect, by the smallest standardised coefficients. */
export const linear: Regressor<typeof settings, LinearFit> = {
  settings,
  async fit({ ridge, intercept }, x, y, context) {
    const problem = { x, y, hasIntercept: intercept };
    const reduction = (await reduceByCholesky(problem, context)) ?? (await reduceByQr(problem, context));
    const weights = await solveReduced(reduction, ridge, context);
    reduction.sheet.release();

    const { centre, scale } = reduction.scaler;
    const features = x.columns;
    const coefficients = weights.values.map(
      (weight, at) => (weight * scale[features + Math.floor(at / features)]) / scale[at % features],
    );
    const intercepts = centre
      .slice(features)
      .map((mean, target) => mean - dot(centre.subarray(0, features), coefficients, target * features));
    return { details: null, arrays: { intercepts, coefficients } };
  },
  async predict({ arrays: { intercepts, coefficients } }, x) {
    const predictions = createMatrix(x.rows, intercepts.length);
    intercepts.forEach((intercept, target) => {
      const weights = coefficients.subarray(target * x.columns, (target + 1) * x.columns);
      for (let row = 0; row < x.rows; row++) {
        predictions.values[row * intercepts.length + target] = intercept + dot(weights, x.values, row * x.columns);
      }
    });
    return predictions;
  },
};

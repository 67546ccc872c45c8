import {
  applyScaler,
  columnMoments,
  columnOf,
  createMatrix,
  fitScaler,
  InputError,
  type Matrix,
  type Scaler,
  scalerOf,
} from '@radiograd/core';
import { z } from 'zod';
import type { FitContext, Fitted, Regressor, Resources } from '../contract.ts';
import { pace, rowsInAMinute } from '../pace.ts';
import { addKernelSums, type Points } from './kernel.ts';
import { createKernelMatrix } from './kernel-matrix.ts';
import type { Kernel } from './simd.ts';
import { type Solution, solve } from './smo.ts';

const settings = z.strictObject({
  kernel: z
    .enum(['rbf', 'linear', 'polynomial'])
    .default('rbf')
    .describe('exp(−gamma·‖a − b‖²), a·b, or (gamma·a·b + 1)^degree.'),
  c: z.number().positive().optional().describe("Cost of errors, in the target's units. It overrides relativeC."),
  epsilon: z
    .number()
    .min(0)
    .optional()
    .describe("Largest error that costs nothing, in the target's units. It overrides relativeEpsilon."),
  relativeC: z
    .number()
    .positive()
    .default(3)
    .describe('Cost of errors, in standard deviations of the target.')
    .meta({ search: { low: 0.1, high: 100, log: true } }),
  relativeEpsilon: z
    .number()
    .min(0)
    .default(0.1)
    .describe('Largest error that costs nothing, in standard deviations of the target.')
    .meta({ search: { low: 0.005, high: 0.5, log: true } }),
  gamma: z
    .number()
    .positive()
    .optional()
    .describe("The kernel's inverse squared width. If unset, 1 over the sum of the features' variances.")
    .meta({ search: { low: 1e-3, high: 3, log: true } }),
  degree: z.int().min(1).max(10).default(3).describe('Power of the polynomial kernel.'),
  standardize: z.boolean().default(true).describe('Scale each feature to mean 0 and variance 1 first.'),
});

/** Sums of such values stay within float32's range. */
const LARGEST_KERNEL = 1e30;

/** Once the kernel outgrows its cache, a usual fit takes about this many nanoseconds for every pair of rows. */
const pairCost = (columns: number): number => 15 + 0.6 * columns;

type SvrSettings = z.output<typeof settings>;

export interface SvrFit extends Fitted {
  readonly details: Kernel;
  readonly arrays: {
    /** What turns a row into the point that the kernel sees. */
    readonly centre: Float64Array;
    readonly scale: Float64Array;
    /** The support vectors of all the targets. */
    readonly points: Float32Array;
    /** For each target, in its units: a weight for each support vector, and a bias. */
    readonly weights: Float64Array;
    readonly biases: Float64Array;
  };
}

/** Standardises if asked to, and folds gamma in. */
function pointScaler({ kernel, gamma, standardize }: SvrSettings, x: Matrix): Scaler {
  const moments = columnMoments(x);
  const { centre, scale } = scalerOf(moments);
  const units = standardize ? scale : scale.map(() => 1);
  // The root of the sum of the variances, without a square that could overflow.
  const spread = moments.deviations.reduce((total, deviation, at) => Math.hypot(total, deviation / units[at]), 0) || 1;
  const width = kernel === 'linear' ? 1 : gamma === undefined ? spread : 1 / Math.sqrt(gamma);
  // Centring keeps float32's digits for the differences. Only the polynomial kernel would be changed by it.
  const isCentred = standardize || kernel !== 'polynomial';
  return { centre: isCentred ? centre : centre.map(() => 0), scale: units.map((unit) => unit * width) };
}

export function toPoints(scaler: Scaler, x: Matrix): Points {
  return { columns: x.columns, values: new Float32Array(applyScaler(scaler, x).values) };
}

/** The cost of errors and the tube's half-width, for a target of this deviation once it is standardised. */
export function limitsOf(chosen: SvrSettings, deviation: number, rows: number): { c: number; epsilon: number } {
  const c = chosen.c === undefined ? chosen.relativeC : chosen.c / deviation;
  const tube = chosen.epsilon === undefined ? chosen.relativeEpsilon : chosen.epsilon / deviation;
  // No standardised value lies further out than this, and a wider tube would only cost float32 its digits.
  return { c, epsilon: Math.min(tube, Math.sqrt(rows)) };
}

async function fit(chosen: SvrSettings, x: Matrix, y: Matrix, context: FitContext): Promise<SvrFit> {
  const kernel = { name: chosen.kernel, degree: chosen.degree };
  const inputs = pointScaler(chosen, x);
  const points = toPoints(inputs, x);
  const matrix = await createKernelMatrix(kernel, points);
  if (!matrix.diagonal.every((value) => value < LARGEST_KERNEL)) {
    throw new InputError("The SVR's kernel overflows on these features. Lower gamma, or leave standardize on.");
  }

  const outputs = fitScaler(y);
  const scaledY = applyScaler(outputs, y);
  const reached = pace('training the SVR', y.columns, context);
  const usualWork = pairCost(x.columns) * x.rows ** 2;
  const solutions: Solution[] = [];
  for (const [target, deviation] of outputs.scale.entries()) {
    const limits = { kernel: matrix, ...limitsOf(chosen, deviation, y.rows) };
    solutions.push(await solve(limits, columnOf(scaledY, target), usualWork, (share) => reached(target + share)));
  }

  const support = [...matrix.diagonal.keys()].filter((row) => solutions.some(({ weights }) => weights[row] !== 0));
  const supportPoints = new Float32Array(support.length * x.columns);
  support.forEach((row, place) => {
    supportPoints.set(points.values.subarray(row * x.columns, (row + 1) * x.columns), place * x.columns);
  });
  const weights = solutions.flatMap((solution, target) =>
    support.map((row) => solution.weights[row] * outputs.scale[target]),
  );
  const biases = outputs.centre.map((mean, target) => mean + solutions[target].bias * outputs.scale[target]);
  return { details: kernel, arrays: { ...inputs, points: supportPoints, weights: Float64Array.from(weights), biases } };
}

async function predict({ details, arrays }: SvrFit, x: Matrix, resources: Resources): Promise<Matrix> {
  const support = { columns: x.columns, values: arrays.points };
  const count = arrays.points.length / x.columns;
  const { biases } = arrays;
  const weights = Array.from(biases, (_, target) => arrays.weights.subarray(target * count, (target + 1) * count));
  const predictions = createMatrix(x.rows, biases.length);
  const reached = pace('predicting with the SVR', 1, resources);
  await addKernelSums(details, support, weights, toPoints(arrays, x), predictions, reached);
  for (let at = 0; at < predictions.values.length; at++) predictions.values[at] += biases[at % biases.length];
  return predictions;
}

/** Epsilon support vector regression, with one machine for each target. */
export const svr: Regressor<typeof settings, SvrFit> = {
  settings,
  affordableRows: (columns) => rowsInAMinute(pairCost(columns)),
  fit,
  predict,
};

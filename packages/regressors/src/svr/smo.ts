import { InputError } from '@radiograd/core';
import type { Pace } from '../pace.ts';
import { createSubproblem, type Dual, type Subproblem } from './subproblem.ts';

export interface Solution {
  readonly weights: Float64Array;
  readonly bias: number;
}

/** The gap between best gain and least cost at which to stop, in standard deviations of the target. */
const TOLERANCE = 1e-3;
const STEPS_PER_CHECK = 100;
const MOST_STEPS_PER_ROW = 10_000;
/** With fewer rows than this, shrinking saves less than it costs. */
const LEAST_ROWS_TO_SHRINK = 100;

function gapOf(problem: Subproblem): number {
  const { gain, cost } = problem.extremes();
  return gain - cost;
}

/** Fits one standardised target. `reached` is told the share of the work that is done. */
export async function solve(limits: Omit<Dual, 'weights'>, y: Float64Array, reached: Pace): Promise<Solution> {
  const weights = new Float64Array(y.length);
  const dual = { ...limits, weights };
  const everyRow = new Int32Array(y.length).map((_, row) => row);
  const residuals = y.slice();
  let problem = createSubproblem(dual, everyRow, residuals);
  const firstGap = gapOf(problem);
  let share = 0.01;
  let steps = 0;

  while (gapOf(problem) > TOLERANCE) {
    const before = weights.slice();
    // Going a little further than needed spares a second round for rounding errors alone.
    for (let gap = gapOf(problem); gap > 0.9 * TOLERANCE; gap = gapOf(problem)) {
      if (problem.rows.length >= LEAST_ROWS_TO_SHRINK) problem = problem.shrink() ?? problem;
      for (let step = 0; step < STEPS_PER_CHECK; step++) problem.step();
      steps += STEPS_PER_CHECK;
      if (steps > MOST_STEPS_PER_ROW * Math.max(y.length, 1000)) {
        throw new InputError('The SVR does not converge. Lower c, or leave standardize on.');
      }
      share = Math.max(share, Math.min(0.99, Math.log(firstGap / gap) / Math.log(firstGap / TOLERANCE)));
      await reached(share);
    }

    // The steps kept residuals in float32, and only for the rows not set aside. The whole problem has the last word.
    const fall = before.map((weight, row) => weight - weights[row]);
    await dual.kernel.addProduct(fall, residuals, () => reached(share));
    problem = createSubproblem(dual, everyRow, residuals);
  }
  const { gain, cost } = problem.extremes();
  return { weights, bias: (gain + cost) / 2 };
}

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
const STEPS_PER_ROUNDING_CHECK = 10_000;
/** With a large c, the last digits take nearly all the time. After this many usual fits' work, a wider gap will do. */
const PATIENT_FITS = 4;
const LOOSE_TOLERANCE = 0.05;
/** After this many it gives up. */
const MOST_FITS = 16;
/** In nanoseconds. A small table is allowed as much work as one whose usual fit takes this long. */
const LEAST_USUAL_WORK = 4e8;
/** The most that float32's rounding may move a prediction, in standard deviations of the target. */
const MOST_ROUNDING = 0.1;
/** With fewer rows than this, shrinking saves less than it costs. */
const LEAST_ROWS_TO_SHRINK = 100;

function gapOf(problem: Subproblem): number {
  const { gain, cost } = problem.extremes();
  return gain - cost;
}

const ADVICE = 'Lower c, relativeC or gamma, and leave standardize on.';

/**
 * Large weights times large kernel values cancel, but their rounding errors do not. The kernel between row i and a
 * typical row is at most √(K[i][i] · mean diagonal), and its error is about 2⁻²⁴ of that.
 */
function checkRounding({ kernel: { diagonal }, weights }: Dual): void {
  const typical = diagonal.reduce((sum, value) => sum + value) / diagonal.length;
  const squares = weights.reduce((sum, weight, row) => sum + weight * weight * diagonal[row] * typical, 0);
  if (2 ** -24 * Math.sqrt(squares) < MOST_ROUNDING) return;
  throw new InputError(`With these settings, rounding errors would swamp the SVR's predictions. ${ADVICE}`);
}

/**
 * Fits one standardised target. `usualWork` is what a table of this size takes at default settings, as the kernel
 * counts it. `reached` is told the share of the work that is done.
 */
export async function solve(
  limits: Omit<Dual, 'weights'>,
  y: Float64Array,
  usualWork: number,
  reached: Pace,
): Promise<Solution> {
  const weights = new Float64Array(y.length);
  const dual = { ...limits, weights };
  const everyRow = new Int32Array(y.length).map((_, row) => row);
  const residuals = y.slice();
  let problem = createSubproblem(dual, everyRow, residuals);
  const firstGap = gapOf(problem);
  let share = 0.01;
  let steps = 0;
  const earlierWork = dual.kernel.work();
  const fitsSpent = (): number => (dual.kernel.work() - earlierWork) / Math.max(usualWork, LEAST_USUAL_WORK);
  const tolerance = (): number => (fitsSpent() < PATIENT_FITS ? TOLERANCE : LOOSE_TOLERANCE);

  while (gapOf(problem) > tolerance()) {
    const before = weights.slice();
    // Going a little further than needed spares a second round for rounding errors alone.
    for (let gap = gapOf(problem); gap > 0.9 * tolerance(); gap = gapOf(problem)) {
      if (problem.rows.length >= LEAST_ROWS_TO_SHRINK) problem = problem.shrink() ?? problem;
      for (let step = 0; step < STEPS_PER_CHECK; step++) problem.step();
      steps += STEPS_PER_CHECK;
      if (steps % STEPS_PER_ROUNDING_CHECK === 0) checkRounding(dual);
      if (fitsSpent() > MOST_FITS) throw new InputError(`With these settings, the SVR converges too slowly. ${ADVICE}`);
      share = Math.max(share, Math.min(0.99, Math.log(firstGap / gap) / Math.log(firstGap / TOLERANCE)));
      await reached(share);
    }
    checkRounding(dual);

    // The steps kept residuals in float32, and only for the rows not set aside. The whole problem has the last word.
    const fall = before.map((weight, row) => weight - weights[row]);
    await dual.kernel.addProduct(fall, residuals, () => reached(share));
    problem = createSubproblem(dual, everyRow, residuals);
  }
  const { gain, cost } = problem.extremes();
  return { weights, bias: (gain + cost) / 2 };
}

import { InputError } from '@radiograd/core';
import type { Pace } from '../pace.ts';
import type { KernelMatrix } from './kernel-matrix.ts';

/*
 * Epsilon-SVR predicts `bias + Σ weight[i] · K(x[i], x)`. Its dual problem is to minimise
 *
 *     ½ wᵀKw − yᵀw + ε Σ|w[i]|,   with Σ w[i] = 0 and −C ≤ w[i] ≤ C.
 *
 * Sequential minimal optimisation raises one weight and lowers another by as much. With `residual = y − Kw`, a unit of
 * raising gains `residual + raising` and a unit of lowering costs `residual + lowering`, where the two offsets are
 * the slopes of the ε term, or infinite at a bound. At the optimum no gain exceeds any cost, and the bias lies between.
 */

export interface Limits {
  readonly c: number;
  readonly epsilon: number;
}

export interface Solution {
  readonly weights: Float64Array;
  readonly bias: number;
}

/** The gap between best gain and least cost at which to stop, in standard deviations of the target. */
const TOLERANCE = 1e-3;
const LEAST_CURVATURE = 1e-12;
const STEPS_PER_ROUND = 200;
const MOST_STEPS_PER_ROW = 10_000;
/** With fewer rows than this, shrinking saves less than it costs. */
const LEAST_ROWS_TO_SHRINK = 200;

/** The dual problem over some of the rows, with the other rows' weights held fixed. */
class Subproblem {
  readonly rows: Int32Array;
  readonly weights: Float64Array;
  readonly residuals: Float64Array;
  bestGain = 0;
  leastCost = 0;
  private best = 0;
  private readonly raising: Float64Array;
  private readonly lowering: Float64Array;
  private readonly diagonal: Float64Array;
  private readonly kernel: KernelMatrix;
  private readonly limits: Limits;

  constructor(kernel: KernelMatrix, limits: Limits, rows: Int32Array, weights: Float64Array, residuals: Float64Array) {
    this.kernel = kernel;
    this.limits = limits;
    this.rows = rows;
    this.weights = weights;
    this.residuals = residuals;
    this.raising = new Float64Array(rows.length);
    this.lowering = new Float64Array(rows.length);
    this.diagonal = Float64Array.from(rows, (row) => kernel.diagonal[row]);
    kernel.restrictTo(rows);
    for (let at = 0; at < rows.length; at++) this.setWeight(at, weights[at]);
    this.updateResiduals(0, kernel.row(0), kernel.row(0));
  }

  get gap(): number {
    return this.bestGain - this.leastCost;
  }

  private setWeight(at: number, weight: number): void {
    const { c, epsilon } = this.limits;
    this.weights[at] = weight;
    this.raising[at] = weight >= c ? -Infinity : weight >= 0 ? -epsilon : epsilon;
    this.lowering[at] = weight <= -c ? Infinity : weight <= 0 ? epsilon : -epsilon;
  }

  /** Also finds the best gain and the least cost, while the residuals are at hand. */
  private updateResiduals(amount: number, raisedRow: Float32Array, loweredRow: Float32Array): void {
    const { residuals, raising, lowering } = this;
    let best = 0;
    let bestGain = -Infinity;
    let leastCost = Infinity;
    for (let at = 0; at < residuals.length; at++) {
      const residual = residuals[at] - amount * (raisedRow[at] - loweredRow[at]);
      residuals[at] = residual;
      if (residual + raising[at] > bestGain) {
        bestGain = residual + raising[at];
        best = at;
      }
      if (residual + lowering[at] < leastCost) leastCost = residual + lowering[at];
    }
    this.best = best;
    this.bestGain = bestGain;
    this.leastCost = leastCost;
  }

  /** The weight to lower for the largest fall in the objective, slope² / curvature (Fan, Chen and Lin, 2005). */
  private choosePartner(raisedRow: Float32Array): number {
    const { residuals, lowering, diagonal, bestGain } = this;
    const own = diagonal[this.best];
    let partner = 0;
    let largestFall = 0;
    for (let at = 0; at < residuals.length; at++) {
      const slope = bestGain - residuals[at] - lowering[at];
      const curvature = Math.abs(own + diagonal[at] - 2 * raisedRow[at]) + LEAST_CURVATURE;
      // Keeping the slope's sign rules out uphill pairs with no second, unpredictable branch.
      if (slope * Math.abs(slope) > largestFall * curvature) {
        largestFall = (slope * slope) / curvature;
        partner = at;
      }
    }
    return partner;
  }

  step(): void {
    const { weights, diagonal, best: raised } = this;
    const raisedRow = this.kernel.row(raised);
    const lowered = this.choosePartner(raisedRow);
    const slope = this.bestGain - this.residuals[lowered] - this.lowering[lowered];
    const curvature = Math.max(diagonal[raised] + diagonal[lowered] - 2 * raisedRow[lowered], LEAST_CURVATURE);

    // A weight stops at its bound, and at zero, where the slope changes.
    const ceiling = weights[raised] < 0 ? 0 : this.limits.c;
    const floor = weights[lowered] > 0 ? 0 : -this.limits.c;
    const roomAbove = ceiling - weights[raised];
    const roomBelow = weights[lowered] - floor;
    const amount = Math.min(slope / curvature, roomAbove, roomBelow);
    this.setWeight(raised, amount === roomAbove ? ceiling : weights[raised] + amount);
    this.setWeight(lowered, amount === roomBelow ? floor : weights[lowered] - amount);
    this.updateResiduals(amount, raisedRow, this.kernel.row(lowered));
  }

  /** The same problem without the rows that no step could now move, if that is half of them or more. */
  shrink(): Subproblem {
    const { rows, weights, residuals, raising, lowering, bestGain, leastCost } = this;
    if (rows.length < LEAST_ROWS_TO_SHRINK) return this;
    const kept: number[] = [];
    for (let at = 0; at < rows.length; at++) {
      if (residuals[at] + raising[at] >= leastCost || residuals[at] + lowering[at] <= bestGain) kept.push(at);
    }
    if (kept.length > rows.length / 2) return this;
    const pick = (values: Float64Array): Float64Array => Float64Array.from(kept, (at) => values[at]);
    const keptRows = Int32Array.from(kept, (at) => rows[at]);
    return new Subproblem(this.kernel, this.limits, keptRows, pick(weights), pick(residuals));
  }
}

/** Fits one standardised target. `reached` is told the share of the work that is done. */
export async function solve(kernel: KernelMatrix, y: Float64Array, limits: Limits, reached: Pace): Promise<Solution> {
  const everyRow = Int32Array.from(y.keys());
  const weights = new Float64Array(y.length);
  const residuals = y.slice();
  let problem = new Subproblem(kernel, limits, everyRow, weights.slice(), residuals.slice());
  const firstGap = problem.gap;
  let share = 0.01;
  let steps = 0;

  while (problem.gap > TOLERANCE) {
    const before = weights.slice();
    while (problem.gap > TOLERANCE) {
      problem = problem.shrink();
      for (let step = 0; step < STEPS_PER_ROUND && problem.gap > TOLERANCE; step++, steps++) {
        problem.step();
      }
      for (let at = 0; at < problem.rows.length; at++) weights[problem.rows[at]] = problem.weights[at];
      if (steps > MOST_STEPS_PER_ROW * Math.max(y.length, 1000)) {
        throw new InputError('The SVR does not converge. Lower c, or leave standardize on.');
      }
      share = Math.max(share, Math.min(0.99, Math.log(firstGap / problem.gap) / Math.log(firstGap / TOLERANCE)) || 0);
      await reached(share);
    }
    if (problem.rows.length === y.length) break;

    // Rows that were set aside may have come back into play, so the whole problem has the last word.
    const fall = before.map((weight, row) => weight - weights[row]);
    await kernel.addProduct(fall, residuals, () => reached(share));
    problem = new Subproblem(kernel, limits, everyRow, weights.slice(), residuals.slice());
  }
  return { weights, bias: (problem.bestGain + problem.leastCost) / 2 };
}

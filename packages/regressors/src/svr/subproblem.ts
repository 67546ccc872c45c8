import { paddedLength } from './kernel.ts';
import type { KernelMatrix } from './kernel-matrix.ts';
import { LEAST_CURVATURE } from './simd.ts';

/*
 * Epsilon-SVR predicts `bias + Σ weight[i] · K(x[i], x)`. Its dual problem is to minimise
 *
 *     ½ wᵀKw − yᵀw + ε Σ|w[i]|,   with Σ w[i] = 0 and −C ≤ w[i] ≤ C.
 *
 * Sequential minimal optimisation raises one weight and lowers another by as much. With `residual = y − Kw`, a unit of
 * raising gains `residual + raising` and a unit of lowering costs `residual + lowering`, where the two offsets are
 * the slopes of the ε term, or infinite at a bound. At the optimum no gain exceeds any cost, and the bias lies between.
 */

export interface Dual {
  readonly kernel: KernelMatrix;
  readonly c: number;
  readonly epsilon: number;
  /** One for each training row. Subproblems change them in place. */
  readonly weights: Float64Array;
}

/** The dual problem over some rows, with the others' weights held fixed. A new one takes the last one's memory. */
export interface Subproblem {
  readonly rows: Int32Array;
  /** The best gain from raising a weight, and the least cost of lowering one. */
  extremes(): { gain: number; cost: number };
  /** Raises the weight of best gain, and lowers its best partner (Fan, Chen and Lin, 2005). */
  step(): void;
  /** The same problem without the rows that no step could now move, if they are half of its rows or more. */
  shrink(): Subproblem | undefined;
}

export function createSubproblem(dual: Dual, rows: Int32Array, startingResiduals: ArrayLike<number>): Subproblem {
  const { kernel, c, epsilon, weights } = dual;
  const [residuals, raising, lowering, diagonal, scores, result] = kernel.vectors.map((vector) =>
    vector.subarray(0, paddedLength(rows.length)),
  );
  function setWeight(place: number, weight: number): void {
    weights[rows[place]] = weight;
    raising[place] = weight >= c ? -Infinity : weight >= 0 ? -epsilon : epsilon;
    lowering[place] = weight <= -c ? Infinity : weight <= 0 ? epsilon : -epsilon;
  }

  kernel.restrictTo(rows);
  residuals.set(startingResiduals);
  // The padding can move neither way.
  raising.fill(-Infinity);
  lowering.fill(Infinity);
  rows.forEach((row, place) => {
    setWeight(place, weights[row]);
    diagonal[place] = kernel.diagonal[row];
  });

  const { updateResiduals, scorePartners } = kernel.run;
  const [length, scoresAt, resultAt] = [scores.byteLength, scores.byteOffset, result.byteOffset];
  const [residualsAt, raisingAt, loweringAt, diagonalAt] = kernel.vectors.map((vector) => vector.byteOffset);
  const bestPlace = new Int32Array(result.buffer, resultAt, 1);

  /** Gives the place of the best gain afterwards. */
  function update(raisedRow: Float32Array, loweredRow: Float32Array, amount: number): number {
    updateResiduals(
      length,
      scoresAt,
      resultAt,
      residualsAt,
      raisingAt,
      raisedRow.byteOffset,
      loweredRow.byteOffset,
      amount,
    );
    return bestPlace[0];
  }

  function partnerFor(raisedRow: Float32Array, gain: number, own: number): number {
    scorePartners(length, scoresAt, resultAt, residualsAt, loweringAt, diagonalAt, raisedRow.byteOffset, gain, own);
    return bestPlace[0];
  }

  let raised = update(diagonal, diagonal, 0);

  function step(): void {
    const gain = Math.fround(residuals[raised] + raising[raised]);
    const raisedRow = kernel.row(raised);
    const lowered = partnerFor(raisedRow, gain, diagonal[raised]);
    const slope = gain - Math.fround(residuals[lowered] + lowering[lowered]);
    if (slope <= 0) return;
    const curvature = Math.max(diagonal[raised] + diagonal[lowered] - 2 * raisedRow[lowered], LEAST_CURVATURE);

    // A weight stops at its bound, and at zero, where the slope changes.
    const [upper, lower] = [weights[rows[raised]], weights[rows[lowered]]];
    const [ceiling, floor] = [upper < 0 ? 0 : c, lower > 0 ? 0 : -c];
    const amount = Math.min(slope / curvature, ceiling - upper, lower - floor);
    setWeight(raised, amount === ceiling - upper ? ceiling : upper + amount);
    setWeight(lowered, amount === lower - floor ? floor : lower - amount);
    raised = update(raisedRow, kernel.row(lowered), amount);
  }

  function extremes(): { gain: number; cost: number } {
    let cost = Infinity;
    for (let at = 0; at < rows.length; at++)
      if (residuals[at] + lowering[at] < cost) cost = residuals[at] + lowering[at];
    return { gain: residuals[raised] + raising[raised], cost };
  }

  return {
    rows,
    extremes,
    step,
    shrink() {
      const { gain, cost } = extremes();
      const kept: number[] = [];
      for (let at = 0; at < rows.length; at++) {
        if (residuals[at] + raising[at] >= cost || residuals[at] + lowering[at] <= gain) kept.push(at);
      }
      if (kept.length > rows.length / 2) return undefined;
      return createSubproblem(
        dual,
        Int32Array.from(kept, (at) => rows[at]),
        kept.map((at) => residuals[at]),
      );
    },
  };
}

const DIFFERENCE_STEP = 1e-7;
/** The search ends when a step lowers the sum by less than this share of it. */
const TOLERANCE = 1e-9;
const MOST_STEPS = 200;
const DAMPING = { first: 1e-3, most: 1e8, factor: 5 };

export interface Minimum {
  readonly point: readonly number[];
  readonly sumOfSquares: number;
}

function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
  return sum;
}

/** Gauss-Jordan elimination, on rows that end with their right-hand sides. A positive definite system needs no pivots. */
function solve(rows: number[][]): number[] {
  rows.forEach((pivotRow, pivot) => {
    for (const row of rows) {
      const multiple = row === pivotRow ? 0 : row[pivot] / pivotRow[pivot];
      for (let at = pivot; at < row.length; at++) row[at] -= multiple * pivotRow[at];
    }
  });
  return rows.map((row, at) => row[rows.length] / row[at]);
}

/**
 * The nearest minimum of a sum of squared residuals, over a few unknowns of like size. Each step solves
 * (JᵀJ + damping I) step = -Jᵀr: Gauss-Newton when that works, and a short step downhill when it does not.
 */
export function minimiseSquares(
  residualsAt: (point: readonly number[]) => Float64Array,
  start: readonly number[],
): Minimum {
  function evaluate(point: readonly number[]): Minimum & { residuals: Float64Array } {
    const residuals = residualsAt(point);
    return { point, residuals, sumOfSquares: dot(residuals, residuals) };
  }

  let best = evaluate(start);
  let damping = DAMPING.first;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { point, residuals, sumOfSquares } = best;
    const slopes = point.map((value, unknown) =>
      residualsAt(point.with(unknown, value + DIFFERENCE_STEP)).map(
        (moved, at) => (moved - residuals[at]) / DIFFERENCE_STEP,
      ),
    );
    const equations = slopes.map((slope) => [...slopes.map((other) => dot(slope, other)), -dot(slope, residuals)]);
    while (best.point === point && damping < DAMPING.most) {
      const step = solve(equations.map((row, at) => row.with(at, row[at] + damping)));
      const trial = evaluate(point.map((value, at) => value + step[at]));
      if (trial.sumOfSquares < sumOfSquares) [best, damping] = [trial, damping / DAMPING.factor];
      else damping *= DAMPING.factor;
    }
    if (!(sumOfSquares - best.sumOfSquares > TOLERANCE * sumOfSquares)) break;
  }
  return best;
}

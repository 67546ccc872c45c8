import { InputError } from '@radiograd/core';
import { type Complex, complex, innerProduct, minus, over, type Signal, sumOf, times } from './complex.ts';

/** Fits signals as weighted sums of fixed columns D. */
export interface LeastSquares {
  /** The weights, and the energy of the part of `z` that they explain. */
  fit(z: Signal): { weights: Complex[]; explainedEnergy: number };
  /** The diagonal of (DᴴD)⁻¹: the variance of each weight in white noise of unit power. */
  readonly noiseGains: readonly number[];
}

/** A pivot this far below the largest column's energy is rounding noise. */
const LEAST_PIVOT = 1e-12;

/** Gauss-Jordan elimination. A Gram matrix is positive definite, so no rows need swapping. */
function invertGram(gram: readonly Complex[][]): Complex[][] {
  const size = gram.length;
  const largest = Math.max(...gram.map((row, index) => row[index].re));
  let rows = gram.map((row, index) => [...row, ...row.map((_, column) => complex(column === index ? 1 : 0))]);
  for (let step = 0; step < size; step++) {
    const pivot = rows[step][step];
    if (!(pivot.re > LEAST_PIVOT * largest)) {
      throw new InputError('The impairments cannot be told apart in this channel: its taps must not sum to zero.');
    }
    const unit = rows[step].map((value) => over(value, pivot));
    rows = rows.map((row, index) =>
      index === step ? unit : row.map((value, column) => minus(value, times(row[step], unit[column]))),
    );
  }
  return rows.map((row) => row.slice(size));
}

/** Solves the normal equations, which is sound because the preamble's columns are almost orthogonal. */
export function leastSquares(columns: readonly Signal[]): LeastSquares {
  const inverse = invertGram(columns.map((left) => columns.map((right) => innerProduct(left, right))));
  return {
    fit(z: Signal): ReturnType<LeastSquares['fit']> {
      const correlations = columns.map((column) => innerProduct(column, z));
      const weights = inverse.map((row) => sumOf(row.map((value, column) => times(value, correlations[column]))));
      const explainedEnergy = weights.reduce(
        (sum, { re, im }, column) => sum + re * correlations[column].re + im * correlations[column].im,
        0,
      );
      return { weights, explainedEnergy };
    },
    noiseGains: inverse.map((row, index) => row[index].re),
  };
}

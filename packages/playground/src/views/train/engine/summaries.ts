/** A layer's numbers, cut down to what its plots show. */
import { columnOf, type Matrix } from '@radiograd/core';
import type { Tensor } from '@radiograd/tensor';
import { GRADIENT_DECADES, MOST_DRAWN_UNITS, type UnitsView, type WeightsView } from '../snapshot.ts';

const BINS = 24;
/** A histogram of more numbers than this looks no different. */
const MOST_COUNTED = 20_000;

export const matrixOf = ({ shape: [rows, columns], values }: Tensor): Matrix => ({
  rows,
  columns,
  values: Float64Array.from(values),
});

/** The share of the values in each bin. `place` is 0 at the left edge and 1 at the right. Zeros are not counted. */
function histogram(values: ArrayLike<number>, place: (value: number) => number): Float32Array {
  const shares = new Float32Array(BINS);
  const count = Math.min(values.length, MOST_COUNTED);
  // A step that is a large prime visits every column alike, whatever the layer's width.
  for (let taken = 0; taken < count; taken++) {
    const value = values[count < values.length ? (taken * 15_485_863) % values.length : taken];
    if (value !== 0) shares[Math.max(0, Math.min(BINS - 1, Math.floor(BINS * place(value))))] += 1 / count;
  }
  return shares;
}

/** The first few columns, which the diagram draws. */
export function drawnColumns(matrix: Matrix): Float64Array[] {
  return Array.from({ length: Math.min(matrix.columns, MOST_DRAWN_UNITS) }, (_, column) => columnOf(matrix, column));
}

export function summarizeUnits({ shape: [rows, units], values }: Tensor): UnitsView {
  const firings = new Float32Array(units);
  let largest = 0;
  for (let at = 0; at < values.length; at++) {
    if (values[at] > 0) firings[at % units]++;
    largest = Math.max(largest, values[at]);
  }
  return {
    firingShares: firings.map((count) => count / rows),
    largest,
    histogram: histogram(values, (value) => value / largest),
  };
}

/** The corner of a weight matrix that joins drawn units, by input and then by output. */
function drawnCorner({ shape: [inputs, outputs], values }: Tensor): number[][] {
  return Array.from({ length: Math.min(inputs, MOST_DRAWN_UNITS) }, (_, input) => [
    ...values.subarray(input * outputs, input * outputs + Math.min(outputs, MOST_DRAWN_UNITS)),
  ]);
}

export function summarizeWeights(weights: Tensor, gradient: Tensor): WeightsView {
  const { values } = gradient;
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += values[at] ** 2;
  const [lowest, highest] = GRADIENT_DECADES;
  return {
    weights: drawnCorner(weights),
    gradients: drawnCorner(gradient),
    gradientRms: Math.sqrt(squares / values.length),
    gradientHistogram: histogram(values, (value) => (Math.log10(Math.abs(value)) - lowest) / (highest - lowest)),
  };
}

import { createMatrix, type Matrix } from './matrix.ts';

/** Maps each column to `(value - centre) / scale`. */
export interface Scaler {
  readonly centre: Float64Array;
  readonly scale: Float64Array;
}

/** Each column's mean and standard deviation. The deviation of a constant column is exactly 0. */
export interface Moments {
  readonly means: Float64Array;
  readonly deviations: Float64Array;
}

/** A column whose deviation is below this share of its mean holds one value and rounding noise. */
const ROUNDING_NOISE = 4 * Number.EPSILON;
/** The inverse of a much smaller number would overflow. */
const LEAST_UNIT = 1e-300;
const LEAST_SQUARES = 1e-250;
const MOST_CANCELLED = 1000;
/** A column is summed over this many rows at a time: the sum stays in a register, and the rows in the cache. */
const BLOCK_ROWS = 8;

/** For each column, the sums of its differences from the first row, of their sizes and of their squares. */
function sumDifferences({ columns, values }: Matrix): Record<'sums' | 'sizes' | 'squares', Float64Array> {
  const sums = new Float64Array(columns);
  const sizes = new Float64Array(columns);
  const squares = new Float64Array(columns);
  for (let start = 0; start < values.length; start += BLOCK_ROWS * columns) {
    const end = Math.min(start + BLOCK_ROWS * columns, values.length);
    for (let column = 0; column < columns; column++) {
      const first = values[column];
      let sum = 0;
      let size = 0;
      let square = 0;
      for (let at = start + column; at < end; at += columns) {
        const difference = values[at] - first;
        sum += difference;
        size += Math.abs(difference);
        square += difference * difference;
      }
      sums[column] += sum;
      sizes[column] += size;
      squares[column] += square;
    }
  }
  return { sums, sizes, squares };
}

/** For each column, the sum of `((value − mean) · factor)²`. */
function sumSquares({ columns, values }: Matrix, means: Float64Array, factors: Float64Array): Float64Array {
  const sums = new Float64Array(columns);
  for (let start = 0; start < values.length; start += BLOCK_ROWS * columns) {
    const end = Math.min(start + BLOCK_ROWS * columns, values.length);
    for (let column = 0; column < columns; column++) {
      const mean = means[column];
      const factor = factors[column];
      let sum = 0;
      for (let at = start + column; at < end; at += columns) {
        const deviation = (values[at] - mean) * factor;
        sum += deviation * deviation;
      }
      sums[column] += sum;
    }
  }
  return sums;
}

export function columnMoments(matrix: Matrix): Moments {
  const { rows, values } = matrix;
  // Working relative to the first row keeps a large offset out of the sums, and makes a constant column exact.
  const { sums, sizes, squares } = sumDifferences(matrix);
  const means = sums.map((sum, column) => values[column] + sum / rows);
  // That one pass gives the spread too, unless it overflows, vanishes, or cancels more than a few digits.
  const centred = squares.map((square, column) => square - sums[column] ** 2 / rows);
  const isSound = centred.every(
    (sum, column) => sizes[column] === 0 || (sum > LEAST_SQUARES && sum > squares[column] / MOST_CANCELLED),
  );
  // Otherwise a second pass works in units of the differences' size.
  const factors = sizes.map((size) => (isSound ? 1 : 1 / Math.max(size, LEAST_UNIT)));
  const deviations = (isSound ? centred : sumSquares(matrix, means, factors)).map((sum, column) => {
    const deviation = Math.sqrt(sum / rows) / factors[column];
    return deviation > ROUNDING_NOISE * Math.abs(means[column]) ? deviation : 0;
  });
  return { means, deviations };
}

/** The scaler that gives columns of these moments mean 0 and variance 1. A constant column becomes zeros. */
export function scalerOf({ means, deviations }: Moments): Scaler {
  const scale = deviations.map((deviation, column) => deviation || Math.max(Math.abs(means[column]), 1));
  return { centre: means, scale };
}

export function fitScaler(matrix: Matrix): Scaler {
  return scalerOf(columnMoments(matrix));
}

/** The scaler that changes nothing. */
export function identityScaler(columns: number): Scaler {
  return { centre: new Float64Array(columns), scale: new Float64Array(columns).fill(1) };
}

export function applyScaler({ centre, scale }: Scaler, { rows, columns, values }: Matrix): Matrix {
  const result = createMatrix(rows, columns);
  for (let at = 0; at < values.length; ) {
    for (let column = 0; column < columns; column++, at++) {
      result.values[at] = (values[at] - centre[column]) / scale[column];
    }
  }
  return result;
}

export function invertScaler({ centre, scale }: Scaler, { rows, columns, values }: Matrix): Matrix {
  const result = createMatrix(rows, columns);
  const out = result.values;
  // Targets are few, so the long loop goes inside.
  for (let column = 0; column < columns; column++) {
    const [factor, offset] = [scale[column], centre[column]];
    for (let at = column; at < values.length; at += columns) out[at] = values[at] * factor + offset;
  }
  return result;
}

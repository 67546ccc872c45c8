import { createMatrix, type Matrix } from './matrix.ts';

/** Maps each column to `(value - centre) / scale`. */
export interface Scaler {
  readonly centre: Float64Array;
  readonly scale: Float64Array;
}

/** A column whose deviation is below this share of its mean holds one value and rounding noise. */
const ROUNDING_NOISE = 4 * Number.EPSILON;

/** The scaler that gives each column mean 0 and variance 1. A constant column becomes zeros. */
export function fitScaler({ rows, columns, values }: Matrix): Scaler {
  // Working relative to the first row keeps a large offset out of the sums, and makes a constant column exact.
  const first = values.subarray(0, columns);
  const shift = new Float64Array(columns);
  const largest = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const difference = values[row * columns + column] - first[column];
      shift[column] += difference;
      largest[column] = Math.max(largest[column], Math.abs(difference));
    }
  }
  const centre = shift.map((sum, column) => first[column] + sum / rows);

  // In units of the largest difference, squares neither overflow nor vanish.
  const unit = largest.map((size) => size || 1);
  const squares = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const deviation = (values[row * columns + column] - centre[column]) / unit[column];
      squares[column] += deviation * deviation;
    }
  }
  const scale = squares.map((sum, column) => {
    const deviation = unit[column] * Math.sqrt(sum / rows);
    const size = Math.abs(centre[column]);
    return deviation > ROUNDING_NOISE * size ? deviation : Math.max(size, 1);
  });
  return { centre, scale };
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
  for (let at = 0; at < values.length; ) {
    for (let column = 0; column < columns; column++, at++) {
      result.values[at] = values[at] * scale[column] + centre[column];
    }
  }
  return result;
}

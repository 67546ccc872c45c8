import { InputError } from './input-error.ts';

/** A table of float64 numbers, stored row by row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

export function createMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

export function matrixFromRows(rows: readonly ArrayLike<number>[]): Matrix {
  const matrix = createMatrix(rows.length, rows[0]?.length ?? 0);
  rows.forEach((row, index) => {
    if (row.length !== matrix.columns) {
      throw new InputError(`Row ${index + 1} has ${row.length} numbers, but the first row has ${matrix.columns}.`);
    }
    matrix.values.set(row, index * matrix.columns);
  });
  return matrix;
}

/** A list of rows has no `rows` to count, so it would pass for an empty matrix. */
export function refuseList(label: string, matrix: Matrix): void {
  if (Array.isArray(matrix))
    throw new InputError(`${label} must be a matrix, not a list. Build one with matrixFromRows.`);
}

/** One row, sharing the matrix's memory. */
export function rowOf({ values, columns }: Matrix, row: number): Float64Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

/** A copy of one column. */
export function columnOf({ values, rows, columns }: Matrix, column: number): Float64Array {
  const result = new Float64Array(rows);
  for (let row = 0; row < rows; row++) result[row] = values[row * columns + column];
  return result;
}

/** A copy of the given rows, in the given order. */
export function selectRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const { columns, values } = matrix;
  const result = createMatrix(rows.length, columns);
  for (let row = 0; row < rows.length; row++) {
    const from = rows[row] * columns;
    // A block copy has a fixed cost that only a wide row repays.
    if (columns > 32) result.values.set(values.subarray(from, from + columns), row * columns);
    else for (let column = 0; column < columns; column++) result.values[row * columns + column] = values[from + column];
  }
  return result;
}

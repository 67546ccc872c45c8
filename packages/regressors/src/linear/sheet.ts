import { type Matrix, roundUp, type Scaler } from '@radiograd/core';
import type { Run } from '../routines.ts';
import { BYTES, createRoutines, SCALED_COLUMNS, STRIP_COLUMNS, TILE_COLUMNS } from './simd.ts';

/** A float64 matrix in the memory of the SIMD routines. Row `r` starts at `values[r * stride]`. */
export interface Sheet {
  readonly values: Float64Array;
  readonly columns: number;
  readonly stride: number;
  /** Room for a column, or for a block of rows and two more. */
  readonly scratch: Float64Array;
  readonly run: Run<'scale' | 'addProducts' | 'reflect'>;
  /** Hands the memory on, after which the sheet must not be used. */
  release(): void;
}

/** From the first up to the end. */
export type Range = readonly [first: number, end: number];

/** Writes up to `BLOCK_ROWS` rows of some matrix, which need never be held whole, into a sheet from a row on. */
export type RowWriter = (sheet: Sheet, row: number, rows: Range) => void;

/** Few enough for a block to stay in the processor's cache. */
export const BLOCK_ROWS = 128;
/** A cache line of padding keeps the rows of a strip from competing for one set of the cache. */
const PADDING_COLUMNS = 8;

export function addressOf({ values, stride }: Sheet, row: number, column = 0): number {
  return values.byteOffset + (row * stride + column) * BYTES;
}

export function* blocksOf(rows: number): Generator<Range> {
  for (let first = 0; first < rows; first += BLOCK_ROWS) yield [first, Math.min(first + BLOCK_ROWS, rows)];
}

export async function createSheet(rows: number, columns: number): Promise<Sheet> {
  const stride = roundUp(columns, STRIP_COLUMNS) + PADDING_COLUMNS;
  const lengths = [rows * stride, Math.max(rows, (BLOCK_ROWS + 2) * stride)];
  const { run, arrays, release } = await createRoutines(Float64Array, lengths);
  return { values: arrays[0], columns, stride, scratch: arrays[1], run, release };
}

/** The matrices, scaled and side by side. It also writes zeros to up to `SCALED_COLUMNS` of the columns that follow. */
export function scaledWriter(matrices: readonly Matrix[], { centre, scale }: Scaler): RowWriter {
  let offset = 0;
  const parts = matrices.map(({ values, columns }) => {
    const padded = columns + SCALED_COLUMNS;
    const constants = new Float64Array(2 * padded);
    for (let column = 0; column < columns; column++, offset++) {
      constants[column] = centre[offset];
      constants[padded + column] = 1 / scale[offset];
    }
    return { values, columns, constants, firstColumn: offset - columns };
  });
  return (sheet, row, [first, end]) => {
    const { scratch, stride, run } = sheet;
    for (const { values, columns, constants, firstColumn } of parts) {
      const block = values.subarray(first * columns, end * columns);
      scratch.set(constants);
      scratch.set(block, constants.length);
      const [centres, from] = [scratch.byteOffset, scratch.byteOffset + constants.byteLength];
      const to = addressOf(sheet, row, firstColumn);
      run.scale(from, from + block.byteLength, columns * BYTES, centres, (centres + from) / 2, to, stride * BYTES);
    }
  };
}

/**
 * For each column i in a range, and each j from i on, adds their inner product over some rows to the cell (i, j). It
 * works in whole tiles, so cells left of the diagonal, and up to `TILE_ROWS` rows below, are spoiled.
 */
export function addProducts(sheet: Sheet, [first, end]: Range, rows: Range): void {
  const { columns, stride, run } = sheet;
  const [firstRow, endRow] = [addressOf(sheet, rows[0]), addressOf(sheet, rows[1])];
  for (let right = first - (first % TILE_COLUMNS); right < columns; right += TILE_COLUMNS) {
    const result = addressOf(sheet, first, right);
    const endLeft = Math.min(end, right + TILE_COLUMNS) * BYTES;
    run.addProducts(result, first * BYTES, endLeft, right * BYTES, firstRow, endRow, stride * BYTES);
  }
}

/** Exchanges two columns in the first `rows` rows. */
export function swapColumns({ values, stride }: Sheet, rows: number, first: number, second: number): void {
  for (let start = 0; start < rows * stride; start += stride) {
    const displaced = values[start + first];
    values[start + first] = values[start + second];
    values[start + second] = displaced;
  }
}

/** Solves R z = b in place, where R is the sheet's upper left triangle. */
export function backSubstitute({ values, stride }: Sheet, b: Float64Array): Float64Array {
  for (let row = b.length - 1; row >= 0; row--) {
    let rest = b[row];
    for (let column = row + 1; column < b.length; column++) rest -= values[row * stride + column] * b[column];
    b[row] = rest / values[row * stride + row];
  }
  return b;
}

/** Solves Rᵀz = b in place. */
export function forwardSubstitute({ values, stride }: Sheet, b: Float64Array): void {
  for (let row = 0; row < b.length; row++) {
    b[row] /= values[row * stride + row];
    for (let column = row + 1; column < b.length; column++) b[column] -= values[row * stride + column] * b[row];
  }
}

/** The inner product of `weights` with as many of the `values`, from `start` on. */
export function dot(weights: Float64Array, values: Float64Array, start: number): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at] * values[start + at];
  return sum;
}

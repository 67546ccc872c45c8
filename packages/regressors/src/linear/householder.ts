import { type Code, countUp, defineFunction, f64x2, i32, type Local, v128 } from '@radiograd/wasm';
import { defineRoutine } from '../routine.ts';

/** A matrix that Householder reflections work on in place. Row `r` starts at `values[r * stride]`. */
export interface Sheet {
  readonly values: Float64Array;
  readonly stride: number;
  /**
   * Makes column `pivot` zero from `firstRow` up to `endRow`, by reflecting those rows together with row `pivot`.
   * In all of these rows the earlier columns must be zero already.
   */
  eliminate(pivot: number, firstRow: number, endRow: number): void;
}

const BYTES = Float64Array.BYTES_PER_ELEMENT;
/** The columns that are reflected at once, in registers. */
const STRIP_COLUMNS = 16;
/** A cache line of padding keeps the rows of a strip from competing for one set of the cache. */
const PADDING_COLUMNS = 8;
/** Far below rounding error in a scaled column, and far above where squares become slow and inexact. */
const NEGLIGIBLE_SQUARES = 1e-100;

/**
 * A += u · (factor · uᵀA), strip by strip. The vector u starts the memory: first the pivot row's entry, then one for
 * each of the other rows. All other parameters are in bytes.
 */
const createReflector = defineRoutine(f64x2, (multiplyAdd) =>
  defineFunction('reflect', ['f64', 'i32', 'i32', 'i32', 'i32', 'i32', 'i32'], (parameters, newLocal) => {
    const [factor, uEnd, pivotRow, firstRow, stride, firstColumn, endColumn] = parameters;
    const [column, entry, row] = [newLocal('i32'), newLocal('i32'), newLocal('i32')];
    const u = newLocal('v128');
    const newStrip = (): Local[] => Array.from({ length: STRIP_COLUMNS / 2 }, () => newLocal('v128'));
    const [sums, updated] = [newStrip(), newStrip()];

    const forEachRow = (body: Code): Code => [
      [row.set(i32.add(pivotRow.get, column.get)), u.set(v128.load64Splat(i32.const(0))), body],
      row.set(i32.add(firstRow.get, column.get)),
      countUp(entry, i32.const(BYTES), uEnd.get, BYTES, [
        [u.set(v128.load64Splat(entry.get)), body],
        row.set(i32.add(row.get, stride.get)),
      ]),
    ];
    const cells = (pair: number): Code => v128.load(row.get, 2 * BYTES * pair);
    return countUp(column, firstColumn.get, endColumn.get, STRIP_COLUMNS * BYTES, [
      sums.map((sum) => sum.set(v128.zero)),
      forEachRow(sums.map((sum, pair) => sum.set(multiplyAdd(u.get, cells(pair), sum.get)))),
      sums.map((sum) => sum.set(f64x2.mul(sum.get, f64x2.splat(factor.get)))),
      forEachRow([
        updated.map((cell, pair) => cell.set(multiplyAdd(u.get, sums[pair].get, cells(pair)))),
        updated.map((cell, pair) => v128.store(row.get, cell.get, 2 * BYTES * pair)),
      ]),
    ]);
  }),
);

const roundUp = (count: number): number => Math.ceil(count / STRIP_COLUMNS) * STRIP_COLUMNS;

export async function createSheet(rows: number, columns: number): Promise<Sheet> {
  const width = roundUp(columns);
  const stride = width + PADDING_COLUMNS;
  const { memory, run } = await createReflector((roundUp(rows) + rows * stride) * BYTES);
  const u = new Float64Array(memory, 0, roundUp(rows));
  const values = new Float64Array(memory, u.byteLength, rows * stride);
  const addressOf = (row: number): number => values.byteOffset + row * stride * BYTES;

  function eliminate(pivot: number, firstRow: number, endRow: number): void {
    let squares = 0;
    for (let row = firstRow; row < endRow; row++) {
      const value = values[row * stride + pivot];
      values[row * stride + pivot] = 0;
      u[1 + row - firstRow] = value;
      squares += value * value;
    }
    if (squares < NEGLIGIBLE_SQUARES) return;

    // The column's length ends on the diagonal, with the sign that makes u[0] a sum and not a difference.
    const head = values[pivot * stride + pivot];
    const diagonal = (head > 0 ? -1 : 1) * Math.sqrt(head * head + squares);
    u[0] = head - diagonal;
    const [factor, uEnd] = [1 / (diagonal * u[0]), (1 + endRow - firstRow) * BYTES];
    const strip = pivot - (pivot % STRIP_COLUMNS);
    values[pivot * stride + pivot] = 0;
    run(factor, uEnd, addressOf(pivot), addressOf(firstRow), stride * BYTES, strip * BYTES, width * BYTES);
    values[pivot * stride + pivot] = diagonal;
  }
  return { values, stride, eliminate };
}

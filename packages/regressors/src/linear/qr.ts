import type { Resources } from '../contract.ts';
import { pace } from '../pace.ts';
import { choosePivot } from './pivots.ts';
import { type Problem, type Reduction, roundingNoise, standardizer } from './problem.ts';
import {
  addressOf,
  BLOCK_ROWS,
  blocksOf,
  createSheet,
  type Range,
  type RowWriter,
  type Sheet,
  scaledWriter,
  swapColumns,
} from './sheet.ts';
import { BYTES, STRIP_COLUMNS } from './simd.ts';

/** Far below rounding error in a scaled column, and far above where squares become slow and inexact. */
const NEGLIGIBLE_SQUARES = 1e-100;
/** A squared length that has been reduced by subtraction to this share of itself has lost half of its digits. */
const CANCELLATION = 1e-8;

/**
 * Makes column `pivot` zero in some rows, by a Householder reflection of those rows together with row `pivot`. In all
 * of them the earlier columns must be zero already.
 */
function eliminate(sheet: Sheet, pivot: number, [firstRow, endRow]: Range): void {
  const { values, columns, stride, scratch: u, run } = sheet;
  const length = 1 + endRow - firstRow;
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
  // At a length of √2, I − uuᵀ is a reflection.
  const toLength = 1 / Math.sqrt(-diagonal * u[0]);
  for (let at = 0; at < length; at++) u[at] *= toLength;

  const [uEnd, pivotRow, otherRows] = [
    u.byteOffset + length * BYTES,
    addressOf(sheet, pivot),
    addressOf(sheet, firstRow),
  ];
  const strip = pivot - (pivot % STRIP_COLUMNS);
  values[pivot * stride + pivot] = 0;
  run.reflect(u.byteOffset, uEnd, pivotRow, otherRows, stride * BYTES, strip * BYTES, columns * BYTES);
  values[pivot * stride + pivot] = diagonal;
}

export interface RowSource {
  readonly rows: number;
  readonly columns: number;
  readonly write: RowWriter;
}

/** The first `pivots` rows of R in the source's QR factorisation, folding in a block of rows at a time. */
export async function triangularize(source: RowSource, pivots: number, resources: Resources): Promise<Sheet> {
  const sheet = await createSheet(pivots + BLOCK_ROWS, source.columns);
  const reached = pace('factorising', source.rows, resources);
  for (const [first, end] of blocksOf(source.rows)) {
    source.write(sheet, pivots, [first, end]);
    for (let pivot = 0; pivot < pivots; pivot++) eliminate(sheet, pivot, [pivots, pivots + end - first]);
    await reached(end);
  }
  return sheet;
}

async function copyOut(source: RowSource): Promise<Sheet> {
  const sheet = await createSheet(source.rows, source.columns);
  for (const block of blocksOf(source.rows)) source.write(sheet, block[0], block);
  return sheet;
}

/** Householder QR with column pivoting, which is right however nearly the features depend on each other. */
export async function reduceByQr(problem: Problem, resources: Resources): Promise<Reduction> {
  const { x, y } = problem;
  const scaler = standardizer(problem);
  const source = { rows: x.rows, columns: x.columns + y.columns, write: scaledWriter([x, y], scaler) };
  const rows = Math.min(x.rows, x.columns);
  const sheet = await (rows < x.rows ? triangularize(source, rows, resources) : copyOut(source));
  const { values, stride } = sheet;
  function measure(place: number, firstRow: number): number {
    let squares = 0;
    for (let row = firstRow; row < rows; row++) squares += values[row * stride + place] ** 2;
    return squares;
  }
  const candidates = Array.from(roundingNoise(x, scaler), (level, index) => {
    const measured = measure(index, 0);
    return { index, floor: level ** 2, measured, left: measured };
  });

  const reached = pace('finding dependent features', rows, resources);
  let rank = 0;
  for (; rank < rows; rank++) {
    const pivot = choosePivot(candidates, rank);
    if (pivot === undefined) break;
    swapColumns(sheet, rows, rank, pivot);
    eliminate(sheet, rank, [rank + 1, rows]);
    for (let place = rank + 1; place < candidates.length; place++) {
      const column = candidates[place];
      column.left -= values[rank * stride + place] ** 2;
      if (column.left < CANCELLATION * column.measured) column.left = column.measured = measure(place, rank + 1);
    }
    await reached(rank + 1);
  }
  return { scaler, sheet, rank, order: candidates.map(({ index }) => index) };
}

import { createMatrix, type Matrix } from '@radiograd/core';
import type { Resources } from '../contract.ts';
import { pace } from '../pace.ts';
import { createSheet, type Sheet } from './householder.ts';

/** A matrix whose rows are written out on request, so that it need never be held whole. */
export interface RowSource {
  readonly rows: number;
  readonly columns: number;
  write(row: number, into: Float64Array, start: number): void;
}

/** Few enough for a block to stay in the processor's cache. */
const BLOCK_ROWS = 64;

/** A squared length that has been reduced by subtraction to this share of itself has lost half of its digits. */
const CANCELLATION = 1e-8;

/** The first `pivots` rows of R in the source's QR factorisation, folding in a block of rows at a time. */
async function triangularize(source: RowSource, pivots: number, resources: Resources): Promise<Sheet> {
  const sheet = await createSheet(pivots + BLOCK_ROWS, source.columns);
  const reached = pace('factorising', source.rows, resources);
  for (let first = 0; first < source.rows; first += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, source.rows - first);
    for (let row = 0; row < count; row++) source.write(first + row, sheet.values, (pivots + row) * sheet.stride);
    for (let pivot = 0; pivot < pivots; pivot++) sheet.eliminate(pivot, pivots, pivots + count);
    await reached(first + count);
  }
  return sheet;
}

async function copyOut(source: RowSource): Promise<Sheet> {
  const sheet = await createSheet(source.rows, source.columns);
  for (let row = 0; row < source.rows; row++) source.write(row, sheet.values, row * sheet.stride);
  return sheet;
}

/**
 * QR with column pivoting, in place. Each step takes the column that stands highest above its noise, until none does.
 * Returns the number of steps, and which column ended in each place.
 */
async function revealRank(
  { values, stride, eliminate }: Sheet,
  rows: number,
  noise: Float64Array,
  resources: Resources,
): Promise<{ rank: number; order: number[] }> {
  function measure(place: number, firstRow: number): number {
    let squares = 0;
    for (let row = firstRow; row < rows; row++) squares += values[row * stride + place] ** 2;
    return squares;
  }
  const columns = Array.from(noise, (level, index) => {
    const measured = measure(index, 0);
    return { index, floor: level ** 2, measured, left: measured };
  });
  const height = (place: number): number => columns[place].left / columns[place].floor;

  const reached = pace('finding dependent features', rows, resources);
  let rank = 0;
  for (; rank < rows; rank++) {
    let best = rank;
    for (let place = rank; place < columns.length; place++) if (height(place) > height(best)) best = place;
    if (height(best) <= 1) break;

    [columns[rank], columns[best]] = [columns[best], columns[rank]];
    for (let start = 0; start < rows * stride; start += stride) {
      const displaced = values[start + rank];
      values[start + rank] = values[start + best];
      values[start + best] = displaced;
    }
    eliminate(rank, rank + 1, rows);
    for (let place = rank + 1; place < columns.length; place++) {
      const column = columns[place];
      column.left -= values[rank * stride + place] ** 2;
      if (column.left < CANCELLATION * column.measured) column.left = column.measured = measure(place, rank + 1);
    }
    await reached(rank + 1);
  }
  return { rank, order: columns.map(({ index }) => index) };
}

/** Solves RᵀR z = b in place, for an upper triangular R. */
function solveSquared({ values, stride }: Sheet, b: Float64Array): void {
  for (let row = 0; row < b.length; row++) {
    b[row] /= values[row * stride + row];
    for (let column = row + 1; column < b.length; column++) b[column] -= values[row * stride + column] * b[row];
  }
  for (let row = b.length - 1; row >= 0; row--) {
    for (let column = row + 1; column < b.length; column++) b[row] -= values[row * stride + column] * b[column];
    b[row] /= values[row * stride + row];
  }
}

/**
 * For a source [X Y], the shortest w that minimises |Xw − y|² + ridge·|w|², as one row for each column y of Y.
 * `noise` has, for each column of X, the length below which what is left of it is rounding error.
 */
export async function leastSquares(
  source: RowSource,
  noise: Float64Array,
  ridge: number,
  resources: Resources,
): Promise<Matrix> {
  const features = noise.length;
  const sheet = await (source.rows > features ? triangularize(source, features, resources) : copyOut(source));
  const { rank, order } = await revealRank(sheet, Math.min(source.rows, features), noise, resources);
  const { values, stride } = sheet;

  // The first `rank` rows now hold an equivalent problem [T c], solved by w = Tᵀ(TTᵀ + ridge·I)⁻¹c. Pivoting has left
  // T's ill conditioning in the scales of its rows, to which this form is blind.
  const transposeOverRidge: RowSource = {
    rows: features + (ridge > 0 ? rank : 0),
    columns: rank,
    write(row, into, start) {
      into.fill(0, start, start + rank);
      if (row >= features) into[start + row - features] = Math.sqrt(ridge);
      else for (let column = 0; column < rank; column++) into[start + column] = values[column * stride + row];
    },
  };
  const factor = await triangularize(transposeOverRidge, rank, resources);

  const weights = createMatrix(source.columns - features, features);
  for (let target = 0; target < weights.rows; target++) {
    const mix = Float64Array.from({ length: rank }, (_, row) => values[row * stride + features + target]);
    solveSquared(factor, mix);
    for (let row = 0; row < rank; row++) {
      for (let place = row; place < features; place++) {
        weights.values[target * features + order[place]] += values[row * stride + place] * mix[row];
      }
    }
  }
  return weights;
}

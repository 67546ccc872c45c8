import { type Matrix, randomStream } from '@radiograd/core';
import type { Resources } from '../contract.ts';
import { pace } from '../pace.ts';
import { type Gram, gramMatrix } from './gram.ts';
import { choosePivot } from './pivots.ts';
import { type Problem, type Reduction, roundingNoise } from './problem.ts';
import { addProducts, backSubstitute, createSheet, dot, swapColumns } from './sheet.ts';
import { TILE_ROWS } from './simd.ts';

/**
 * XᵀX squares the condition number. While each feature has this share of its variance that the others do not explain,
 * that costs about two digits of sixteen.
 */
const LEAST_OWN_VARIANCE = 1e-4;

/** Pivoted Cholesky, row by row. It stops when no feature has a squared length above `floor` left. */
async function factorize(
  { scaler, product }: Gram,
  features: number,
  floor: number,
  resources: Resources,
): Promise<Reduction> {
  const columns = scaler.scale.length;
  const candidates = Array.from({ length: features }, (_, index) => ({ index, floor, left: product(index, index) }));
  const sheet = await createSheet(features + TILE_ROWS, columns);
  const reached = pace('factorising', features, resources);
  let rank = 0;
  for (; rank < features; rank++) {
    const pivot = choosePivot(candidates, rank);
    if (pivot === undefined) break;
    swapColumns(sheet, rank, rank, pivot);
    const row = sheet.values.subarray(rank * sheet.stride, (rank + 1) * sheet.stride).fill(0);
    if (rank > 0) addProducts(sheet, [rank, rank + 1], [0, rank]);

    const { index, left } = candidates[rank];
    const length = Math.sqrt(left);
    for (let place = rank; place < columns; place++) {
      row[place] = (product(index, place < features ? candidates[place].index : place) - row[place]) / length;
      if (place < features) candidates[place].left -= row[place] * row[place];
    }
    row.fill(0, 0, rank);
    await reached(rank + 1);
  }
  return { scaler, sheet, rank, order: candidates.map(({ index }) => index) };
}

/** |(X − centre) · weights|² */
function squaredLength({ rows, columns, values }: Matrix, centre: Float64Array, weights: Float64Array): number {
  let squares = 0;
  for (let row = 0, at = 0; row < rows; row++) {
    let sum = 0;
    for (let column = 0; column < columns; column++, at++) sum += (values[at] - centre[column]) * weights[column];
    squares += sum * sum;
  }
  return squares;
}

/**
 * Whether the features left out are exact combinations of the others, as a category's last level is. XᵀX is too blunt
 * to tell, so a random mix of those relations is tried on the rows themselves.
 */
function restIsDependent(x: Matrix, noise: Float64Array, { scaler, sheet, rank, order }: Reduction): boolean {
  const mix = Float64Array.from(order.slice(rank), randomStream(0, 'dependent features').normal);
  const cancelling = new Float64Array(rank).map((_, row) => -dot(mix, sheet.values, row * sheet.stride + rank));
  const weights = new Float64Array(order.length);
  let allowed = 0;
  for (const [place, weight] of [...backSubstitute(sheet, cancelling), ...mix].entries()) {
    weights[order[place]] = weight / scaler.scale[order[place]];
    allowed += (weight * noise[order[place]]) ** 2;
  }
  return squaredLength(x, scaler.centre, weights) <= allowed;
}

/**
 * What pivoted QR would give, found from XᵀX in half the operations and in faster ones. Gives nothing where that
 * would lose accuracy.
 */
export async function reduceByCholesky(problem: Problem, resources: Resources): Promise<Reduction | undefined> {
  const { x, y } = problem;
  if (x.rows <= x.columns + y.columns) return undefined;
  const gram = await gramMatrix(problem, resources);
  const noise = roundingNoise(x, gram.scaler);
  const isTooNoisy = noise.some((level) => level ** 2 > Number.EPSILON * x.rows);
  if (isTooNoisy || !gram.scaler.scale.every(Number.isFinite)) return undefined;
  const reduction = await factorize(gram, x.columns, LEAST_OWN_VARIANCE * x.rows, resources);
  gram.release();
  return reduction.rank === x.columns || restIsDependent(x, noise, reduction) ? reduction : undefined;
}

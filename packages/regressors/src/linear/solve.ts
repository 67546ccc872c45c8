import { createMatrix, type Matrix } from '@radiograd/core';
import type { Resources } from '../contract.ts';
import type { Reduction } from './problem.ts';
import { type RowSource, triangularize } from './qr.ts';
import { backSubstitute, forwardSubstitute } from './sheet.ts';

/** From a column c of a reduced problem to its weights, in the order of T's columns. */
type Solver = (c: Float64Array) => Float64Array;

/**
 * w = Tᵀ(TTᵀ + ridge·I)⁻¹c, the shortest of the best solutions. Pivoting has left T's ill conditioning in the scales
 * of its rows, to which this form is blind.
 */
async function shortestSolver({ sheet, rank, order }: Reduction, ridge: number, resources: Resources): Promise<Solver> {
  const features = order.length;
  const cell = (row: number, place: number): number => sheet.values[row * sheet.stride + place];
  const transposeOverRidge: RowSource = {
    rows: features + (ridge > 0 ? rank : 0),
    columns: rank,
    write({ values, stride }, firstRow, [first, end]) {
      for (let column = 0; column < rank; column++) {
        for (let row = first, at = firstRow * stride + column; row < end; row++, at += stride) {
          if (row < features) values[at] = cell(column, row);
          else values[at] = row - features === column ? Math.sqrt(ridge) : 0;
        }
      }
    },
  };
  const factor = await triangularize(transposeOverRidge, rank, resources);
  return (c) => {
    forwardSubstitute(factor, c);
    backSubstitute(factor, c);
    const weights = new Float64Array(features);
    for (let row = 0; row < rank; row++) {
      for (let place = row; place < features; place++) weights[place] += cell(row, place) * c[row];
    }
    return weights;
  };
}

/** The shortest w that minimises |Xw − y|² + ridge·|w|², as one row for each target y, all in standardised units. */
export async function solveReduced(reduction: Reduction, ridge: number, resources: Resources): Promise<Matrix> {
  const { scaler, sheet, rank, order } = reduction;
  const features = order.length;
  const isUnique = rank === features && ridge === 0;
  const solve: Solver = isUnique ? (c) => backSubstitute(sheet, c) : await shortestSolver(reduction, ridge, resources);

  const weights = createMatrix(scaler.scale.length - features, features);
  for (let target = 0; target < weights.rows; target++) {
    const solution = solve(
      new Float64Array(rank).map((_, row) => sheet.values[row * sheet.stride + features + target]),
    );
    for (let place = 0; place < features; place++) weights.values[target * features + order[place]] = solution[place];
  }
  return weights;
}

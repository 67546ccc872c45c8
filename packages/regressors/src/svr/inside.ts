import { columnOf, fitScaler, type Matrix } from '@radiograd/core';
import type { Model } from '../model.ts';
import { limitsOf, toPoints } from './svr.ts';

/** An SVR's solution, in its target's units. */
export interface Tube {
  /** The half-width of the tube, inside which an error costs nothing. */
  readonly epsilon: number;
  /** The largest size of a weight, which every row outside the tube has. */
  readonly c: number;
  /** For each training row. The support vectors are the rows whose weight is not 0. */
  readonly weights: Float64Array;
}

/** The numbers of the rows that stand at each distinct point. */
function rowsByPoint(points: Float32Array, columns: number): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (let row = 0; row < points.length / columns; row++) {
    const point = points.subarray(row * columns, (row + 1) * columns).join();
    if (!groups.has(point)) groups.set(point, []);
    groups.get(point)?.push(row);
  }
  return groups;
}

/** The tube and the support vectors of a model's first target. `x` and `y` are what it was trained on. */
export function tubeOf({ settings, fitted: { arrays } }: Model<'svr'>, x: Matrix, y: Matrix): Tube {
  const [deviation] = fitScaler(y).scale;
  const { c, epsilon } = limitsOf(settings, deviation, y.rows);
  const targets = columnOf(y, 0);
  const support = rowsByPoint(arrays.points, x.columns);
  const weights = new Float64Array(x.rows);
  // The model keeps points, not rows. Rows at one point share a prediction, so their weights rise with their targets.
  for (const [point, rows] of rowsByPoint(toPoints(arrays, x).values, x.columns)) {
    const rising = new Float64Array(rows.length);
    rising.set((support.get(point) ?? []).map((vector) => arrays.weights[vector]));
    rising.sort();
    rows.sort((a, b) => targets[a] - targets[b]);
    for (const [place, row] of rows.entries()) weights[row] = rising[place];
  }
  return { epsilon: epsilon * deviation, c: c * deviation, weights };
}

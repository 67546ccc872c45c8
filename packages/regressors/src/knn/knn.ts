import { createMatrix, fitScaler, type Matrix, selectRows } from '@radiograd/core';
import { z } from 'zod';
import type { Fitted, Regressor, Resources } from '../contract.ts';
import { pace } from '../pace.ts';
import { distinctRows } from './distinct-rows.ts';
import { buildKdTree, type KdTree, treeSearch } from './kd-tree.ts';
import { Neighborhood, type Points } from './neighborhood.ts';

const settings = z.strictObject({
  neighbors: z
    .int()
    .min(1)
    .max(10_000)
    .default(10)
    .describe('How many of the nearest training rows are averaged; all of them, if there are fewer')
    .meta({ search: { low: 1, high: 50, log: true, integer: true } }),
  weights: z
    .enum(['uniform', 'distance'])
    .default('uniform')
    .describe('Whether neighbours count equally, or by the inverse of their distance')
    .meta({ search: { choices: ['uniform', 'distance'] } }),
  standardize: z.boolean().default(true).describe('Scale each feature to variance 1 before measuring distances'),
});

export interface KnnFit extends Fitted {
  readonly details: { readonly neighbors: number; readonly byDistance: boolean };
  readonly arrays: Points & KdTree;
}

async function predict({ details, arrays }: KnnFit, x: Matrix, resources: Resources): Promise<Matrix> {
  const predictions = createMatrix(x.rows, arrays.targets.length / arrays.counts.length);
  const nearest = new Neighborhood(arrays, details.neighbors);
  const search = treeSearch(arrays, nearest);
  const reached = pace('finding neighbours', x.rows, resources);
  for (let row = 0; row < x.rows; row++) {
    nearest.moveTo(x.values, row);
    search();
    nearest.average(details.byDistance, predictions.values, row);
    if (row % 16 === 15) await reached(row);
  }
  return predictions;
}

/** Exact k nearest neighbours, by Euclidean distance. */
export const knn: Regressor<typeof settings, KnnFit> = {
  settings,
  async fit({ neighbors, weights, standardize }, x, y) {
    const { scale } = fitScaler(x);
    // One power of two for all columns changes no comparison, and keeps squares within range.
    const commonScale = 2 ** Math.round(Math.log2(scale.reduce((a, b) => Math.max(a, b))));
    const stretch = scale.map((deviation) => 1 / (standardize ? deviation : commonScale));
    const { rows, counts, means } = distinctRows(x, y);
    const tree = buildKdTree(x, stretch, rows);
    return {
      details: { neighbors, byDistance: weights === 'distance' },
      arrays: {
        ...tree,
        stretch,
        points: selectRows(x, rows).values,
        counts: rows.map((row) => counts[row]),
        targets: selectRows(means, rows).values,
      },
    };
  },
  predict,
};

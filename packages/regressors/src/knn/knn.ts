import { columnMoments, scalerOf, selectRows } from '@radiograd/core';
import { z } from 'zod';
import type { Regressor } from '../contract.ts';
import { pace, rowsInAMinute } from '../pace.ts';
import { distinctRows } from './distinct-rows.ts';
import { buildKdTree } from './kd-tree.ts';
import { type KnnFit, predict } from './predict.ts';

const settings = z.strictObject({
  neighbors: z
    .int()
    .min(1)
    .max(10_000)
    .default(10)
    .describe('How many of the nearest training rows are averaged; all of them, if there are fewer.')
    .meta({ search: { low: 1, high: 50, log: true, integer: true } }),
  weights: z
    .enum(['uniform', 'distance'])
    .default('uniform')
    .describe('Whether neighbours count equally, or by the inverse of their distance.')
    .meta({ search: { choices: ['uniform', 'distance'] } }),
  standardize: z.boolean().default(true).describe('Scale each feature to variance 1 before measuring distances.'),
});

/** Exact k nearest neighbours, by Euclidean distance. */
export const knn: Regressor<typeof settings, KnnFit> = {
  settings,
  // A tree always prunes a narrow table. Otherwise every pair of rows takes about this many nanoseconds.
  affordableRows: (columns) => (columns <= 5 ? 5_000_000 : rowsInAMinute(0.2 + 0.03 * columns)),
  async fit({ neighbors, weights, standardize }, x, y, context) {
    const reached = pace('indexing the rows', 3, context);
    const moments = columnMoments(x);
    const { centre, scale } = scalerOf(moments);
    // One power of two for all columns changes no comparison, and keeps squares within range.
    const commonScale = 2 ** Math.round(Math.log2(moments.deviations.reduce((a, b) => Math.max(a, b)) || 1));
    const stretch = scale.map((deviation) => 1 / (standardize ? deviation : commonScale));
    const { rows, counts, means } = distinctRows(x, y);
    await reached(1);
    const tree = buildKdTree(x, stretch, rows);
    await reached(2);
    return {
      details: { neighbors, byDistance: weights === 'distance' },
      arrays: {
        ...tree,
        stretch,
        centre,
        points: selectRows(x, rows).values,
        counts: rows.map((row) => counts[row]),
        targets: selectRows(means, rows).values,
      },
    };
  },
  predict,
};

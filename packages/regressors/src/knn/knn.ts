import { columnMoments, createMatrix, type Matrix, scalerOf, selectRows } from '@radiograd/core';
import { z } from 'zod';
import type { Fitted, Regressor, Resources } from '../contract.ts';
import { pace, rowsInAMinute } from '../pace.ts';
import { distinctRows } from './distinct-rows.ts';
import { buildKdTree, type KdTree, leafOrder, treeSearch } from './kd-tree.ts';
import { Neighborhood, type Points } from './neighborhood.ts';
import { screen, screeningCosts, treeCost } from './screen.ts';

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

export interface KnnFit extends Fitted {
  readonly details: { readonly neighbors: number; readonly byDistance: boolean };
  readonly arrays: Points & KdTree;
}

/** The share of screening's setup time that the tree may lose before it is judged. */
const TRIAL_SHARE = 0.1;
const QUERIES_PER_PAUSE = 64;

async function predict({ details, arrays }: KnnFit, x: Matrix, resources: Resources): Promise<Matrix> {
  const predictions = createMatrix(x.rows, arrays.targets.length / arrays.counts.length);
  const nearest = new Neighborhood(arrays, details.neighbors);
  const reached = pace('finding neighbours', x.rows, resources);
  let done = 0;
  const pause = (): Promise<void> => reached(done);
  function onFound(row: number): void {
    nearest.average(details.byDistance, predictions.values, row);
    done++;
  }
  const search = treeSearch(arrays, nearest);
  function searchTree(row: number): number {
    nearest.moveTo(x.values, row);
    const measured = search();
    onFound(row);
    return measured;
  }

  // Whether the tree prunes well depends on the data more than on its width, so it is tried until it has shown that
  // screening the rest of the queries would be quicker.
  const { setup, perQuery } = screeningCosts(arrays, details.neighbors);
  const order = leafOrder(arrays, x);
  let timeLost = 0;
  while (done < x.rows && !(timeLost > TRIAL_SHARE * setup && (timeLost / done) * (x.rows - done) > setup)) {
    timeLost += treeCost(searchTree(order[done]), x.columns) - perQuery;
    if (done % QUERIES_PER_PAUSE === 1) await pause();
  }
  if (done === x.rows) return predictions;

  const rest = [...order.subarray(done)];
  for (const row of await screen(nearest, x, rest, resources.threads, { onFound, pause })) {
    searchTree(row);
    await pause();
  }
  return predictions;
}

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

import { createMatrix, type Matrix, roundUp, rowOf, runJobs, selectRows } from '@radiograd/core';
import type { Fitted, Resources } from '../contract.ts';
import { pace } from '../pace.ts';
import { type KdTree, leafOrder, treeSearch } from './kd-tree.ts';
import { Neighborhood, type Points } from './neighborhood.ts';
import { screen, screeningCosts, treeCost } from './screen.ts';

export interface KnnFit extends Fitted {
  readonly details: { readonly neighbors: number; readonly byDistance: boolean };
  readonly arrays: Points & KdTree;
}

/** The share of screening's setup time that the tree may lose before it is judged. */
const TRIAL_SHARE = 0.1;
const QUERIES_PER_PAUSE = 64;
/** After this many queries, a tree that is winning may hand the rest to other threads. */
const TRIAL_QUERIES = 256;
const TASK = 'finding neighbours';

/** In the nanoseconds of `treeCost`: the work that repays starting a thread, and the most that one job takes. */
const [WORK_PER_THREAD, WORK_PER_JOB] = [5e7, 5e8];
/** Each thread gets its own copy of the points, and all the copies may take this much. */
const MOST_COPIED_BYTES = 1e9;

type SearchResources = Omit<Resources, 'backend'>;

export const predictAlone = (x: Matrix, model: KnnFit): Promise<Matrix> => predict(model, x, { threads: 1 });

/** Fills in the given rows of the predictions, a run of them on each thread at a time. */
async function predictOnThreads(
  model: KnnFit,
  { x, predictions, rows, work }: { x: Matrix; predictions: Matrix; rows: Int32Array; work: number },
  resources: SearchResources,
): Promise<void> {
  const count = roundUp(work / WORK_PER_JOB, resources.threads);
  const edge = (job: number): number => Math.floor((job * rows.length) / count);
  const runs = Array.from({ length: count }, (_, job) => rows.subarray(edge(job), edge(job + 1)));
  const reached = pace(TASK, count, resources);
  let done = 0;
  const found = await runJobs(
    { worker: new URL('./knn.worker.ts', import.meta.url), run: predictAlone },
    model,
    runs.map((run) => selectRows(x, run)),
    { ...resources, onResult: () => reached(++done) },
  );
  for (const [job, run] of runs.entries()) {
    for (let at = 0; at < run.length; at++)
      predictions.values.set(rowOf(found[job], at), run[at] * predictions.columns);
  }
}

export async function predict(model: KnnFit, x: Matrix, resources: SearchResources): Promise<Matrix> {
  const { details, arrays } = model;
  const predictions = createMatrix(x.rows, arrays.targets.length / arrays.counts.length);
  const nearest = new Neighborhood(arrays, details.neighbors);
  const reached = pace(TASK, x.rows, resources);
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
    if (done !== TRIAL_QUERIES || timeLost > 0) continue;
    const work = (perQuery + timeLost / done) * (x.rows - done);
    const affordable = MOST_COPIED_BYTES / (arrays.points.byteLength + arrays.targets.byteLength);
    const threads = Math.floor(Math.min(resources.threads, work / WORK_PER_THREAD, affordable));
    if (threads < 2) continue;
    await predictOnThreads(model, { x, predictions, rows: order.subarray(done), work }, { ...resources, threads });
    return predictions;
  }
  if (done === x.rows) return predictions;

  const rest = [...order.subarray(done)];
  for (const row of await screen(nearest, x, rest, resources.threads, { onFound, pause })) {
    searchTree(row);
    await pause();
  }
  return predictions;
}

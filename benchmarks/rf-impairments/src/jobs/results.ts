import { withJobs } from '@radiograd/experiment';
import type { StudyOptions } from '@radiograd/report';
import { createFrameStore } from '../frames.ts';
import type { StudySize } from '../presets.ts';
import { type Job, type ResultOf, runJob } from './run.ts';

/** The result of a job that has been run. */
export type Results = <Some extends Job>(job: Some) => ResultOf<Some>;

/** Each thread takes about 300 MB beside the shared frames. With no more than this, a run stays within 4 GB. */
const MOST_THREADS = 6;

/** Runs each distinct job, in the order given, or takes it from the cache. */
export async function runAll(jobs: readonly Job[], size: StudySize, options: StudyOptions): Promise<Results> {
  const { seed, backend, threads, cache, signal, onProgress } = options;
  const distinct = new Map(jobs.map((job) => [JSON.stringify(job), job]));
  const stores = { fixed: createFrameStore(size.trainingFrames), rayleigh: createFrameStore(size.trainingFrames) };
  const costOf = (job: Job): number => (job.kind === 'network' ? job.epochs + 2 : 2);
  const { seeds: _, ...recipe } = size;
  const results = await withJobs(
    {
      worker: new URL('./rf-study.worker.ts', import.meta.url),
      run: (job: Job, shared) => runJob(job, shared, signal),
    },
    { size, seed, backend, stores },
    {
      task: 'training and testing the RF impairment estimators',
      lanes: Math.min(threads, MOST_THREADS, distinct.size),
      costOf,
      totalCost: [...distinct.values()].reduce((sum, job) => sum + costOf(job), 0),
      dataHash: JSON.stringify({ study: 'rf-impairments', recipe, seed, backend }),
      cache,
      signal,
      onProgress,
    },
    ({ run }) => Promise.all([...distinct].map(async ([key, job]) => [key, await run(job)] as const)),
  );
  const byKey = new Map(results);
  return (job) => byKey.get(JSON.stringify(job)) as ResultOf<typeof job>;
}

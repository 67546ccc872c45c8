import type { StudyOptions } from '@radiograd/report';
import { withSharedJobs } from '@radiograd/study';
import { createFrameStore, type Shared } from '../frames.ts';
import type { StudySize } from '../presets.ts';
import { type Job, type RunJob, type Runners, runJob } from './run.ts';

/** Each thread takes about 300 MB beside the shared frames. With no more than this, a run stays within 4 GB. */
const MOST_THREADS = 5;

/** In epochs. Simulating and scoring the test frames takes about as long as two. */
const costOf = (job: Job): number => 2 + (job.kind === 'network' ? job.epochs : 0);

export function withStudyJobs<Value>(
  size: StudySize,
  options: StudyOptions,
  use: (run: RunJob) => Promise<Value>,
): Promise<Value> {
  const { seed, backend, threads, signal } = options;
  const stores = { fixed: createFrameStore(size.trainingFrames), rayleigh: createFrameStore(size.trainingFrames) };
  const kind = {
    worker: new URL('./rf-study.worker.ts', import.meta.url),
    run: (job: Job, shared: Shared) => runJob(job, shared, signal),
  };
  const jobOptions = {
    ...options,
    task: 'running the RF impairment study',
    lanes: Math.min(threads, MOST_THREADS),
    usesBackend: (job: Job) => job.kind !== 'classical',
    costOf,
    dataHash: JSON.stringify({ study: 'rf-impairments', size, seed, backend }),
  };
  return withSharedJobs<Runners, Shared, Value>(kind, { size, seed, backend, stores }, jobOptions, use);
}

import type { StudyOptions } from '@radiograd/report';
import { withSharedJobs } from '@radiograd/study';
import type { Shared } from '../frames.ts';
import type { StudySize } from '../presets.ts';
import { type Job, queueKind, type RunJob, type Runners, runJob } from './run.ts';

/** What each thread takes beside the shared frames. */
const JOB_BYTES = 300e6;
/** With no more than this, a run stays within 4 GB. */
const MOST_THREADS = 5;

/** In epochs. Simulating and scoring the test frames takes about as long as two. */
const costOf = (job: Job): number => 2 + (job.kind === 'network' ? job.epochs : 0);

export function withStudyJobs<Value>(
  size: StudySize,
  options: StudyOptions,
  use: (run: RunJob) => Promise<Value>,
): Promise<Value> {
  const { seed, backend, threads, queue, signal } = options;
  const recipe = { size, seed, backend };
  const kind = {
    worker: queueKind.worker,
    run: (job: Job, shared: Shared) => runJob(job, shared, signal),
  };
  const jobOptions = {
    ...options,
    task: 'running the RF impairment study',
    lanes: Math.min(threads, MOST_THREADS),
    usesBackend: (job: Job) => job.kind !== 'classical',
    costOf,
    dataHash: JSON.stringify({ study: 'rf-impairments', ...recipe }),
    remote: queue && { queue, kind: queueKind, data: recipe, jobBytes: JOB_BYTES },
  };
  return withSharedJobs<Runners, Shared, Value>(kind, queueKind.sharedFrom(recipe), jobOptions, use);
}

import { type JobResult, resolveBackend } from '@radiograd/experiment';
import type { JobOf, RunJobOf } from '@radiograd/study';
import type { Shared } from '../frames.ts';
import { estimateClassically } from './classical.ts';
import { trainNetwork } from './network.ts';
import { trainTiny } from './tiny.ts';

const runners = { network: trainNetwork, tiny: trainTiny, classical: estimateClassically };

export type Runners = typeof runners;
export type Job = JobOf<Runners>;
export type RunJob = RunJobOf<Runners>;

export async function runJob(job: Job, shared: Shared, signal?: AbortSignal): Promise<JobResult> {
  return runners[job.kind](job as never, shared, {
    backend: resolveBackend(shared.backend, 1),
    threads: 1,
    signal,
  });
}

import type { QueueKind } from '@radiograd/core';
import { type JobResult, resolveBackend } from '@radiograd/experiment';
import type { Resources } from '@radiograd/regressors';
import { checkJob, type JobOf, type RunJobOf } from '@radiograd/study';
import type { StudyData } from '../data.ts';
import { fitBaseline } from './baseline.ts';
import { scoreDistributions } from './distributions.ts';
import { simulateLevels } from './levels.ts';
import { trainNetwork } from './network.ts';

const runners = {
  network: trainNetwork,
  baseline: fitBaseline,
  distributions: scoreDistributions,
  levels: simulateLevels,
};

export type Runners = typeof runners;
export type Job = JobOf<Runners>;
export type RunJob = RunJobOf<Runners>;

export interface Shared {
  readonly data: StudyData;
  readonly backend: string;
}

export const queueKind: QueueKind<Shared> = {
  name: 'dac-gain',
  worker: new URL('./dac-gain-study.worker.ts', import.meta.url),
  check: (job: unknown): void => checkJob(runners, job),
  sharedFrom: (shared: Shared): Shared => shared,
};

const ROW_MICROSECONDS = { DNN: 19, 'S-DNN': 1.4, 'Set network': 3 };

/** Roughly the seconds that a job takes, for the progress line alone. */
export function costOf(job: Job, { train }: StudyData): number {
  if (job.kind === 'network') return (ROW_MICROSECONDS[job.network] * job.epochs * job.share * train.length) / 1e6;
  if (job.kind === 'baseline') return job.mostRows / 2e4;
  return ((job.kind === 'distributions' ? job.count : 1) * job.samples) / 1e7;
}

export async function runJob(job: Job, { data, backend }: Shared, signal?: AbortSignal): Promise<JobResult> {
  const resources: Resources = { backend: resolveBackend(backend, 1), threads: 1, signal };
  return runners[job.kind](job as never, data, resources);
}

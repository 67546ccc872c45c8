import type { QueueKind } from '@radiograd/core';
import { type JobResult, resolveBackend } from '@radiograd/experiment';
import { checkJob, type JobOf, type RunJobOf } from '@radiograd/study';
import { createFrameStore, type Shared } from '../frames.ts';
import { estimateClassically } from './classical.ts';
import { trainNetwork } from './network.ts';
import { trainTiny } from './tiny.ts';

const runners = { network: trainNetwork, tiny: trainTiny, classical: estimateClassically };

export type Runners = typeof runners;
export type Job = JobOf<Runners>;
export type RunJob = RunJobOf<Runners>;

/** Frames follow from the size and the seed, so each machine simulates its own and none is sent. */
export const queueKind = {
  name: 'rf-impairments',
  worker: new URL('./rf-study.worker.ts', import.meta.url),
  check: (job: unknown): void => checkJob(runners, job),
  sharedFrom(recipe: Omit<Shared, 'stores'>): Shared {
    const rows = recipe.size.trainingFrames;
    return { ...recipe, stores: { fixed: createFrameStore(rows), rayleigh: createFrameStore(rows) } };
  },
} satisfies QueueKind;

export async function runJob(job: Job, shared: Shared, signal?: AbortSignal): Promise<JobResult> {
  return runners[job.kind](job as never, shared, {
    backend: resolveBackend(shared.backend, 1),
    threads: 1,
    signal,
  });
}

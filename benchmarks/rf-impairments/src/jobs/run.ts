import { resolveBackend } from '@radiograd/experiment';
import type { Shared } from '../frames.ts';
import { estimateClassically } from './classical.ts';
import { trainNetwork } from './network.ts';
import { trainTiny } from './tiny.ts';

const runners = { network: trainNetwork, tiny: trainTiny, classical: estimateClassically };

type Runners = typeof runners;
export type Job = Parameters<Runners[keyof Runners]>[0];
export type ResultOf<Some extends Job> = Awaited<ReturnType<Runners[Some['kind']]>>;

export async function runJob(job: Job, shared: Shared, signal?: AbortSignal): Promise<ResultOf<Job>> {
  return runners[job.kind](job as never, shared, {
    backend: await resolveBackend(shared.backend, 1),
    threads: 1,
    signal,
  });
}

import type { RunOptions, TrialCounts } from '@radiograd/experiment';
import { trialCache } from '@radiograd/files';
import { redisQueue } from '@radiograd/queue';
import type { CommonFlags, TrialFlags } from './flags.ts';
import type { Invocation } from './invocation.ts';

export function trialOptions(
  { seed, threads, backend, cache, queue }: CommonFlags & TrialFlags,
  invocation: Invocation,
): RunOptions {
  const { signal, onProgress, note } = invocation;
  return {
    seed,
    threads,
    backend,
    signal,
    onProgress,
    cache: cache ? trialCache(note) : undefined,
    queue: queue === undefined ? undefined : redisQueue(queue, { onNote: note }),
  };
}

export function describeTrials({ run, cached, failed }: TrialCounts): string {
  return `Trials: ${run} run, ${cached} taken from the cache${failed > 0 ? `, ${failed} failed` : ''}.`;
}

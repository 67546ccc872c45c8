import { coreCount, type JobQueue, type ProgressListener, type TrialCache } from '@radiograd/core';
import { featureNames, fitEncoding, parseModelName, type Regressor, regressors } from '@radiograd/regressors';
import { resolveBackend } from './backend.ts';
import { type Dataset, essentials, hashDataset, shareDataset } from './dataset.ts';
import { type TrialCounts, withJobs } from './jobs.ts';
import { runTrial, type Trial, type TrialContext, type TrialResult } from './trial.ts';
import { trialKind } from './trial-kind.ts';

export interface RunOptions {
  readonly seed?: number;
  /** All the cores by default. It never changes a result. */
  readonly threads?: number;
  /** A name for `resolveBackend`; `auto` by default. */
  readonly backend?: string;
  readonly cache?: TrialCache;
  /** Hands the trials to `radiograd worker` processes. `threads` then has no effect. */
  readonly queue?: JobQueue;
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
}

/** The part of a trial that differs within a run. Without a seed, it has the run's. */
type TrialRequest = Omit<Trial, 'seed' | 'backend' | 'mostTrainRows'> & Partial<Pick<Trial, 'seed'>>;

export interface TrialRunner {
  readonly dataset: Dataset;
  readonly seed: number;
  readonly counts: TrialCounts;
  /** A trial that fails gives its error rather than throwing it, so that the others go on. */
  run(request: TrialRequest): Promise<TrialResult | Error>;
}

export interface Workload {
  readonly task: string;
  /** The most trials there will be, and the most that can run at the same time. */
  readonly trials: number;
  readonly atOnce: number;
}

/** Trials that would together take more than this run fewer at a time, each on more threads. */
const MEMORY_BYTES = 2e9;
/** A trial holds its encoded rows in float64, and its model about twice as much again. */
const BYTES_PER_CELL = 3 * 8;

/** Lends `use` a runner that takes each trial from the cache or else runs it on the next free core. */
export async function withTrials<Value>(
  dataset: Dataset,
  { task, trials, atOnce }: Workload,
  { seed = 0, threads = coreCount(), backend: backendName = 'auto', cache, queue, signal, onProgress }: RunOptions,
  use: (runner: TrialRunner) => Promise<Value>,
): Promise<Value> {
  const { name: backend, open } = resolveBackend(backendName, 1);
  // A missing GPU fails the run, rather than each trial.
  if (!queue) await open?.();
  const features = featureNames(fitEncoding(dataset)).length;
  const jobBytes = BYTES_PER_CELL * dataset.rows.length * features;
  const lanes = queue ? 1 : Math.max(1, Math.min(threads, atOnce, Math.floor(MEMORY_BYTES / jobBytes)));
  const context = { dataset: lanes > 1 ? shareDataset(dataset) : dataset, threadsEach: Math.floor(threads / lanes) };
  const dataHash = cache ? await hashDataset(dataset) : '';
  const kind = {
    worker: trialKind.worker,
    run: (trial: Trial, shared: TrialContext) => runTrial(trial, shared, signal),
  };
  const usesBackend = (trial: Trial): boolean => trial.model === 'mlp' || trial.module !== undefined;
  // A user's own model may have been edited since, unless its version says otherwise.
  const isCached = (trial: Trial): boolean => trial.module === undefined || trial.moduleVersion !== undefined;
  const remote = queue && { queue, kind: trialKind, data: essentials(dataset), jobBytes };
  const options = {
    task,
    lanes,
    backend,
    usesBackend,
    isCached,
    totalCost: trials,
    cache,
    dataHash,
    remote,
    signal,
    onProgress,
  };
  return withJobs(kind, context, options, ({ counts, attempt }) => {
    function run(request: TrialRequest): Promise<TrialResult | Error> {
      const ours: Regressor | undefined = request.module ? undefined : regressors[parseModelName(request.model)];
      return attempt({ seed, ...request, backend, mostTrainRows: ours?.affordableRows?.(features) });
    }
    return use({ dataset, seed, counts, run });
  });
}

import { coreCount, createQueue, type ProgressListener, type Queue, withPool } from '@radiograd/core';
import { featureNames, fitEncoding, type Regressor, regressors } from '@radiograd/regressors';
import { resolveBackend } from './backend.ts';
import { type Dataset, shareDataset } from './dataset.ts';
import { runTrial, type Trial, type TrialContext, type TrialResult } from './trial.ts';
import { openStore, type TrialCache } from './trial-cache.ts';

export interface RunOptions {
  readonly seed?: number;
  /** All the cores by default. It never changes a result. */
  readonly threads?: number;
  /** A name for `resolveBackend`; `auto` by default. */
  readonly backend?: string;
  readonly cache?: TrialCache;
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
}

export interface TrialCounts {
  run: number;
  cached: number;
  failed: number;
}

/** The part of a trial that differs within a run. */
type TrialRequest = Omit<Trial, 'seed' | 'backend' | 'mostTrainRows'>;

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
  { seed = 0, threads = coreCount(), backend: backendName = 'auto', cache, signal, onProgress }: RunOptions,
  use: (runner: TrialRunner) => Promise<Value>,
): Promise<Value> {
  const backend = resolveBackend(backendName, 1).name;
  const features = featureNames(fitEncoding(dataset)).length;
  const fitInMemory = Math.floor(MEMORY_BYTES / (BYTES_PER_CELL * dataset.rows.length * features));
  const lanes = Math.max(1, Math.min(threads, atOnce, fitInMemory));
  const context = { dataset: lanes > 1 ? shareDataset(dataset) : dataset, threadsEach: Math.floor(threads / lanes) };
  const store = cache && (await openStore(cache, dataset));

  const counts = { run: 0, cached: 0, failed: 0 };
  const start = performance.now();
  function count(outcome: keyof TrialCounts): void {
    counts[outcome]++;
    const done = counts.run + counts.cached + counts.failed;
    // Cached trials take no time, so they say nothing of the pace.
    const secondsLeft = (((performance.now() - start) / 1000) * (trials - done)) / counts.run;
    onProgress?.({ task, done, total: trials, secondsLeft, detail: `trial ${done} of ${trials}` });
  }

  const kind = {
    worker: new URL('./trial.worker.ts', import.meta.url),
    run: (trial: Trial, shared: TrialContext) => runTrial(trial, shared, signal),
  };
  // A trial on this thread would hold up the saving of the one before it, and a kill would then lose both.
  const inTurn: Queue = lanes > 1 ? async (work) => work() : createQueue();

  return withPool(kind, context, { threads: lanes, signal }, (runOnPool) => {
    async function runAndSave(trial: Trial): Promise<TrialResult | Error> {
      const outcome = await runOnPool(trial).catch((error: Error) => error);
      if (!(outcome instanceof Error)) await store?.save(trial, outcome);
      signal?.throwIfAborted();
      count(outcome instanceof Error ? 'failed' : 'run');
      return outcome;
    }
    async function run(request: TrialRequest): Promise<TrialResult | Error> {
      const { affordableRows }: Regressor = regressors[request.model];
      const trial = { ...request, seed, backend, mostTrainRows: affordableRows?.(features) };
      const cached = await store?.load(trial);
      if (cached) count('cached');
      return cached ?? inTurn(() => runAndSave(trial));
    }
    return use({ dataset, seed, counts, run });
  });
}

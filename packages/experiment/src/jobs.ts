// Runs jobs one to a core, and keeps each result so that no job runs twice. A job is JSON which, with the data
// that all the jobs share, decides its result in full.
import {
  createQueue,
  type JobKind,
  type JobQueue,
  type QueueWork,
  type TrialCache,
  type Watch,
  withPool,
} from '@radiograd/core';
import { needsGpu } from './backend.ts';
import { type JobResult, type JobStore, openStore } from './trial-cache.ts';

export interface TrialCounts {
  run: number;
  cached: number;
  failed: number;
}

export interface JobOptions<Job> extends Watch {
  /** What the progress line calls the work. */
  readonly task: string;
  /** How many jobs run at a time. With one, they run on the caller's thread. */
  readonly lanes: number;
  /** The back end's name. There is one GPU, so jobs that use it take turns on the caller's thread. */
  readonly backend?: string;
  /** Whether a job runs anything on the back end. By default, all do. */
  usesBackend?(job: Job): boolean;
  /** A job's share of the time, in any unit. By default, every job costs 1. */
  costOf?(job: Job): number;
  /** The cost of all the jobs that there will be. By default, of those asked for so far. */
  readonly totalCost?: number;
  readonly cache?: TrialCache;
  /** Whether the cache may hold a job. By default, it may hold all. */
  isCached?(job: Job): boolean;
  /** Tells the shared data apart from any other, in the cache. */
  readonly dataHash: string;
  /** With this, a queue's workers run the jobs, and none runs here. */
  readonly remote?: { readonly queue: JobQueue } & Pick<QueueWork, 'kind' | 'data' | 'jobBytes'>;
}

export interface JobRunner<Job, Result> {
  readonly counts: TrialCounts;
  run(job: Job): Promise<Result>;
  /** A job that fails gives its error rather than throwing it, so that the others go on. */
  attempt(job: Job): Promise<Result | Error>;
}

/** A user's own model may throw anything, and only an `Error` is told from a result. */
const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));

/** Lends `use` a runner that takes each job from the cache or else runs it on the next free core, or on a worker. */
export function withJobs<Shared, Job, Result extends JobResult, Value>(
  kind: JobKind<Shared, Job, Result>,
  shared: Shared,
  options: JobOptions<Job>,
  use: (runner: JobRunner<Job, Result>) => Promise<Value>,
): Promise<Value> {
  const { task, lanes, costOf = () => 1, totalCost, cache, dataHash, remote, signal, onProgress } = options;
  const store = cache && openStore(cache, dataHash);
  const storeFor = (job: Job): JobStore | undefined => ((options.isCached?.(job) ?? true) ? store : undefined);
  const counts = { run: 0, cached: 0, failed: 0 };
  const spent = { asked: 0, done: 0, run: 0 };
  const start = performance.now();
  function count(job: Job, outcome: keyof TrialCounts): void {
    const cost = costOf(job);
    counts[outcome]++;
    spent.done += cost;
    // Cached jobs take no time, so they say nothing of the pace.
    if (outcome === 'run') spent.run += cost;
    const total = totalCost ?? spent.asked;
    const secondsLeft = (((performance.now() - start) / 1000) * (total - spent.done)) / spent.run;
    const finished = counts.run + counts.cached + counts.failed;
    const detail = finished === spent.done ? `trial ${finished} of ${total}` : `trial ${finished}`;
    onProgress?.({ task, done: spent.done, total, secondsLeft, detail });
  }

  async function finish(job: Job, outcome: Result | Error, wasFinished = false): Promise<Result | Error> {
    if (!(outcome instanceof Error)) await storeFor(job)?.save(job, outcome);
    signal?.throwIfAborted();
    if (outcome instanceof Error) count(job, 'failed');
    else count(job, wasFinished ? 'cached' : 'run');
    return outcome;
  }

  function runnerOf(runAndSave: (job: Job) => Promise<Result | Error>): JobRunner<Job, Result> {
    async function attempt(job: Job): Promise<Result | Error> {
      remote?.kind.check(job);
      spent.asked += costOf(job);
      const cached = (await storeFor(job)?.load(job)) as Result | undefined;
      if (cached) count(job, 'cached');
      return cached ?? runAndSave(job);
    }
    async function run(job: Job): Promise<Result> {
      const outcome = await attempt(job);
      if (outcome instanceof Error) throw outcome;
      return outcome;
    }
    return { counts, run, attempt };
  }

  const usesGpu = (job: Job): boolean => needsGpu(options.backend) && (options.usesBackend?.(job) ?? true);

  if (remote) {
    const { queue, ...work } = remote;
    return queue.withWorkers({ ...work, resumes: cache !== undefined, signal }, (runOnQueue) => {
      async function runAndSave(job: Job): Promise<Result | Error> {
        const { outcome, wasFinished } = await runOnQueue(job, usesGpu(job));
        return finish(job, outcome as Result | Error, wasFinished);
      }
      return use(runnerOf(runAndSave));
    });
  }

  // A job on this thread would hold up the saving of the one before it, and a kill would then lose both.
  const inTurn = createQueue();

  async function runOnGpu(job: Job): Promise<Result> {
    signal?.throwIfAborted();
    return kind.run(job, shared);
  }

  return withPool(kind, shared, { threads: lanes, signal }, (runOnPool) => {
    async function runAndSave(job: Job): Promise<Result | Error> {
      const running = lanes > 1 && usesGpu(job) ? runOnGpu(job) : runOnPool(job);
      return finish(job, await running.catch(asError));
    }
    return use(runnerOf((job) => (lanes === 1 || usesGpu(job) ? inTurn(() => runAndSave(job)) : runAndSave(job))));
  });
}

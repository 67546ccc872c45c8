import { spawn, workerPort, yieldToEvents } from '#platform';
import { InputError } from './input-error.ts';
import { checkThreads, type Thread } from './thread.ts';

/** Independent jobs of one kind. `Shared` is what they all read; it is sent to each thread once. */
export interface JobKind<Shared, Job, Result> {
  /** A `*.worker.ts` module that passes `run` to `serveJobs`. */
  readonly worker: URL;
  run(job: Job, shared: Shared): Result | Promise<Result>;
}

export interface PoolOptions<Result> {
  readonly threads: number;
  readonly signal?: AbortSignal;
  /** Called as each job finishes, in any order. */
  onResult?(result: Result, index: number): void | Promise<void>;
}

type Request<Shared, Job> = { shared: Shared } | { job: Job };
type Reply<Result> = { result: Result } | { error: Error; isInputError: boolean };

/** The body of a `*.worker.ts` module. */
export function serveJobs<Shared, Job, Result>(run: JobKind<Shared, Job, Result>['run']): void {
  let shared: Shared;
  workerPort.listen(async (message) => {
    const request = message as Request<Shared, Job>;
    if ('shared' in request) {
      shared = request.shared;
      return;
    }
    try {
      workerPort.post({ result: await run(request.job, shared) });
    } catch (error) {
      // An error loses its class on the way to another thread.
      workerPort.post({ error, isInputError: error instanceof InputError });
    }
  });
}

/** A thread ended in the middle of a job, which is not the same as a job that threw. */
export class ThreadDeath extends Error {}

/** Runs one job at a time. */
export interface Lane<Job, Result> {
  run(job: Job): Promise<Result>;
  /** Fails the job in hand, if any, with the given reason. */
  stop(reason: unknown): void;
}

/** Its thread starts with its first job, and again after a death. */
export function threadLane<Shared, Job, Result>(worker: URL, shared: Shared): Lane<Job, Result> {
  let thread: Thread | undefined;
  let waiter: { resolve(result: Result): void; reject(reason: unknown): void } | undefined;
  function stop(reason: unknown): void {
    thread?.stop();
    thread = undefined;
    waiter?.reject(reason);
  }
  function start(): Thread {
    const started = spawn(worker, {
      onMessage(message) {
        const reply = message as Reply<Result>;
        if ('result' in reply) waiter?.resolve(reply.result);
        else waiter?.reject(reply.isInputError ? new InputError(reply.error.message) : reply.error);
      },
      onDeath: (cause) => stop(new ThreadDeath(`A worker thread died: ${cause.message}`, { cause })),
    });
    thread = started;
    started.post({ shared });
    return started;
  }
  return {
    run: (job) =>
      new Promise((resolve, reject) => {
        waiter = { resolve, reject };
        (thread ?? start()).post({ job });
      }),
    stop,
  };
}

/**
 * Lends `use` a function that runs a job on the next free thread, for work whose later jobs depend on earlier
 * results. The threads stop when `use` ends. With one thread, jobs run on the caller's.
 */
export async function withPool<Shared, Job, Result, Value>(
  kind: JobKind<Shared, Job, Result>,
  shared: Shared,
  { threads, signal }: Omit<PoolOptions<Result>, 'onResult'>,
  use: (run: (job: Job) => Promise<Result>) => Promise<Value>,
): Promise<Value> {
  const lanes: Lane<Job, Result>[] =
    threads > 1
      ? Array.from({ length: threads }, () => threadLane(kind.worker, shared))
      : [{ run: (job) => yieldToEvents().then(() => kind.run(job, shared)), stop: () => {} }];
  const idle = [...lanes];
  const queue: ((lane: Lane<Job, Result>) => void)[] = [];
  let ending: unknown;
  function end(): void {
    ending = signal?.reason ?? new Error('The pool is closed.');
    for (const lane of lanes) lane.stop(ending);
  }

  async function run(job: Job): Promise<Result> {
    const lane = idle.pop() ?? (await new Promise<Lane<Job, Result>>((resolve) => queue.push(resolve)));
    try {
      if (ending) throw ending;
      return await lane.run(job);
    } finally {
      const next = queue.shift();
      if (next) next(lane);
      else idle.push(lane);
    }
  }

  signal?.throwIfAborted();
  signal?.addEventListener('abort', end);
  try {
    return await use(run);
  } finally {
    signal?.removeEventListener('abort', end);
    end();
  }
}

/** Runs the jobs, each on the next free thread, and returns their results in the order of the jobs. */
export async function runJobs<Shared, Job, Result>(
  kind: JobKind<Shared, Job, Result>,
  shared: Shared,
  jobs: readonly Job[],
  options: PoolOptions<Result>,
): Promise<Result[]> {
  const threads = Math.max(1, Math.min(checkThreads(options.threads), jobs.length));
  return withPool(kind, shared, { threads, signal: options.signal }, async (run) => {
    const results: Result[] = [];
    let next = 0;
    async function drain(): Promise<void> {
      while (next < jobs.length) {
        const index = next++;
        results[index] = await run(jobs[index]);
        await options.onResult?.(results[index], index);
      }
    }
    await Promise.all(Array.from({ length: threads }, drain));
    return results;
  });
}

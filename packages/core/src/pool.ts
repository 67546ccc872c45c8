import { spawn, workerPort, yieldToEvents } from '#platform';
import { InputError } from './input-error.ts';
import type { Thread } from './thread.ts';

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

/** Runs the jobs, each on the next free thread, and returns their results in the order of the jobs. */
export async function runJobs<Shared, Job, Result>(
  kind: JobKind<Shared, Job, Result>,
  shared: Shared,
  jobs: readonly Job[],
  { threads, signal, onResult }: PoolOptions<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  async function drain(run: (job: Job) => Result | Promise<Result>): Promise<void> {
    while (next < jobs.length) {
      signal?.throwIfAborted();
      const index = next++;
      results[index] = await run(jobs[index]);
      await onResult?.(results[index], index);
    }
  }

  const count = Math.min(threads, jobs.length);
  if (count <= 1) {
    await drain((job) => yieldToEvents().then(() => kind.run(job, shared)));
    return results;
  }

  const started: Thread[] = [];
  let onAbort = (): void => {};
  try {
    await new Promise((resolve, reject) => {
      onAbort = () => reject(signal?.reason);
      signal?.addEventListener('abort', onAbort);
      const drainOnThread = (): Promise<void> => {
        let deliver: (result: Result) => void;
        const thread = spawn(kind.worker, {
          onMessage(message) {
            const reply = message as Reply<Result>;
            if ('result' in reply) deliver(reply.result);
            else reject(reply.isInputError ? new InputError(reply.error.message) : reply.error);
          },
          onDeath: (cause) => reject(new Error(`A worker thread died: ${cause.message}`, { cause })),
        });
        started.push(thread);
        thread.post({ shared });
        return drain((job) => {
          thread.post({ job });
          return new Promise((resolveJob) => {
            deliver = resolveJob;
          });
        });
      };
      Promise.all(Array.from({ length: count }, drainOnThread)).then(resolve, reject);
    });
    return results;
  } finally {
    next = jobs.length;
    signal?.removeEventListener('abort', onAbort);
    for (const thread of started) thread.stop();
  }
}

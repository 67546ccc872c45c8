import { createQueue, spawn, type Thread, whenIdleFor } from '@radiograd/core';
import { type Job, type Request, WORKER_SOURCE } from './work.ts';

/** Workers keep this many jobs ready. Holding no more lets the memory of forgotten ones be collected. */
const LOADED_JOBS = 8;
/** A team with nothing to do for this long ends its threads. */
const IDLE_MS = 2000;
const COUNTER_BYTES = 128;
const MAX_TICKET = 2 ** 30;

/** Worker threads that run a job's steps together. The calling thread only waits for their message. */
export interface Team {
  run(job: Job, steps: number): Promise<void>;
}

interface Crew {
  readonly workers: readonly Thread[];
  readonly loaded: Map<Job, number>;
  counters: Int32Array;
  nextTicket: number;
  settle?: { resolve(): void; reject(error: Error): void };
}

export function createTeam(threads: number, source: string = WORKER_SOURCE): Team {
  const enqueue = createQueue();
  const newCounters = (): Int32Array => new Int32Array(new SharedArrayBuffer((threads + 1) * COUNTER_BYTES));
  let crew: Crew | undefined;
  let cancelDismissal = (): void => {};
  let nextId = 0;

  function dismiss(): void {
    for (const worker of crew?.workers ?? []) worker.stop();
    crew = undefined;
  }

  function hire(): Crew {
    const workers = Array.from({ length: threads }, () =>
      spawn(source, {
        onMessage: () => hired.settle?.resolve(),
        onDeath(cause) {
          if (crew === hired) dismiss();
          hired.settle?.reject(new Error(`A worker thread died: ${cause.message}`, { cause }));
        },
      }),
    );
    const hired: Crew = { workers, loaded: new Map(), counters: newCounters(), nextTicket: 0 };
    return hired;
  }

  /** Makes sure that the workers have the job, and gives its number. */
  function load({ workers, loaded }: Crew, job: Job): number {
    const tell = (request: Request): void => {
      for (const worker of workers) worker.post(request);
    };
    const id = loaded.get(job) ?? nextId++;
    if (!loaded.delete(job)) tell({ id, job });
    loaded.set(job, id);
    if (loaded.size > LOADED_JOBS) {
      const [[oldest, oldestId]] = loaded;
      loaded.delete(oldest);
      tell({ id: oldestId });
    }
    return id;
  }

  function start(current: Crew, job: Job, steps: number, tickets: number): Promise<void> {
    if (current.nextTicket + tickets > MAX_TICKET) Object.assign(current, { counters: newCounters(), nextTicket: 0 });
    const { workers, counters, nextTicket: firstTicket } = current;
    const id = load(current, job);
    current.nextTicket += tickets;
    for (const [thread, worker] of workers.entries()) {
      worker.post({ id, run: { firstTicket, steps, thread, threads, counters } } satisfies Request);
    }
    return new Promise((resolve, reject) => {
      current.settle = { resolve, reject };
    });
  }

  async function run(job: Job, steps: number): Promise<void> {
    cancelDismissal();
    crew ??= hire();
    const current = crew;
    const tasks = job.phases.reduce((count, phase) => count + phase.length, 0);
    const mostSteps = Math.floor(MAX_TICKET / tasks);
    for (const worker of current.workers) worker.keepAlive(true);
    for (let left = steps; left > 0; left -= mostSteps) {
      const count = Math.min(left, mostSteps);
      await start(current, job, count, count * tasks);
    }
    for (const worker of current.workers) worker.keepAlive(false);
    cancelDismissal = whenIdleFor(IDLE_MS, dismiss);
  }

  return { run: (job, steps) => enqueue(() => run(job, steps)) };
}

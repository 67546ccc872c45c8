/**
 * What a worker thread runs. These functions reach it as source text, so each may use only its parameters
 * and the language's own globals.
 */
import type { Port } from '@radiograd/core';

/** Some calls to a module's exports, all with the same arguments and then the thread's scratch address. */
export interface TaskCalls {
  readonly names: readonly string[];
  readonly arguments: readonly [number, number, number, number];
}

/** A module with its memory, and one step of work: phases in order, each of tasks that may run at once. */
export interface Job {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly phases: readonly (readonly TaskCalls[])[];
  /** The address of each thread's scratch memory. */
  readonly scratch: readonly number[];
}

export type Phases = (() => void)[][];

export function bindTasks({ phases, scratch }: Job, instance: WebAssembly.Instance, thread: number): Phases {
  const address = scratch[thread];
  return phases.map((tasks) =>
    tasks.map(({ names, arguments: [a, b, c, d] }) => {
      const functions = names.map((name) => instance.exports[name] as (...values: number[]) => void);
      return () => {
        for (let index = 0; index < functions.length; index++) functions[index](a, b, c, d, address);
      };
    }),
  );
}

/** One run of steps, as a thread is told of it. */
export interface Run {
  /** Tasks are numbered on through phases, steps and runs. This run's first has this number. */
  readonly firstTicket: number;
  readonly steps: number;
  readonly thread: number;
  readonly threads: number;
  /** Each in a cache line of its own: the number of tickets done, and then each thread's next ticket. */
  readonly counters: Int32Array;
}

/**
 * Takes part in a run, and says whether this thread finished its last task.
 *
 * Each thread is dealt the same tasks in every step, so their data stays in its cache, but takes the others'
 * when it has none left. A phase ends when its tasks are done, not when every thread has arrived. So a thread
 * that the system has put aside holds nobody up unless it is inside a task, and a sleeper needs no waking.
 */
export function takePart(phases: Phases, { firstTicket, steps, thread, threads, counters }: Run): boolean {
  const LINE_WORDS = 32;
  const SPINS = 20_000;
  const NAP_MS = 0.05;
  const LONGEST_NAP_MS = 2;
  const MISSES_BEFORE_BACKING_OFF = 3;
  const MOST_BACK_OFF = 16;

  // Spins that keep running out mean that the thread being waited for has no core, and perhaps wants this one.
  // So after a few such misses in a row this thread spins less and naps longer, until a spin succeeds.
  let misses = 0;
  function waitUntilDone(tickets: number): number {
    let done = Atomics.load(counters, 0);
    if (done >= tickets) return done;
    const backOff = misses < MISSES_BEFORE_BACKING_OFF ? 1 : Math.min(MOST_BACK_OFF, 2 ** (misses - 1));
    for (let spins = Math.ceil(SPINS / backOff); spins > 0 && done < tickets; spins--) done = Atomics.load(counters, 0);
    misses = done < tickets ? misses + 1 : 0;
    for (let nap = NAP_MS * backOff; done < tickets; nap = Math.min(nap * 1.25, LONGEST_NAP_MS)) {
      Atomics.wait(counters, 0, done, nap);
      done = Atomics.load(counters, 0);
    }
    return done;
  }

  let first = firstTicket;
  let finishedPhase = false;
  for (let step = 0; step < steps; step++) {
    for (const tasks of phases) {
      const end = first + tasks.length;
      let done = waitUntilDone(first);
      finishedPhase = false;
      for (let turn = 0; turn < threads && done < end; turn++) {
        const owner = (thread + turn) % threads;
        const cursor = (owner + 1) * LINE_WORDS;
        let count = 0;
        for (;;) {
          const seen = Atomics.load(counters, cursor);
          const ticket = Math.max(seen, first + owner);
          if (ticket >= end) break;
          if (Atomics.compareExchange(counters, cursor, seen, Math.min(ticket + threads, end)) !== seen) continue;
          tasks[ticket - first]();
          count++;
        }
        if (count === 0) continue;
        done = Atomics.add(counters, 0, count) + count;
        finishedPhase = done === end;
      }
      first = end;
    }
  }
  return finishedPhase;
}

export type Request = { id: number; job: Job } | { id: number; run: Run } | { id: number };

function serve(port: Port, bind: typeof bindTasks, work: typeof takePart): void {
  const jobs = new Map<number, { job: Job; phases?: Phases }>();
  port.listen((message) => {
    const request = message as Request;
    const known = jobs.get(request.id);
    if ('job' in request) jobs.set(request.id, { job: request.job });
    else if ('run' in request && known) {
      const { module, memory } = known.job;
      known.phases ??= bind(known.job, new WebAssembly.Instance(module, { env: { memory } }), request.run.thread);
      if (work(known.phases, request.run)) port.post('finished');
    } else jobs.delete(request.id);
  });
}

export const WORKER_SOURCE: string = `(port) => (${serve})(port, ${bindTasks}, ${takePart})`;

import { checkThreads, coreCount } from '@radiograd/core';
import type { Backend, Executable } from '@radiograd/tensor';
import { badIndexError } from '@radiograd/tensor/compiler';
import { type Build, build } from './build.ts';
import { detectFeatures, type Features } from './features.ts';
import { readTensor, writeTensor } from './layout.ts';
import { loadBuild } from './load.ts';
import { BAD_INDEX_ADDRESS } from './render/context.ts';
import { createTeam, type Team } from './threads/team.ts';
import { bindTasks } from './threads/work.ts';

export interface WasmOptions {
  /** All cores by default. Results are the same for any number. */
  readonly threads?: number;
  /** Turns off features that the runtime has, to see the code that other runtimes get. */
  readonly without?: readonly (keyof Features)[];
}

/** Threads beyond this many to a core only take turns at waking up, so they are not started. */
const MOST_THREADS_PER_CORE = 4;

/** About what it costs to end a phase across threads, and to start a run on workers and hear back. */
const PHASE_CYCLES = 2000;
const MESSAGE_CYCLES = 500_000;

/** One team for each thread count, whatever the number of back ends. */
const teams = new Map<number, Team>();

export function teamOf(threads: number): Team {
  if (!teams.has(threads)) teams.set(threads, createTeam(threads));
  return teams.get(threads) as Team;
}

/** The estimated time that sharing a step among threads saves. It is negative for a small step. */
function cyclesSaved({ phases }: Build, threads: number): number {
  return phases.reduce((saved, tasks) => {
    const total = tasks.reduce((sum, task) => sum + task.cycles, 0);
    return saved + total - Math.max(total / threads, tasks[0].cycles) - PHASE_CYCLES;
  }, 0);
}

async function load(built: Build, features: Features, threads: number): Promise<Executable> {
  const { job, instance, lease, floats, words, inputs, outputs } = await loadBuild(built, features);
  const ownTasks = bindTasks(job, instance, 0).flat();
  const saved = cyclesSaved(built, threads);

  let isReleased = false;
  function heap(): Float32Array {
    if (isReleased) throw new Error('This compiled program has been released.');
    return floats;
  }

  return {
    write: (input, values) => writeTensor(heap(), inputs[input], values),
    read: async (output) => readTensor(heap(), outputs[output]),
    async run(steps) {
      heap()[BAD_INDEX_ADDRESS] = 0;
      if (steps * saved > MESSAGE_CYCLES) {
        // After a failure, stopping workers may still write to the memory, so it is never handed out again.
        isReleased = true;
        await teamOf(threads).run(job, steps);
        isReleased = false;
      } else {
        for (let step = 0; step < steps; step++) for (const task of ownTasks) task();
      }
      if (words[BAD_INDEX_ADDRESS]) throw badIndexError();
    },
    release() {
      if (!isReleased) lease.release();
      isReleased = true;
    },
  };
}

/** Compiles programs to fused WebAssembly SIMD, and runs them on threads where memory can be shared. */
export function wasmBackend({ threads: wanted = coreCount(), without = [] }: WasmOptions = {}): Backend {
  checkThreads(wanted);
  const features = { ...detectFeatures(), ...Object.fromEntries(without.map((feature) => [feature, false])) };
  const threads = features.shared ? Math.min(wanted, MOST_THREADS_PER_CORE * coreCount()) : 1;
  return {
    name: 'wasm',
    dtype: 'float32',
    compile: async (program) => load(build(program, features, threads), features, threads),
  };
}

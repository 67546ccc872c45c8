/** Compiles a program as the back end does, and times each of its kernels on the calling thread. */
import type { FloatArray, Program } from '@radiograd/tensor';
import type { Kernel } from '@radiograd/tensor/compiler';
import { build } from './build.ts';
import { detectFeatures } from './features.ts';
import { writeTensor } from './layout.ts';
import { loadBuild } from './load.ts';
import { bindTasks, type TaskCalls } from './threads/work.ts';

export interface Profile {
  readonly kernels: readonly Kernel[];
  /** The module. It exports each kernel under its place in the list. */
  readonly bytes: Uint8Array;
  /** For each kernel, run over and over by itself. */
  readonly kernelSeconds: readonly number[];
  /** For the whole program, run as the back end runs it. */
  readonly seconds: number;
}

/** A browser's clock may tick only once a millisecond. */
const SAMPLE_MS = 1;
/** The quickest round counts: the others lose time to warming up, or to other programs. */
const ROUNDS = 5;

function secondsFor(tasks: readonly (() => void)[]): number {
  const start = performance.now();
  for (let runs = 0, batch = 1; ; batch *= 2) {
    for (let run = 0; run < batch; run++) for (const task of tasks) task();
    runs += batch;
    const elapsedMs = performance.now() - start;
    if (elapsedMs > SAMPLE_MS) return elapsedMs / 1000 / runs;
  }
}

export async function profile(program: Program, values: readonly FloatArray[]): Promise<Profile> {
  const features = detectFeatures();
  const built = build(program, features, 1);
  const { job, instance, lease, floats, inputs } = await loadBuild(built, features);
  const bind = (tasks: readonly TaskCalls[]): (() => void)[] => bindTasks({ ...job, phases: [tasks] }, instance, 0)[0];

  // Buffers share space, so a kernel finds its real inputs only if the kernels take turns in the order of a step.
  const tasks = job.phases.flat();
  const callsByKernel = new Map<number, TaskCalls[]>();
  for (const task of tasks) {
    for (const name of task.names) {
      callsByKernel.set(Number(name), [...(callsByKernel.get(Number(name)) ?? []), { ...task, names: [name] }]);
    }
  }
  const writeInputs = (): void => inputs.forEach((input, index) => void writeTensor(floats, input, values[index]));

  const kernelSeconds = built.kernels.map(() => Infinity);
  let seconds = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    writeInputs();
    for (const [kernel, calls] of callsByKernel) {
      kernelSeconds[kernel] = Math.min(kernelSeconds[kernel], secondsFor(bind(calls)));
    }
    writeInputs();
    seconds = Math.min(seconds, secondsFor(bind(tasks)));
  }
  lease.release();
  return { kernels: built.kernels, bytes: built.bytes, kernelSeconds, seconds };
}

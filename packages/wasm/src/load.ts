import { compileModule } from '#platform';
import type { Build } from './build.ts';
import type { Features } from './features.ts';
import { FLOAT_BYTES, type Placed, writeTensor } from './layout.ts';
import { type Lease, leaseMemory } from './memory-pool.ts';
import type { Job } from './threads/work.ts';

/** A build that is ready to run: compiled, with a memory that holds its constants. */
export interface Loaded {
  readonly job: Job;
  /** The calling thread's own. */
  readonly instance: WebAssembly.Instance;
  readonly lease: Lease;
  /** Two views of the memory. */
  readonly floats: Float32Array;
  readonly words: Int32Array;
  readonly inputs: readonly Placed[];
  readonly outputs: readonly Placed[];
}

export async function loadBuild(built: Build, features: Features): Promise<Loaded> {
  const module = await compileModule(built.bytes, features.widen);
  const lease = leaseMemory(built.memoryBytes, features.shared);
  const { memory } = lease;
  const instance = await WebAssembly.instantiate(module, { env: { memory } });

  const [floats, words] = [new Float32Array(memory.buffer), new Int32Array(memory.buffer)];
  words.set(built.constants, built.constantsAddress / FLOAT_BYTES);
  for (const [{ op }, placed] of built.buffers) if (op.kind === 'constant') writeTensor(floats, placed, op.values);

  const names = new Map(built.kernels.map((kernel, index) => [kernel, String(index)]));
  const phases: Job['phases'] = built.phases.map((tasks) =>
    tasks.map(({ kernels, panels, rows }) => ({
      names: kernels.map((kernel) => names.get(kernel) as string),
      arguments: [...panels, ...rows],
    })),
  );
  const [inputs, outputs] = [built.inputs, built.outputs].map((buffers) =>
    buffers.map((buffer) => built.buffers.get(buffer) as Placed),
  );
  return { job: { module, memory, phases, scratch: built.scratch }, instance, lease, floats, words, inputs, outputs };
}

/** What a back end builds on: the passes from a traced program to kernels, and the kernels' forms. */
import type { Node, Program } from '../program.ts';
import { buildKernel } from './build-kernel.ts';
import { carryState } from './carry-state.ts';
import { fuse } from './fuse.ts';
import type { Kernel } from './kernel.ts';
import { lower } from './lower.ts';
import { simplify } from './simplify.ts';

export type { ScalarName } from '../primitives/map.ts';
export { HASH_ROUNDS, RANDOM_BITS } from '../primitives/random.ts';
export { neutralValue, type ReduceName } from '../primitives/reduce.ts';
export * from './kernel.ts';
export * from './phases.ts';
export * from './plan-memory.ts';
export { columnsOf, FIXED, rowsOf, type View, viewOf } from './view.ts';

export interface KernelProgram {
  /** Run in this order, they are one step. */
  readonly kernels: readonly Kernel[];
  /** The buffers that the caller writes and reads. A piece of state is in both lists. */
  readonly inputs: readonly Node[];
  readonly outputs: readonly Node[];
}

export function compileToKernels(traced: Program): KernelProgram {
  const program = lower(simplify(traced));
  const { inputs, outputs, carried } = program;
  const kernels = carryState(fuse(program).map(buildKernel), program);
  return { kernels, inputs, outputs: [...inputs.slice(0, carried), ...outputs.slice(carried)] };
}

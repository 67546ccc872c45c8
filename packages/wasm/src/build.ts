import { InputError, roundUp } from '@radiograd/core';
import type { Node, Program } from '@radiograd/tensor';
import { compileToKernels, type KernelProgram } from '@radiograd/tensor/compiler';
import type { Features } from './features.ts';
import { FLOAT_BYTES, LINE_BYTES, type Placed } from './layout.ts';
import { placeBuffers } from './place-buffers.ts';
import { type RenderedModule, renderModule } from './render/module.ts';
import { schedule, type Task } from './schedule/tasks.ts';

/** The most that one program's tensors may take up at once. */
const MAX_TENSOR_BYTES = 2 ** 31;
const MOST_TILE_ROWS = 8;
const GIGABYTE = 2 ** 30;
const SMALL_PAGE_BYTES = 4096;

/** Everything about a program that is settled before it has any memory. */
export interface Build extends KernelProgram, RenderedModule {
  readonly phases: readonly (readonly Task[])[];
  readonly buffers: ReadonlyMap<Node, Placed>;
  readonly constantsAddress: number;
  /** The address of each thread's scratch memory. */
  readonly scratch: readonly number[];
  readonly memoryBytes: number;
}

/** Memory holds the bad-index flag, the buffers, the constants and each thread's scratch, in that order. */
export function build(program: Program, features: Features, threads: number): Build {
  const compiled = compileToKernels(program);
  const phases = schedule(compiled.kernels);
  const { buffers, end: constantsAddress } = placeBuffers(compiled, phases, LINE_BYTES);
  if (constantsAddress > MAX_TENSOR_BYTES) {
    const [needed, limit] = [constantsAddress, MAX_TENSOR_BYTES].map((bytes) => (bytes / GIGABYTE).toFixed(1));
    throw new InputError(
      `This computation needs ${needed} GB at once, and WebAssembly can give it ${limit} GB. Use smaller batches or layers.`,
    );
  }
  const rendered = renderModule(compiled.kernels, buffers, constantsAddress, features);
  const scratchStart = roundUp(constantsAddress + rendered.constants.length * FLOAT_BYTES, SMALL_PAGE_BYTES);
  const scratch = Array.from({ length: threads }, (_, thread) => scratchStart + thread * rendered.scratchBytes);
  // Padding columns and ragged tiles read past a buffer's end, by up to its size or a few of its rows.
  const overrun = [...buffers.values()].reduce(
    (most, { bytes, rowBytes }) => Math.max(most, bytes, MOST_TILE_ROWS * rowBytes),
    SMALL_PAGE_BYTES,
  );
  const memoryBytes = scratchStart + threads * rendered.scratchBytes + overrun;
  return { ...compiled, ...rendered, phases, buffers, constantsAddress, scratch, memoryBytes };
}

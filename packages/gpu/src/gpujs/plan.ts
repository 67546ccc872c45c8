import { InputError } from '@radiograd/core';
import { EXACT_IN_FLOAT32, formatShape, type Node, type Program, sizeOf } from '@radiograd/tensor';
import { columnsOf, compileToKernels, type Kernel, type PickKernel, rowsOf } from '@radiograd/tensor/compiler';
import { loopPasses } from './loop.ts';
import { checkPasses, copyPasses, gatherPass, scatterPasses } from './movement.ts';
import { MOST_ELEMENTS, newBuffer, type Pass } from './pass.ts';

/** One step of a program, as gpu.js runs it. */
export interface Plan {
  /** Each with the buffers that nothing needs after it. */
  readonly passes: readonly (Pass & { readonly frees: readonly Node[] })[];
  readonly inputs: readonly Node[];
  readonly outputs: readonly Node[];
  /** One number, which is not 0 if the step met a bad index. */
  readonly badIndex: Node;
}

function passesOf(kernel: Kernel): Pass[] {
  switch (kernel.form) {
    case 'loop':
      return loopPasses(kernel);
    case 'gather':
      return [gatherPass(kernel)];
    case 'scatter':
      return scatterPasses(kernel);
    case 'copy':
      return copyPasses(
        kernel.target,
        kernel.parts.map((part) => part.buffer),
        kernel.blocks,
      );
  }
}

/** Passes that check every list of indices, once however many kernels use it. */
function indexChecks(kernels: readonly PickKernel[]): { passes: Pass[]; badIndex: Node } {
  const passes: Pass[] = [];
  const checked = new Map<Node, Set<string>>();
  let badIndex = newBuffer([], Float32Array.of(0));
  for (const { picking, shape } of kernels) {
    const { buffer, ...layout } = picking.indices;
    const uses = checked.get(buffer) ?? new Set();
    const use = JSON.stringify([layout, picking.rows, shape[0]]);
    if (uses.has(use)) continue;
    checked.set(buffer, uses.add(use));
    const earlier = badIndex;
    badIndex = newBuffer([]);
    passes.push(...checkPasses(badIndex, earlier, picking, shape[0]));
  }
  return { passes, badIndex };
}

function checkSize({ shape }: Node): void {
  if (sizeOf(shape) <= MOST_ELEMENTS && Math.max(rowsOf(shape), columnsOf(shape)) <= EXACT_IN_FLOAT32) return;
  const [elements, length] = [MOST_ELEMENTS, EXACT_IN_FLOAT32].map((limit) => limit.toLocaleString('en'));
  throw new InputError(
    `A tensor of shape ${formatShape(shape)} is too large for gpu.js, which takes ${elements} elements in at most ` +
      `${length} rows or columns. Use smaller batches or layers.`,
  );
}

export function planPasses(program: Program): Plan {
  // gpu.js cannot write in place. So new state is compiled as a plain output, and swapped for the old after a step.
  const { kernels, inputs, outputs } = compileToKernels({ ...program, carried: 0 });
  const checks = indexChecks(kernels.filter((kernel) => 'picking' in kernel));
  const passes = [...kernels.flatMap(passesOf), ...checks.passes];
  for (const { reads, target } of passes) [...reads, target].forEach(checkSize);

  const temporary = new Set(passes.map((pass) => pass.target));
  for (const output of outputs) temporary.delete(output);
  const lastReader = new Map(passes.flatMap((pass) => pass.reads.map((buffer) => [buffer, pass])));
  const freedBy = (pass: Pass): Node[] =>
    pass.reads.filter((buffer) => temporary.has(buffer) && lastReader.get(buffer) === pass);
  return {
    passes: passes.map((pass) => ({ ...pass, frees: freedBy(pass) })),
    inputs,
    outputs,
    badIndex: checks.badIndex,
  };
}

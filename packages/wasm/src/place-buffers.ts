import type { Node } from '@radiograd/tensor';
import { buffersWritten, type KernelProgram, lifetimesOf, planMemory } from '@radiograd/tensor/compiler';
import { FLOAT_BYTES, type Layout, LINE_BYTES, type Placed, panelLayout, panelsOf, rowMajorLayout } from './layout.ts';
import type { Task } from './schedule/tasks.ts';

/** Gives each buffer a layout and an address from `start` on. Buffers whose phases do not overlap share space. */
export function placeBuffers(
  program: KernelProgram,
  phases: readonly (readonly Task[])[],
  start: number,
): { buffers: Map<Node, Placed>; end: number } {
  const { kernels } = program;
  const products = kernels.flatMap((kernel) =>
    kernel.form === 'loop' ? kernel.expressions.filter((part) => part.kind === 'product') : [],
  );
  // A left operand is read one number at a time, so along its rows any layout serves.
  const lefts = new Set(products.map(({ left }) => left.buffer));
  const inPanels = new Set([
    ...kernels.flatMap(buffersWritten),
    ...products.flatMap(({ left, right, leftIsTransposed }) => [
      right.buffer,
      ...(leftIsTransposed ? [left.buffer] : []),
    ]),
  ]);
  function layoutOf(buffer: Node): Layout {
    if (inPanels.has(buffer)) return panelLayout(buffer.shape);
    // A long row that is read as vectors starts on a cache line, so that each panel's part of it is one line and not two.
    return rowMajorLayout(buffer.shape, panelsOf(buffer.shape) > 1 && !lefts.has(buffer) ? LINE_BYTES : FLOAT_BYTES);
  }

  const kernelsByPhase = phases.map((tasks) => [...new Set(tasks.flatMap((task) => task.kernels))]);
  const lifetimes = lifetimesOf(program, kernelsByPhase, (buffer) => layoutOf(buffer).bytes);
  const { offsets, bytes } = planMemory(lifetimes);
  const buffers = new Map<Node, Placed>();
  for (const [buffer, offset] of offsets) buffers.set(buffer, { ...layoutOf(buffer), address: start + offset });
  return { buffers, end: start + bytes };
}

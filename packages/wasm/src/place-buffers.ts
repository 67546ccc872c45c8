import type { Node } from '@radiograd/tensor';
import { buffersWritten, type KernelProgram, lifetimesOf, planMemory, viewsIn } from '@radiograd/tensor/compiler';
import { type Layout, type Placed, panelLayout, rowMajorLayout } from './layout.ts';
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
  const operands = products.flatMap(viewsIn).map((view) => view.buffer);
  const inPanels = new Set([...kernels.flatMap(buffersWritten), ...operands]);
  const layoutOf = (buffer: Node): Layout => (inPanels.has(buffer) ? panelLayout : rowMajorLayout)(buffer.shape);

  const kernelsByPhase = phases.map((tasks) => [...new Set(tasks.flatMap((task) => task.kernels))]);
  const lifetimes = lifetimesOf(program, kernelsByPhase, (buffer) => layoutOf(buffer).bytes);
  const { offsets, bytes } = planMemory(lifetimes);
  const buffers = new Map<Node, Placed>();
  for (const [buffer, offset] of offsets) buffers.set(buffer, { ...layoutOf(buffer), address: start + offset });
  return { buffers, end: start + bytes };
}

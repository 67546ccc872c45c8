import type { Node } from '@radiograd/tensor';
import {
  buffersRead,
  buffersWritten,
  type KernelProgram,
  type Lifetime,
  planMemory,
  viewsIn,
} from '@radiograd/tensor/compiler';
import { type Layout, type Placed, panelLayout, rowMajorLayout } from './layout.ts';
import type { Task } from './schedule/tasks.ts';

/** Gives each buffer a layout and an address from `start` on. Buffers whose phases do not overlap share space. */
export function placeBuffers(
  { kernels, inputs, outputs }: KernelProgram,
  phases: readonly (readonly Task[])[],
  start: number,
): { buffers: Map<Node, Placed>; end: number } {
  const products = kernels.flatMap((kernel) =>
    kernel.form === 'loop' ? kernel.expressions.filter((part) => part.kind === 'product') : [],
  );
  const operands = products.flatMap(viewsIn).map((view) => view.buffer);
  const inPanels = new Set([...kernels.flatMap(buffersWritten), ...operands]);
  const layoutOf = (buffer: Node): Layout => (inPanels.has(buffer) ? panelLayout : rowMajorLayout)(buffer.shape);

  const lifetimes = new Map<Node, Lifetime>();
  function use(buffer: Node, first: number, last: number): void {
    const known = lifetimes.get(buffer) ?? { bytes: layoutOf(buffer).bytes, first, last };
    lifetimes.set(buffer, { ...known, last: Math.max(known.last, last) });
  }
  // Inputs and constants last from one run to the next, so they come before phase 0 and outlive the last.
  for (const buffer of kernels.flatMap(buffersRead)) if (buffer.op.kind === 'constant') use(buffer, -1, Infinity);
  for (const buffer of inputs) use(buffer, -1, Infinity);
  phases.forEach((tasks, phase) => {
    for (const kernel of new Set(tasks.flatMap((task) => task.kernels))) {
      for (const buffer of [...buffersRead(kernel), ...buffersWritten(kernel)]) use(buffer, phase, phase);
    }
  });
  for (const buffer of outputs) use(buffer, Infinity, Infinity);

  const { offsets, bytes } = planMemory(lifetimes);
  const buffers = new Map<Node, Placed>();
  for (const [buffer, offset] of offsets) buffers.set(buffer, { ...layoutOf(buffer), address: start + offset });
  return { buffers, end: start + bytes };
}

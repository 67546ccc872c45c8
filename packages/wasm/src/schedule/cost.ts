import { columnsOf, type Expression, type Kernel, rowsOf } from '@radiograd/tensor/compiler';
import { panelsOf, vectorsFor } from '../layout.ts';

/** What an expression costs, in simple vector operations. */
function operationsIn(part: Expression, kernel: Kernel): number {
  // A product's tile is four rows, however few the kernel has.
  if (part.kind === 'product') return part.depth * Math.max(1, 4 / rowsOf(kernel.shape));
  if (part.kind === 'map') return ['exp', 'log', 'sin', 'cos'].includes(part.name) ? 20 : 1;
  if (part.kind === 'load') return part.view.axes.slice(0, -1).includes(kernel.shape.length - 1) ? 10 : 1;
  return part.kind === 'random' ? 10 : 0;
}

/** A rough time, good enough to size and balance tasks. */
export function cyclesOf(kernel: Kernel): number {
  const vectors = rowsOf(kernel.shape) * panelsOf(kernel.shape) * vectorsFor(columnsOf(kernel.shape));
  if (kernel.form !== 'loop') return vectors * 6;
  const operations = kernel.expressions.reduce((sum, part) => sum + operationsIn(part, kernel), 0);
  return (vectors * (operations + kernel.writes.length)) / 4;
}

/** Turns kernels into phases of chains. A dispatch costs more than a small kernel does, so each phase is only one. */
import type { Node } from '@radiograd/tensor';
import {
  chainsByPhase,
  columnsOf,
  type Expression,
  type Kernel,
  type LoopKernel,
  type Product,
  type ReachRule,
  reachOfLoop,
  rowsOf,
  viewOf,
  type Write,
} from '@radiograd/tensor/compiler';

/** One workgroup takes a chain's columns through all their rows. Past this many, it pays to share the rows out. */
const MOST_CHAINED_ROWS = 1024;

export const productsIn = (kernel: Kernel): Product[] =>
  kernel.form === 'loop' ? kernel.expressions.filter((part) => part.kind === 'product') : [];

/** A product's rows are spread over many workgroups, so what it would reduce is stored, for a second kernel. */
function withReductionsApart(kernel: Kernel): Kernel[] {
  if (kernel.form !== 'loop' || !productsIn(kernel).length || !kernel.reducedAxes.length) return [kernel];
  const stores = kernel.writes.filter((write) => !write.reduce);
  const reductions = kernel.writes.flatMap((write): Write[] => {
    if (!write.reduce) return [];
    const stored = stores.find(({ value }) => value === write.value);
    const buffer: Node = stored?.buffer ?? { ...write.buffer, shape: kernel.shape };
    if (!stored) stores.push({ buffer, value: write.value });
    return [{ ...write, value: { kind: 'load', view: viewOf(buffer) } }];
  });
  const expressions: Expression[] = reductions.map(({ value }) => value);
  return [
    { ...kernel, writes: stores, reducedAxes: [] },
    { ...kernel, writes: reductions, expressions },
  ];
}

const canChain = (kernel: Kernel): kernel is LoopKernel =>
  kernel.form === 'loop' && !productsIn(kernel).length && rowsOf(kernel.shape) <= MOST_CHAINED_ROWS;

const reachOf: ReachRule = (reader, writer, buffer) =>
  canChain(reader) && canChain(writer) && columnsOf(reader.shape) === columnsOf(writer.shape)
    ? reachOfLoop(reader, buffer)
    : 'all';

/** For each phase, its chains. A layer's whole batch norm is one chain, and a product is always alone in its own. */
export function schedule(kernels: readonly Kernel[]): Kernel[][][] {
  const phases = chainsByPhase(kernels.flatMap(withReductionsApart), reachOf);
  return phases.map((chains) => chains.map((chain) => chain.map((step) => step.kernel)));
}

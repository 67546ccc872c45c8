/**
 * A third of all tallying is the roots'. But a tree lowers every error in a leaf by the same step, so the next
 * root's histogram is the sum of the leaves' histograms, each less its step times its counts.
 */
import type { Node } from '../grow.ts';
import type { Memory } from './memory.ts';
import { ERROR_BUDGET, rowAddress } from './residuals.ts';

/** Steps are rounded to integers, so the errors drift from the residuals. After this many trees they are made anew. */
const MAX_CARRIES = 16;

export interface Carry {
  /** Where the next root's histogram is gathered. */
  readonly histogram: number;
  /** What the residuals were multiplied by to make the errors. */
  readonly scale: number;
  /** How many trees have used these errors, and the sum of the sizes of all their changes. */
  readonly trees: number;
  moved: number;
}

export function startCarry(memory: Memory, histogram: number, scale: number, last: Carry | undefined): Carry {
  memory.words.fill(0, histogram / 4, (histogram + memory.histogramBytes) / 4);
  return { histogram, scale, trees: (last?.trees ?? 0) + 1, moved: last?.moved ?? 0 };
}

export function carryLeaf(memory: Memory, carry: Carry, { start, end }: Node, histogram: number, step: number): void {
  const { kernels, errors, histogramBytes } = memory;
  const amount = Math.round(step * carry.scale);
  kernels.lowerErrors(rowAddress(memory, start), rowAddress(memory, end), errors, amount);
  kernels.addLowered(carry.histogram, histogram, histogramBytes, amount);
  carry.moved += Math.abs(amount) * (end - start);
}

/** Whether the errors still follow the residuals closely, and no sum of them can overflow. */
export function isFresh({ trees, moved }: Carry): boolean {
  return trees <= MAX_CARRIES && moved < ERROR_BUDGET;
}

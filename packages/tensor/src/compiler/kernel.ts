/** The forms that a compiled program takes. A back end renders these and nothing else. */
import { InputError } from '@radiograd/core';
import type { ScalarName } from '../primitives/map.ts';
import type { ReduceName } from '../primitives/reduce.ts';
import type { Node, Origin } from '../program.ts';
import type { Shape } from '../shape.ts';
import type { View } from './view.ts';

/** Rows picked by the numbers in `indices`, which must be below `rows`. */
export interface Picking {
  readonly indices: View;
  readonly rows: number;
}

/** What a back end throws after a run in which one was not. */
export const badIndexError = (): InputError =>
  new InputError('gather or scatterAdd: an index is not a whole number within the rows that it picks from.');

export interface Product {
  readonly kind: 'product';
  readonly left: View;
  readonly right: View;
  readonly leftIsTransposed: boolean;
  readonly depth: number;
}

/** A number at each place in a kernel's shape. */
export type Expression =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'load'; readonly view: View }
  | { readonly kind: 'random'; readonly seed: View; readonly counter: View }
  | { readonly kind: 'map'; readonly name: ScalarName; readonly operands: readonly Expression[] }
  | Product;

export interface Write {
  readonly buffer: Node;
  readonly value: Expression;
  /** If set, the buffer gets the value reduced along the kernel's `reducedAxes`. */
  readonly reduce?: ReduceName;
}

interface KernelBase {
  readonly shape: Shape;
  /** The ops that ended up here. */
  readonly origins: readonly Origin[];
}

/** One pass over a shape that computes expressions and stores or reduces any number of them. */
export interface LoopKernel extends KernelBase {
  readonly form: 'loop';
  /** Each one after its operands. */
  readonly expressions: readonly Expression[];
  readonly writes: readonly Write[];
  readonly reducedAxes: readonly number[];
}

/**
 * A gather fills each row of `target` from the row of `source` that is picked for it. A scatter clears
 * `target`, then adds each row of `source` to the row that is picked for it.
 */
export interface PickKernel extends KernelBase {
  readonly form: 'gather' | 'scatter';
  readonly source: View;
  readonly picking: Picking;
  readonly target: Node;
}

/** In row-major order `target` is `blocks` blocks, each holding the next few whole rows of every part in turn. */
export interface CopyKernel extends KernelBase {
  readonly form: 'copy';
  readonly parts: readonly View[];
  readonly blocks: number;
  readonly target: Node;
}

export type Kernel = LoopKernel | PickKernel | CopyKernel;

export function viewsIn(expression: Expression): View[] {
  switch (expression.kind) {
    case 'load':
      return [expression.view];
    case 'random':
      return [expression.seed, expression.counter];
    case 'product':
      return [expression.left, expression.right];
    default:
      return [];
  }
}

export function buffersRead(kernel: Kernel): Node[] {
  const buffers = (views: readonly View[]): Node[] => views.map((view) => view.buffer);
  if (kernel.form === 'loop') return buffers(kernel.expressions.flatMap(viewsIn));
  return buffers(kernel.form === 'copy' ? kernel.parts : [kernel.source, kernel.picking.indices]);
}

export function buffersWritten(kernel: Kernel): Node[] {
  return kernel.form === 'loop' ? kernel.writes.map((write) => write.buffer) : [kernel.target];
}

/** The tensor and its ops. A method either calls `apply` with a primitive, or is built from methods that do. */
import { InputError } from '@radiograd/core';
import { allocate, type Dense, type Dtype, dtypeOf, type FloatArray } from './dense.ts';
import { evaluate, type Op, primitives, type Shortcut } from './primitives/index.ts';
import type { ScalarName } from './primitives/map.ts';
import type { ReduceName } from './primitives/reduce.ts';
import { constantNode, makeNode, type Node } from './program.ts';
import { currentOrigin, record, recording } from './recording.ts';
import {
  axesOf,
  broadcastShapes,
  checkList,
  checkShape,
  formatShape,
  resolveAxis,
  type Shape,
  sameShape,
  shapeError,
  sizeOf,
} from './shape.ts';

export type Operand = Tensor | number;
export type NestedNumbers = number | readonly NestedNumbers[];

/** One axis, several, or all of them if left out. A negative axis counts from the end. */
export type Axes = number | readonly number[];

export interface ReduceOptions {
  /** Keeps the reduced axes, with length 1, so that the result broadcasts against the input. */
  readonly keepAxes?: boolean;
}

let shortcut: Shortcut | undefined;

/** Lets a back end take over the eager ops that it is faster at. */
export function setShortcut(faster: Shortcut): void {
  shortcut = faster;
}

/** Runs a primitive, or adds it to the program being traced, and tells any tape. Every op comes through here. */
export function apply(op: Op, ...inputs: Tensor[]): Tensor {
  const name = 'name' in op ? op.name : op.kind;
  const dtype = inputs.some((input) => input.dtype === 'float64') ? 'float64' : 'float32';
  const content = recording().tracing
    ? makeNode(op, inputs.map(nodeOf), currentOrigin(name))
    : evaluate(op, inputs, dtype, shortcut);
  const output = new Tensor(content, dtype);
  // No gradient is computed now. A tape keeps the rule, for when it is walked backwards.
  record({ name, inputs, output, gradient: (call, which) => primitives[op.kind].gradient(op, call, which) });
  return output;
}

/** A tensor's place in a traced program. One that holds numbers enters as a constant. */
export function nodeOf({ content }: Tensor): Node {
  return 'op' in content ? content : constantNode(content, currentOrigin('constant'));
}

/** Refuses anything but a tensor. `path` is its place in a tree, if it has one. */
export function checkTensor(value: unknown, path = ''): Tensor {
  if (value instanceof Tensor) return value;
  const found = value?.constructor?.name ?? String(value);
  throw new InputError(`Expected a tensor${path && ` at ${path}`}, but found ${found}. Make one with tensor().`);
}

/** An immutable array of floats with any number of axes. It is collected like any other object. */
export class Tensor {
  /** The numbers or, inside `jit`, the node that stands for them. */
  readonly content: Dense | Node;
  readonly dtype: Dtype;

  constructor(content: Dense | Node, dtype?: Dtype) {
    this.content = content;
    this.dtype = dtype ?? dtypeOf(this.values);
  }

  get shape(): Shape {
    return this.content.shape;
  }

  get size(): number {
    return sizeOf(this.shape);
  }

  /** The numbers in row-major order. This is the tensor's own array: do not write to it. */
  get values(): FloatArray {
    if ('values' in this.content) return this.content.values;
    throw new InputError(
      'A tensor made inside jit has no numbers to read. Return it from the function, or use where() to choose by its value.',
    );
  }

  /** The only element, as a number. */
  item(): number {
    if (this.size === 1) return this.values[0];
    throw new InputError(`item: shape ${formatShape(this.shape)} has more than one element.`);
  }

  toArray(): NestedNumbers {
    let next = 0;
    const nest = (axis: number): NestedNumbers =>
      axis === this.shape.length ? this.values[next++] : Array.from({ length: this.shape[axis] }, () => nest(axis + 1));
    return nest(0);
  }

  /** A number as a scalar of this tensor's dtype. A tensor passes through. */
  like(operand: Operand): Tensor {
    if (operand instanceof Tensor) return operand;
    if (typeof operand !== 'number') throw new InputError(`Expected a tensor or a number, but got ${typeof operand}.`);
    return new Tensor({ shape: [], values: allocate(this.dtype, 1).fill(operand) });
  }

  #map(name: ScalarName, ...others: Operand[]): Tensor {
    return apply({ kind: 'map', name }, this, ...others.map((other) => this.like(other)));
  }

  /** For an op that is built from another, so that a mistake is reported under the name that the user wrote. */
  #checkShapes(name: string, other: Operand): void {
    broadcastShapes(name, this.shape, this.like(other).shape);
  }

  add(other: Operand): Tensor {
    return this.#map('add', other);
  }

  sub(other: Operand): Tensor {
    return this.#map('sub', other);
  }

  mul(other: Operand): Tensor {
    return this.#map('mul', other);
  }

  div(other: Operand): Tensor {
    return this.#map('div', other);
  }

  maximum(other: Operand): Tensor {
    return this.#map('maximum', other);
  }

  minimum(other: Operand): Tensor {
    this.#checkShapes('minimum', other);
    return this.neg().maximum(this.like(other).neg()).neg();
  }

  neg(): Tensor {
    return this.mul(-1);
  }

  square(): Tensor {
    return this.mul(this);
  }

  reciprocal(): Tensor {
    return this.like(1).div(this);
  }

  sign(): Tensor {
    return this.greater(0).sub(this.less(0));
  }

  abs(): Tensor {
    return this.#map('abs');
  }

  sqrt(): Tensor {
    return this.#map('sqrt');
  }

  exp(): Tensor {
    return this.#map('exp');
  }

  log(): Tensor {
    return this.#map('log');
  }

  sin(): Tensor {
    return this.#map('sin');
  }

  cos(): Tensor {
    return this.#map('cos');
  }

  floor(): Tensor {
    return this.#map('floor');
  }

  /** Comparisons give 1 where they hold and 0 elsewhere. */
  less(other: Operand): Tensor {
    return this.#map('less', other);
  }

  greater(other: Operand): Tensor {
    this.#checkShapes('greater', other);
    return this.like(other).less(this);
  }

  equal(other: Operand): Tensor {
    return this.#map('equal', other);
  }

  /** `then` where this tensor is not 0, and `otherwise` where it is. */
  where(then: Operand, otherwise: Operand): Tensor {
    return this.#map('where', then, otherwise);
  }

  #reduce(name: ReduceName, which: Axes = axesOf(this.shape), options: ReduceOptions = {}): Tensor {
    if (typeof options !== 'object')
      throw new InputError(`${name}: give several axes as a list, and then { keepAxes }.`);
    const chosen = [which].flat().map((axis) => resolveAxis(name, this.shape, axis));
    const axes = axesOf(this.shape).filter((axis) => chosen.includes(axis));
    const reduced = apply({ kind: 'reduce', name, axes }, this);
    return options.keepAxes ? reduced : reduced.reshape(this.shape.filter((_, axis) => !axes.includes(axis)));
  }

  sum(axes?: Axes, options?: ReduceOptions): Tensor {
    return this.#reduce('sum', axes, options);
  }

  mean(axes?: Axes, options?: ReduceOptions): Tensor {
    const sum = this.sum(axes, options);
    return sum.div(this.size / sum.size);
  }

  max(axes?: Axes, options?: ReduceOptions): Tensor {
    return this.#reduce('max', axes, options);
  }

  min(axes?: Axes, options?: ReduceOptions): Tensor {
    return this.neg().max(axes, options).neg();
  }

  /** The matrix product, by NumPy's rules: leading axes broadcast, and a vector acts as a row or a column. */
  matmul(other: Tensor): Tensor {
    const [a, b] = [this.shape, checkTensor(other).shape];
    const depth = a.at(-1);
    if (depth === undefined || depth !== (b.at(-2) ?? b[0])) {
      throw shapeError('matmul', a, b, 'the first must have as many columns as the second has rows');
    }
    if (b.length <= 2) {
      // One matrix serves every row, so any leading axes are just more rows.
      const product = apply({ kind: 'matmul' }, this.reshape([-1, depth]), other.reshape([depth, -1]));
      return product.reshape([...a.slice(0, -1), ...b.slice(1)]);
    }
    // The second is a stack of matrices. The primitive needs two stacks of the same shape.
    if (a.length === 1) return other.transpose().matmul(this);
    const batch = broadcastShapes('matmul', a.slice(0, -2), b.slice(0, -2), [a, b]);
    return apply({ kind: 'matmul' }, ...[this, other].map((x) => x.broadcastTo([...batch, ...x.shape.slice(-2)])));
  }

  /** The same numbers in another shape. One length may be -1, and is then worked out. */
  reshape(lengths: Shape): Tensor {
    // With a -1 among the lengths, their product is minus that of the others.
    const rest = this.size / -sizeOf(checkList('reshape', lengths));
    const shape = lengths.map((length) => (length === -1 && Number.isInteger(rest) && rest > 0 ? rest : length));
    return sameShape(shape, this.shape) ? this : apply({ kind: 'reshape', shape }, this);
  }

  broadcastTo(shape: Shape): Tensor {
    checkShape('broadcastTo', shape);
    return sameShape(shape, this.shape) ? this : apply({ kind: 'broadcast', shape: [...shape] }, this);
  }

  /** Reorders the axes. With no order given, it swaps the last two. */
  transpose(order?: readonly number[]): Tensor {
    const axes = axesOf(this.shape);
    const swapped = [...axes.slice(0, -2), ...axes.slice(-2).reverse()];
    const resolved = checkList('transpose', order ?? swapped).map((axis) => resolveAxis('transpose', this.shape, axis));
    return apply({ kind: 'transpose', order: resolved }, this);
  }

  /** Elements `start` up to, but not including, `end` along an axis. Negative places count from the end. */
  slice(along: number, start: number, end?: number): Tensor {
    const axis = resolveAxis('slice', this.shape, along);
    const place = (index = this.shape[axis]): number => (index < 0 ? index + this.shape[axis] : index);
    return apply({ kind: 'slice', axis, start: place(start), end: place(end) }, this);
  }

  /** This tensor and the others, end to end along an axis. */
  concat(others: readonly Tensor[], axis = 0): Tensor {
    const parts = checkList('concat', others).map((other) => checkTensor(other));
    return apply({ kind: 'concat', axis: resolveAxis('concat', this.shape, axis) }, this, ...parts);
  }

  /** The elements at the given indices along an axis. The indices' shape takes that axis's place. */
  gather(indices: Tensor, along = 0): Tensor {
    const axis = resolveAxis('gather', this.shape, along);
    // The primitive picks along the first axis, so the chosen one is swapped there and back.
    const order = axesOf(this.shape).with(0, axis).with(axis, 0);
    const swap = (x: Tensor): Tensor => (axis === 0 ? x : x.transpose(order));
    const picked = swap(apply({ kind: 'gather' }, swap(this), checkTensor(indices).reshape([-1])));
    return picked.reshape(this.shape.toSpliced(axis, 1, ...indices.shape));
  }

  /** A tensor of `rows` rows in which row `indices[i]` has had this tensor's row `i` added to it. */
  scatterAdd(indices: Tensor, rows: number): Tensor {
    return apply({ kind: 'scatterAdd', rows }, this, checkTensor(indices));
  }
}

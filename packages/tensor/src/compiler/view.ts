/** Transposing, slicing, broadcasting and most reshaping move no numbers: they change how a buffer is read. */
import type { Node } from '../program.ts';
import { axesOf, type Shape, sameShape, sizeOf } from '../shape.ts';

/** Marks an axis of a view whose index never moves. */
export const FIXED = -1;

/** A way to read a buffer. Along its axis `a`, the index is `starts[a]` plus the reader's index `axes[a]`. */
export interface View {
  /** The node whose value is in memory. */
  readonly buffer: Node;
  /** The buffer's shape, perhaps with its leading axes regrouped. */
  readonly shape: Shape;
  readonly axes: readonly number[];
  readonly starts: readonly number[];
}

/** Kernels see every tensor as rows and columns: the last axis is the columns. */
export const columnsOf = (shape: Shape): number => shape.at(-1) ?? 1;
export const rowsOf = (shape: Shape): number => sizeOf(shape.slice(0, -1));

const longAxes = (shape: Shape): number[] => axesOf(shape).filter((axis) => shape[axis] > 1);

/** Whether two shapes differ only by axes of length 1. */
export function differByUnitAxes(a: Shape, b: Shape): boolean {
  const [longA, longB] = [a, b].map((shape) => shape.filter((length) => length > 1));
  return sameShape(longA, longB);
}

/** A reshape that regroups a buffer's rows and leaves each row whole. It is the same buffer. */
export function isAlias({ op, inputs, shape }: Node): boolean {
  return op.kind === 'reshape' && columnsOf(shape) === columnsOf(inputs[0].shape) && !isView(inputs[0]);
}

export function isView(node: Node): boolean {
  const { kind } = node.op;
  if (kind === 'reshape') return differByUnitAxes(node.shape, node.inputs[0].shape) && !isAlias(node);
  return kind === 'broadcast' || kind === 'transpose' || kind === 'slice';
}

function moveAxes(view: View, move: (axis: number) => number): View {
  return { ...view, axes: view.axes.map((axis) => (axis === FIXED ? FIXED : move(axis))) };
}

/** How a reader that has `rank` axes finds a node's elements, with the shapes lined up at the last axis. */
export function viewOf(node: Node, rank: number = node.shape.length): View {
  const { op, shape, inputs } = node;
  if (rank !== shape.length) return moveAxes(viewOf(node), (axis) => axis + rank - shape.length);
  if (!isView(node)) {
    const axes = shape.map((length, axis) => (length === 1 ? FIXED : axis));
    return { buffer: isAlias(node) ? viewOf(inputs[0]).buffer : node, shape, axes, starts: shape.map(() => 0) };
  }
  if (op.kind === 'broadcast') return viewOf(inputs[0], rank);
  const inner = viewOf(inputs[0]);
  if (op.kind === 'transpose') return moveAxes(inner, (axis) => op.order.indexOf(axis));
  if (op.kind === 'slice') {
    const starts = inner.starts.map((start, axis) => (inner.axes[axis] === op.axis ? start + op.start : start));
    return moveAxes({ ...inner, starts }, (axis) => (shape[axis] === 1 ? FIXED : axis));
  }
  return moveAxes(inner, (axis) => longAxes(shape)[longAxes(inputs[0].shape).indexOf(axis)]);
}

/** Whether a reader of the given shape meets each element of the buffer at that element's own place. */
export function isPointwise(view: View, shape: Shape): boolean {
  return sameShape(view.shape, shape) && shape.every((length, axis) => length === 1 || view.axes[axis] === axis);
}

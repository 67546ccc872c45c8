/**
 * Code that reads and writes tensors. A thread's position is an index for each axis, as code. The last is a column,
 * always the first of a quad.
 */
import { type Node, type Shape, sizeOf } from '@radiograd/tensor';
import { type Expression, type View, viewOf } from '@radiograd/tensor/compiler';
import { type Leaf, type Printed, printExpressions, printIndices, printPlace } from '../expression.ts';
import { type Memory, QUAD, QUAD_BYTES, quadsAcross } from './memory.ts';
import { times, wgsl } from './wgsl.ts';

export type Position = readonly string[];

/** The indices of the element that comes `place`th in row-major order. */
export function unravel(shape: Shape, place: string): string[] {
  return shape.map((length, axis) => {
    if (length === 1) return '0';
    const stride = sizeOf(shape.slice(axis + 1));
    const whole = stride === 1 ? place : `${place} / ${stride}`;
    return sizeOf(shape.slice(0, axis)) === 1 ? `(${whole})` : `(${whole} % ${length})`;
  });
}

/** The position in a shape's `row`th row, at the variable `column`. */
export const positionIn = (shape: Shape, row: string): Position =>
  shape.length ? [...unravel(shape.slice(0, -1), row), 'column'] : [];

/** The quad that holds the view's element at a position, which can be assigned to. */
export function quadAt(memory: Memory, view: View, position: Position): string {
  const { arena, firstByte } = memory.placeOf(view.buffer);
  const indices = printIndices(view, position);
  const column = indices.pop() ?? '0';
  const place = printPlace([...view.shape.slice(0, -1), quadsAcross(view.shape)], [...indices, `${column} / ${QUAD}`]);
  return `arena${arena}[${firstByte / QUAD_BYTES} + ${place}]`;
}

export const ownQuadAt = (memory: Memory, buffer: Node, position: Position): string =>
  quadAt(memory, viewOf(buffer), position);

export function floatAt(memory: Memory, view: View, position: Position): string {
  return `${quadAt(memory, view, position)}[${printIndices(view, position).at(-1) ?? 0} % ${QUAD}]`;
}

/** A view's values in four columns: one load where they lie together or are all the same, and otherwise four. */
export function loadQuad(memory: Memory, view: View, position: Position): string {
  const last = position.length - 1;
  if (last < 0 || !view.axes.includes(last)) return `vec4f(${floatAt(memory, view, position)})`;
  if (view.axes.at(-1) === last && (view.starts.at(-1) as number) % QUAD === 0) return quadAt(memory, view, position);
  const lanes = times(QUAD, (lane) => floatAt(memory, view, position.with(last, `(${position[last]} + ${lane})`)));
  return `vec4f(${lanes.join(', ')})`;
}

/** Statements that compute expressions at a position. Products are done by then, in variables `product0` and so on. */
export function computeAt(
  memory: Memory,
  wanted: readonly Expression[],
  shape: Shape,
  position: Position,
  products: readonly Expression[] = [],
): Printed {
  return printExpressions(wanted, wgsl, (leaf: Leaf) => {
    if (leaf.kind === 'load') return loadQuad(memory, leaf.view, position);
    if (leaf.kind === 'product') return `product${products.indexOf(leaf)}`;
    const [seed, counter] = [leaf.seed, leaf.counter].map((view) => floatAt(memory, view, []));
    return `random(${seed}, ${counter}, ${printPlace(shape, position)})`;
  });
}

import { InputError } from '@radiograd/core';

/** The length of each axis. A scalar's shape is `[]`. */
export type Shape = readonly number[];

export function sizeOf(shape: Shape): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a.length === b.length && a.every((length, axis) => length === b[axis]);
}

export function formatShape(shape: Shape): string {
  return `[${shape.join(', ')}]`;
}

export function axesOf(shape: Shape): number[] {
  return shape.map((_, axis) => axis);
}

export function shapeError(op: string, a: Shape, b: Shape, reason: string): InputError {
  return new InputError(`${op}: shapes ${formatShape(a)} and ${formatShape(b)} do not fit: ${reason}.`);
}

/** Other libraries take `zeros(2, 3)` or `concat(a, b)`, so a missing list is a common slip. */
export function checkList<Item>(op: string, list: readonly Item[]): readonly Item[] {
  if (Array.isArray(list)) return list;
  throw new InputError(`${op}: expected a list in square brackets, but got ${typeof list}.`);
}

export function checkShape(op: string, shape: Shape): Shape {
  if (checkList(op, shape).every((length) => Number.isInteger(length) && length >= 1)) return shape;
  throw new InputError(`${op}: ${formatShape(shape)} is not a shape: each length must be a whole number from 1.`);
}

/** Counts a negative axis from the end, and refuses one that the shape lacks. */
export function resolveAxis(op: string, shape: Shape, axis: number): number {
  if (typeof axis !== 'number') throw new InputError(`${op}: an axis must be a number, but got ${typeof axis}.`);
  const resolved = axis < 0 ? axis + shape.length : axis;
  if (shape[resolved] === undefined) throw new InputError(`${op}: shape ${formatShape(shape)} has no axis ${axis}.`);
  return resolved;
}

/** Prepends axes of length 1 until the shape has the given rank. */
export function padShape(shape: Shape, rank: number): Shape {
  return [...new Array(rank - shape.length).fill(1), ...shape];
}

/** NumPy's rule: shapes line up at their last axis, and a length of 1 stretches to match. */
export function broadcastShapes(op: string, a: Shape, b: Shape, named: readonly [Shape, Shape] = [a, b]): Shape {
  if (sameShape(a, b)) return a;
  const rank = Math.max(a.length, b.length);
  const other = padShape(b, rank);
  return padShape(a, rank).map((length, axis) => {
    if (length === other[axis] || length === 1 || other[axis] === 1) return Math.max(length, other[axis]);
    throw shapeError(op, ...named, `lengths ${length} and ${other[axis]} differ, and neither is 1`);
  });
}

export function broadcastsTo(shape: Shape, target: Shape): boolean {
  if (shape.length > target.length) return false;
  return padShape(shape, target.length).every((length, axis) => length === 1 || length === target[axis]);
}

/** How far apart neighbours along each axis lie in row-major order. It is 0 where the length is 1. */
export function stridesOf(shape: Shape): number[] {
  return shape.map((length, axis) => (length === 1 ? 0 : sizeOf(shape.slice(axis + 1))));
}

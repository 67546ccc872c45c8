import { InputError } from '@radiograd/core';
import { padShape, type Shape, sizeOf, stridesOf } from './shape.ts';

export type Dtype = 'float32' | 'float64';
export type FloatArray = Float32Array | Float64Array;

/** Float32 holds every whole number up to here. Indices, seeds and counters are floats, so it is their limit. */
export const EXACT_IN_FLOAT32: number = 2 ** 24;

/** Numbers in row-major order, with their shape: what a primitive's forward rule works on. */
export interface Dense {
  readonly shape: Shape;
  readonly values: FloatArray;
}

export function allocate(dtype: Dtype, length: number): FloatArray {
  if (dtype === 'float32') return new Float32Array(length);
  if (dtype === 'float64') return new Float64Array(length);
  throw new InputError(`A dtype is 'float32' or 'float64', not ${dtype}.`);
}

export function dtypeOf(values: ArrayLike<number>): Dtype {
  return values instanceof Float64Array ? 'float64' : 'float32';
}

/**
 * Walks a shape row by row. For each row it gives the row's place in row-major order and its place in a
 * second array laid out by `strides`, and then the row's length and its step in that second array.
 */
export function forEachRow(
  shape: Shape,
  strides: readonly number[],
  visit: (place: number, stridedPlace: number, length: number, step: number) => void,
): void {
  const last = shape.findLastIndex((length) => length > 1);
  const length = shape[last] ?? 1;
  let place = 0;
  const walk = (axis: number, stridedPlace: number): void => {
    if (axis >= last) {
      visit(place, stridedPlace, length, strides[last] ?? 0);
      place += length;
    } else {
      for (let index = 0; index < shape[axis]; index++) walk(axis + 1, stridedPlace + index * strides[axis]);
    }
  };
  walk(0, 0);
}

/** A typed array's own methods have a fixed cost, which a row of this length repays. */
const LONG_ROW = 40;

/** Fills `out` by reading `source` through strides. Transposing, slicing and broadcasting are all this. */
export function copyStrided(out: Dense, source: FloatArray, strides: readonly number[], offset = 0): void {
  const { values } = out;
  forEachRow(out.shape, strides, (to, from, length, step) => {
    const start = offset + from;
    if (step === 0 && length >= LONG_ROW) values.fill(source[start], to, to + length);
    else if (step === 1 && length >= LONG_ROW) values.set(source.subarray(start, start + length), to);
    else for (let i = 0; i < length; i++) values[to + i] = source[start + i * step];
  });
}

/** The values, repeated as needed to fill a shape that they broadcast to. */
export function stretch({ shape, values }: Dense, target: Shape): FloatArray {
  if (values.length === sizeOf(target)) return values;
  const out = allocate(dtypeOf(values), sizeOf(target));
  if (values.length === 1) return out.fill(values[0]);
  copyStrided({ shape: target, values: out }, values, stridesOf(padShape(shape, target.length)));
  return out;
}

import { checkShape, type Shape, shapeError } from '../shape.ts';
import type { Primitive } from './primitive.ts';

/**
 * The 32-bit hash behind random numbers, as rounds of `x ^= x >>> shift; x *= factor`. Every back end
 * computes these same rounds. The constants are those of Chris Wellons's "lowbias32".
 */
export const HASH_ROUNDS: readonly { readonly shift: number; readonly factor: number }[] = [
  { shift: 16, factor: 0x7feb352d },
  { shift: 15, factor: 0x846ca68b | 0 },
  { shift: 16, factor: 1 },
];

/** A random number is the hash's top bits, as many as a float32 holds exactly. */
export const RANDOM_BITS = 24;

function hash(value: number): number {
  let x = value | 0;
  for (const { shift, factor } of HASH_ROUNDS) x = Math.imul(x ^ (x >>> shift), factor);
  return x;
}

/** A seed or counter as a back end sees it: a float32, cut to a whole number within 32 bits. */
const toInteger = (value: number): number => Math.min(Math.max(Math.fround(value), -(2 ** 31)), 2 ** 31 - 1) | 0;

export interface RandomOp {
  readonly kind: 'random';
  readonly shape: Shape;
}

/**
 * Uniform numbers on [0, 1), each a hash of a seed, a counter and the element's place. There is no
 * generator state, so any thread can compute any element.
 */
export const random: Primitive<RandomOp> = {
  shape({ shape }, [seed, counter]) {
    if (seed.length || counter.length) throw shapeError('uniform', seed, counter, 'seed and counter must be scalars');
    return checkShape('uniform', shape);
  },
  forward(_, [seed, counter], { values }) {
    const key = hash(hash(toInteger(seed.values[0])) + toInteger(counter.values[0]));
    for (let i = 0; i < values.length; i++) values[i] = (hash(key + i) >>> (32 - RANDOM_BITS)) / 2 ** RANDOM_BITS;
  },
  gradient: () => undefined,
};

/** Weighted sums of long arrays, as generated SIMD. A filter is such a sum: of one array at many shifts. */
import { roundUp } from '@radiograd/core';
import {
  compileOnce,
  countUp,
  defineFunction,
  f32x4,
  i32,
  instantiate,
  integers,
  LANES,
  VECTOR_BYTES,
  v128,
  type WasmFunction,
} from '@radiograd/wasm';

export interface Term {
  /** One of the mixer's arrays, and the place in it that lines up with the sum's start. */
  readonly array: Float32Array;
  readonly start: number;
  readonly weight: number;
}

export interface Mixer {
  readonly arrays: readonly Float32Array[];
  /** The sum of the terms. The next call overwrites it. */
  mix(terms: readonly Term[]): Float32Array;
}

/** Sums that are kept in registers at once, so that no addition waits for the one before. */
const VECTORS = 8;
const MOST_TERMS = 128;
/** The memory starts with the terms, each an address and a weight, and then holds the sum. */
const TERM_BYTES = 8;
const SUM_ADDRESS = MOST_TERMS * TERM_BYTES;
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

type Mix = (termBytes: number, sumBytes: number) => void;

/** It multiplies and adds separately, so every processor gives the same bits. */
function mixFunction(): WasmFunction {
  return defineFunction('mix', integers(2), ([termBytes, sumBytes], newLocal) => {
    const [place, term, source] = integers(3).map(newLocal);
    const weight = newLocal('v128');
    const sums = Array.from({ length: VECTORS }, () => newLocal('v128'));
    const addTerm = [
      source.set(i32.add(i32.load(term.get), place.get)),
      weight.set(v128.load32Splat(term.get, FLOAT_BYTES)),
      sums.map((sum, at) =>
        sum.set(f32x4.add(sum.get, f32x4.mul(weight.get, v128.load(source.get, at * VECTOR_BYTES)))),
      ),
    ];
    return countUp(place, i32.const(0), sumBytes.get, VECTORS * VECTOR_BYTES, [
      sums.map((sum) => sum.set(v128.zero)),
      countUp(term, i32.const(0), termBytes.get, TERM_BYTES, addTerm),
      sums.map((sum, at) => v128.store(place.get, sum.get, SUM_ADDRESS + at * VECTOR_BYTES)),
    ]);
  });
}

const compile = compileOnce(() => [mixFunction()], { widen: true });

/** A mixer for sums of one length, with zeroed arrays of the given lengths to take terms from. */
export function createMixer(sumLength: number, arrayLengths: readonly number[]): Mixer {
  // The last round of vectors runs past the end of the sum, and of the arrays.
  const bytesOf = (length: number): number => roundUp(length + VECTORS * LANES, VECTORS * LANES) * FLOAT_BYTES;
  const starts = [SUM_ADDRESS + bytesOf(sumLength)];
  for (const [at, length] of arrayLengths.entries()) starts.push(starts[at] + bytesOf(length));
  const { kernels, buffer } = instantiate<{ mix: Mix }>(compile(), starts[arrayLengths.length]);

  const table = new DataView(buffer, 0, SUM_ADDRESS);
  const sum = new Float32Array(buffer, SUM_ADDRESS, sumLength);
  return {
    arrays: arrayLengths.map((length, at) => new Float32Array(buffer, starts[at], length)),
    mix(terms: readonly Term[]): Float32Array {
      terms.forEach(({ array, start, weight }, at) => {
        table.setUint32(at * TERM_BYTES, array.byteOffset + start * FLOAT_BYTES, true);
        table.setFloat32(at * TERM_BYTES + FLOAT_BYTES, weight, true);
      });
      kernels.mix(terms.length * TERM_BYTES, sum.byteLength);
      return sum;
    },
  };
}

/** Feeds frames of samples to the kernel, and reads its sums back. */
import { CHUNK_SAMPLES, roundUp } from '@radiograd/core';
import { compileOnce, instantiate, VECTOR_BYTES } from '@radiograd/wasm/assembler';
import { type AddFrames, addFramesFunction, addressOf, BINS, type Table, twiddleAngle } from './kernel.ts';
import type { Moments, Products } from './moments.ts';

export const BANDS = 8;
const BAND_BINS = BINS / 2 / BANDS;

export interface FrameSums {
  readonly moments: Moments;
  /** The products of the windowed frames' spectra within each band of frequencies ±f, from the lowest up. */
  readonly bands: readonly Products[];
  /** The frames laid on top of each other: I, Q, I, Q... */
  readonly frameSum: Float64Array;
}

export interface FrameAdder {
  /** Room for a chunk's values, in the kernel's own memory. */
  readonly input: Float64Array;
  /** Adds the input's first samples, less `origin`. A part of a frame counts as if the origin filled it up. */
  add(samples: number, origin: readonly number[]): void;
  /** The sums since the last call. */
  take(): FrameSums;
}

const compile = compileOnce(() => [addFramesFunction()]);

export function frameAdder(frameSamples: number): FrameAdder {
  const bytes = addressOf('samples') + (CHUNK_SAMPLES + 2 * BINS) * VECTOR_BYTES;
  const { kernels, buffer } = instantiate<{ addFrames: AddFrames }>(compile(), bytes);
  const table = (name: Table, vectors: number = BINS): Float64Array =>
    new Float64Array(buffer, addressOf(name), 2 * vectors);
  const fillBothLanes = (name: Table, valueAt: (index: number) => number): void =>
    table(name).set(table(name).map((_, at) => valueAt(at >> 1)));
  fillBothLanes('window', (n) => Math.sin((Math.PI * n) / frameSamples) ** 2);
  fillBothLanes('cos', (index) => Math.cos(twiddleAngle(index)));
  fillBothLanes('sin', (index) => Math.sin(twiddleAngle(index)));

  let count = 0;
  return {
    input: table('samples', CHUNK_SAMPLES),
    add(samples: number, origin: readonly number[]): void {
      const padded = table('samples', roundUp(samples, 2 * frameSamples));
      for (let at = 2 * samples; at < padded.length; at++) padded[at] = origin[at % 2];
      table('origin').set(origin);
      kernels.addFrames(frameSamples * VECTOR_BYTES, padded.byteLength);
      count += samples;
    },
    take(): FrameSums {
      const [frameSum, [ii, qq, iq], squares, crosses] = [
        table('frameSum', frameSamples),
        table('totals'),
        table('squares'),
        table('crosses'),
      ];
      const railSum = (rail: number): number =>
        frameSum.reduce((sum, value, at) => (at % 2 === rail ? sum + value : sum), 0);
      const bands = Array.from({ length: BANDS }, (_, band) => {
        const sums = { ii: 0, qq: 0, iq: 0 };
        for (let bin = band * BAND_BINS; bin < (band + 1) * BAND_BINS; bin++) {
          for (const at of [2 * bin, 2 * ((BINS - bin) % BINS)]) {
            sums.ii += squares[at];
            sums.qq += squares[at + 1];
            sums.iq += crosses[at];
          }
        }
        return sums;
      });
      const sums = { moments: { count, i: railSum(0), q: railSum(1), ii, qq, iq }, bands, frameSum: frameSum.slice() };
      for (const name of ['frameSum', 'totals', 'squares', 'crosses'] as const) table(name).fill(0);
      count = 0;
      return sums;
    },
  };
}

/** The test frame of "Joint Estimation of Multiple RF Impairments Using Deep Multi-Task Learning", as symbols. */
import type { Random } from '@radiograd/core';
import { createSignal, type Signal } from './complex.ts';

export const GUARD_SYMBOLS = 245;
const SEQUENCE_LENGTH = 511;
export const PREAMBLE_SYMBOLS: number = 2 * SEQUENCE_LENGTH;
const BLOCKS = 10;
const BLOCK_SYMBOLS = 64;
const PREFIX_SYMBOLS = 16;
export const DATA_START: number = GUARD_SYMBOLS + PREAMBLE_SYMBOLS;
export const FRAME_SYMBOLS: number = DATA_START + BLOCKS * (PREFIX_SYMBOLS + BLOCK_SYMBOLS);

/** Q carries I's sequence half a period on, so that no echo of one rail looks like the other. */
const Q_SHIFT = 255;

/** One period of the m-sequence of 1 + x^5 + x^9, as ±1. */
export function mSequence(): number[] {
  const bits: number[] = [];
  for (let n = 0; n < SEQUENCE_LENGTH; n++) bits.push(n < 9 ? 1 : bits[n - 9] ^ bits[n - 5]);
  return bits.map((bit) => 1 - 2 * bit);
}

export function preambleSymbols(): Signal {
  const chips = mSequence();
  const rail = (shift: number): Float64Array =>
    Float64Array.from({ length: PREAMBLE_SYMBOLS }, (_, k) => chips[(k + shift) % SEQUENCE_LENGTH] * Math.SQRT1_2);
  return { re: rail(0), im: rail(Q_SHIFT) };
}

/** One rail of a random QPSK symbol of unit power. */
export const drawQpskRail = (random: Random): number => (random.integer(2) ? Math.SQRT1_2 : -Math.SQRT1_2);

/** A silent guard, the preamble, and blocks of QPSK data with cyclic prefixes. Without `random`, the data are zeros. */
export function frameSymbols(random?: Random): Signal {
  const frame = createSignal(FRAME_SYMBOLS);
  const preamble = preambleSymbols();
  for (const rail of ['re', 'im'] as const) {
    frame[rail].set(preamble[rail], GUARD_SYMBOLS);
    for (let start = DATA_START; random && start < FRAME_SYMBOLS; start += PREFIX_SYMBOLS + BLOCK_SYMBOLS) {
      const block = Array.from({ length: BLOCK_SYMBOLS }, () => drawQpskRail(random));
      frame[rail].set([...block.slice(-PREFIX_SYMBOLS), ...block], start);
    }
  }
  return frame;
}

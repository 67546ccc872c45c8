import { createMatrix, type Matrix, matrixFromRows, rowOf, yieldToEvents } from '@radiograd/core';
import type { RfImpairmentDataset } from '@radiograd/datasets/rf-impairments';
import {
  createSignal,
  PREAMBLE_SYMBOLS,
  SAMPLES_PER_SYMBOL,
  type Signal,
  WINDOW_SAMPLES,
} from '@radiograd/radio/frame';

const ROWS_BETWEEN_PAUSES = 256;

/** What `describe` says of each frame's preamble, which is every fourth sample of a network's input, and the labels. */
export async function describePreambles(
  frames: RfImpairmentDataset,
  describe: (z: Signal, row: number) => readonly number[],
  signal: AbortSignal | undefined,
): Promise<{ described: Matrix; labels: Matrix }> {
  const window = new Float32Array(frames.features);
  const z = createSignal(PREAMBLE_SYMBOLS);
  const labels = createMatrix(frames.rows, frames.targets);
  const described: (readonly number[])[] = [];
  for (let row = 0; row < frames.rows; row++) {
    if (row % ROWS_BETWEEN_PAUSES === 0) await yieldToEvents();
    signal?.throwIfAborted();
    frames.read([row], window, rowOf(labels, row));
    for (let symbol = 0; symbol < PREAMBLE_SYMBOLS; symbol++) {
      z.re[symbol] = window[SAMPLES_PER_SYMBOL * symbol];
      z.im[symbol] = window[WINDOW_SAMPLES + SAMPLES_PER_SYMBOL * symbol];
    }
    described.push(describe(z, row));
  }
  return { described: matrixFromRows(described), labels };
}

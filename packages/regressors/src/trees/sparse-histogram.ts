/**
 * A histogram of one feature over one node's rows. A bit for each bin, and a flag for each word of 64 bits, marks the
 * bins that hold rows, so a small node costs little however many bins there are.
 */

import { instantiate } from '@radiograd/wasm/instance';
import type { Split } from './grow.ts';

/** A column with no more distinct values than this is split exactly. More bins would not stay in the cache. */
export const MAX_BINS = 8191;

/** A count holds rows before the point and their weight, in this unit, after it. One addition then updates both. */
export const WEIGHT_UNIT: number = 2 ** -27;

/** Up to this many rows, a count's two parts fit float64's 53 bits. */
export const MAX_ROWS = 60_000_000;

/** Two float64 numbers: a sum of errors and a count. A bin is one, and so is each row's part in it. */
export const ENTRY_BYTES = 16;

// Addresses in WebAssembly's memory. The bins start at 0.
export const MARKS: number = ENTRY_BYTES * (MAX_BINS + 1);
export const FLAGS: number = MARKS + (MAX_BINS + 1) / 8;
/** The best gain as a float64, then the address of its bin in `FILLED`, or 0. */
export const RESULT: number = FLAGS + (MAX_BINS + 1) / 64;
/** For a bundle, a byte for each code: 1 if it may be cut off. */
export const DRAWN: number = RESULT + 64;
/** The bins that held rows, in ascending order. */
export const FILLED: number = DRAWN + (MAX_BINS + 1);
const ROWS = FILLED + 4 * (MAX_BINS + 1);

interface SparseKernels {
  /** Adds each row's entry to its bin, and marks the bin. `at` and `end` are addresses in the list of bins. */
  tally(at: number, end: number, entries: number): void;
  /** Tries a cut at each marked bin whose side has a count between `few` and `many`, and empties the histogram. */
  scan(isBundle: number, few: number, many: number, nodeWeight: number, bestGain: number): void;
}

export interface SparseHistogram {
  /** For each row of the node in hand: its weighted distance from the node's mean, and its count. */
  readonly entries: Float64Array;
  /** Each of those rows' bin, for the feature in hand. */
  readonly bins: Int32Array;
  /**
   * Tries a cut at each bin that holds rows, and updates `best` but for its feature. Returns whether one was better.
   * `weight` is in `WEIGHT_UNIT`s. A bundle comes with `drawnCodes`, which is 1 for each code that may be cut off.
   */
  improve(best: Split, rows: number, weight: number, minLeafRows: number, drawnCodes?: Uint8Array): boolean;
}

function createHistogram(module: WebAssembly.Module, mostRows: number): SparseHistogram {
  const binsAt = ROWS + ENTRY_BYTES * mostRows;
  const { kernels, buffer } = instantiate<SparseKernels>(module, binsAt + 4 * mostRows);
  const { tally, scan } = kernels;
  const [words, doubles, drawn] = [new Int32Array(buffer), new Float64Array(buffer), new Uint8Array(buffer, DRAWN)];
  return {
    entries: new Float64Array(buffer, ROWS, 2 * mostRows),
    bins: new Int32Array(buffer, binsAt, mostRows),
    improve(best, rows, weight, minLeafRows, drawnCodes) {
      if (drawnCodes) drawn.set(drawnCodes);
      tally(binsAt, binsAt + 4 * rows, ROWS);
      scan(drawnCodes ? 1 : 0, minLeafRows, rows - minLeafRows + 1, weight, best.gain);
      const place = words[RESULT / 4 + 2] / 4;
      if (place === 0) return false;
      best.gain = doubles[RESULT / 8];
      best.bin = words[place];
      best.nextBin = words[place + 1];
      return true;
    },
  };
}

let largest: SparseHistogram | undefined;

/** A search runs to its end without a pause and leaves the histogram empty, so one serves every tree on a thread. */
export function sparseHistogram(module: WebAssembly.Module, rows: number): SparseHistogram {
  if (!largest || largest.bins.length < rows) largest = createHistogram(module, rows);
  return largest;
}

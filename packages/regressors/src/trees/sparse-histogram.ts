/**
 * A histogram of one feature over one node's rows. A bit for each bin, and a bit for each 32 of those, marks the
 * bins that hold rows, so a small node costs little however many bins there are.
 *
 * Each loop is a function of its own over a few arrays: with more, the processor runs out of registers.
 */
import type { Split } from './grow.ts';

/** A column with no more distinct values than this is split exactly. More bins would not stay in the cache. */
export const MAX_BINS = 8191;

const WORDS = (MAX_BINS + 1) / 32;
const TOP_WORDS = WORDS / 32;

// A search runs to its end without a pause and leaves these empty, so one set serves every tree on a thread.
/** Each bin's sum of errors, weight and rows. */
const totals = new Float64Array(3 * (MAX_BINS + 1));
const marks = new Int32Array(WORDS + TOP_WORDS);
const filledBins = new Int32Array(MAX_BINS + 1);

/** The node in hand. */
export interface NodeRows {
  rows: number;
  weight: number;
  /** Each row's weighted distance from the node's mean, and its weight. */
  readonly entries: Float64Array;
  /** Each row's bin, for the feature in hand. */
  readonly bins: Int32Array;
}

function tally({ rows, entries, bins }: NodeRows): void {
  for (let at = 0; at < rows; at++) {
    const bin = bins[at];
    const error = entries[2 * at];
    const weight = entries[2 * at + 1];
    totals[3 * bin] += error;
    totals[3 * bin + 1] += weight;
    totals[3 * bin + 2] += 1;
    marks[bin >> 5] |= 1 << bin;
    marks[WORDS + (bin >> 10)] |= 1 << (bin >> 5);
  }
}

const lowestBit = (word: number): number => 31 - Math.clz32(word ^ (word - 1));

/** Turns the marks into an ascending list, and returns its length. */
function listFilledBins(): number {
  let count = 0;
  for (let top = 0; top < TOP_WORDS; top++) {
    for (let words = marks[WORDS + top]; words !== 0; words &= words - 1) {
      const word = 32 * top + lowestBit(words);
      for (let bits = marks[word]; bits !== 0; bits &= bits - 1) filledBins[count++] = 32 * word + lowestBit(bits);
      marks[word] = 0;
    }
    marks[WORDS + top] = 0;
  }
  return count;
}

function scan(best: Split, node: NodeRows, filled: number, minLeafRows: number, bundleCodes?: Uint8Array): boolean {
  const { weight: nodeWeight } = node;
  const mostRows = node.rows - minLeafRows;
  let bestGain = best.gain;
  let bestAt = -1;
  let sum = 0;
  let weight = 0;
  let rows = 0;
  for (let at = 0; at < filled; at++) {
    const place = 3 * filledBins[at];
    // An ordered feature's left side is all the bins so far. A bundle's is this bin alone.
    if (bundleCodes) sum = weight = rows = 0;
    sum += totals[place];
    weight += totals[place + 1];
    rows += totals[place + 2];
    totals[place] = totals[place + 1] = totals[place + 2] = 0;
    if (rows < minLeafRows || rows > mostRows || bundleCodes?.[filledBins[at]] === 0) continue;

    // With errors that sum to zero over the node, one side's sum s and weight w gain s²/w + s²/(W - w).
    const gain = (sum * sum * nodeWeight) / (weight * (nodeWeight - weight));
    if (gain > bestGain) {
      bestGain = gain;
      bestAt = at;
    }
  }
  if (bestAt < 0) return false;
  best.gain = bestGain;
  best.bin = filledBins[bestAt];
  best.nextBin = filledBins[bestAt + 1];
  return true;
}

/**
 * Tries a cut at each bin that holds rows, and updates `best` but for its feature. Returns whether one was better.
 * A bundle comes with `bundleCodes`, which is 1 for each code that may be cut off.
 */
export function improveSplit(best: Split, node: NodeRows, minLeafRows: number, bundleCodes?: Uint8Array): boolean {
  tally(node);
  return scan(best, node, listFilledBins(), minLeafRows, bundleCodes);
}

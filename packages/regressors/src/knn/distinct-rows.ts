import { createMatrix, type Matrix, randomStream } from '@radiograd/core';

export interface DistinctRows {
  /** The first row of each set of equal rows. */
  readonly rows: Int32Array;
  /** By row of the table, and filled in for those first rows only: the size of the set and its mean targets. */
  readonly counts: Int32Array;
  readonly means: Matrix;
}

const EMPTY = -1;
/** 2³² over the golden ratio: multiplying by it spreads every bit into the top ones. */
const GOLDEN = 0x9e3779b1 | 0;

/** A sum of each cell's bits times its column's key. No term waits for another, so the loop runs at full speed. */
function hashRow(words: Int32Array, start: number, keys: Int32Array): number {
  let sum = 0;
  for (let column = 0; column < keys.length; column++) {
    const bits = words[start + 2 * column] ^ words[start + 2 * column + 1];
    // Round numbers differ only in their top bits, which a product would mostly push out.
    sum = (sum + Math.imul(bits ^ (bits >>> 18), keys[column])) | 0;
  }
  return Math.imul(sum ^ (sum >>> 16), GOLDEN);
}

/** Merges equal rows of `x`, so that a table of few distinct rows is searched as a small one. */
export function distinctRows(x: Matrix, y: Matrix): DistinctRows {
  const words = new Int32Array(x.values.buffer, x.values.byteOffset, 2 * x.values.length);
  const width = 2 * x.columns;
  const random = randomStream(0, 'row hash');
  const keys = new Int32Array(x.columns).map(() => random.integer(2 ** 32) | 1);
  const areEqual = (first: number, second: number): boolean => {
    for (let word = 0; word < width; word++) {
      if (words[first * width + word] !== words[second * width + word]) return false;
    }
    return true;
  };

  // A hash table with linear probing, at most half full.
  const bits = Math.ceil(Math.log2(x.rows)) + 1;
  const slots = new Int32Array(2 ** bits).fill(EMPTY);
  const rows = new Int32Array(x.rows);
  const counts = new Int32Array(x.rows);
  const means = createMatrix(y.rows, y.columns);
  let distinct = 0;
  for (let row = 0; row < x.rows; row++) {
    let slot = hashRow(words, row * width, keys) >>> (32 - bits);
    while (slots[slot] !== EMPTY && !areEqual(slots[slot], row)) slot = (slot + 1) & (slots.length - 1);
    if (slots[slot] === EMPTY) slots[slot] = rows[distinct++] = row;

    const first = slots[slot];
    counts[first]++;
    for (let target = 0; target < y.columns; target++) {
      const at = first * y.columns + target;
      means.values[at] += (y.values[row * y.columns + target] - means.values[at]) / counts[first];
    }
  }
  return { rows: rows.subarray(0, distinct), counts, means };
}

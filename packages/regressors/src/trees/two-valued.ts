import type { Matrix } from '@radiograd/core';

/** A column of one or two values, as a one-hot column is. */
export interface TwoValued {
  readonly column: number;
  /** The first row's value, and the other, which may be the same. */
  readonly first: number;
  other: number;
  /** A bit for each row that holds the other value. */
  readonly otherBits: Int32Array;
}

/** Rows that are looked at together: they stay in the cache, and their bits fill a word. */
const BLOCK_ROWS = 32;

/** Notes a block's cells. False if they show a third value. */
function addBlock(pair: TwoValued, { rows, columns, values }: Matrix, block: number): boolean {
  const { column, first } = pair;
  const start = block * BLOCK_ROWS * columns + column;
  const count = Math.min(BLOCK_ROWS, rows - block * BLOCK_ROWS);
  let bits = 0;
  for (let row = 0; row < count; row++) bits |= Number(values[start + row * columns] !== first) << row;
  pair.otherBits[block] = bits;
  for (; bits !== 0; bits &= bits - 1) {
    const value = values[start + lowestBit(bits) * columns];
    if (pair.other === first) pair.other = value;
    else if (value !== pair.other) return false;
  }
  return true;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Finds them in one pass in the table's own order, since copying each column out would take far longer. */
export function twoValuedColumns(x: Matrix): TwoValued[] {
  const blocks = Math.ceil(x.rows / BLOCK_ROWS);
  const allBits = new Int32Array(x.columns * blocks);
  let pairs = Array.from(x.values.subarray(0, x.columns), (first, column) => ({
    column,
    first,
    other: first,
    otherBits: allBits.subarray(column * blocks, (column + 1) * blocks),
  }));
  for (let block = 0; block < blocks; block++) pairs = pairs.filter((pair) => addBlock(pair, x, block));
  return pairs;
}

/** The rows that hold the higher of the two values, in order. */
export function highRowsOf({ first, other, otherBits }: TwoValued, rows: number): number[] {
  const highRows: number[] = [];
  for (let block = 0; block < otherBits.length; block++) {
    for (let bits = other > first ? otherBits[block] : ~otherBits[block]; bits !== 0; bits &= bits - 1) {
      const row = block * BLOCK_ROWS + lowestBit(bits);
      if (row < rows) highRows.push(row);
    }
  }
  return highRows;
}

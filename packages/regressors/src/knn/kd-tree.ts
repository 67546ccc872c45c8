import type { Matrix } from '@radiograd/core';
import type { Neighborhood } from './neighborhood.ts';

/**
 * A balanced k-d tree with no pointers. The node over leaves `first` to `end` splits at the middle leaf, and its split
 * is stored under that leaf's number.
 */
export type KdTree = {
  readonly splitColumns: Int32Array;
  readonly splitValues: Float64Array;
};

const LEAF_POINTS = 16;
/** How many rows are enough to tell a node's widest column. */
const SAMPLE_ROWS = 16;
const MOST_COLUMNS_TRIED = 32;

export const leafCount = (points: number): number => Math.ceil(points / LEAF_POINTS);

/** In a wide table only some columns are tried, which differ from node to node. */
function widestColumn({ values, columns }: Matrix, stretch: Float64Array, rows: Int32Array): number {
  const step = Math.floor(rows.length / SAMPLE_ROWS);
  let widest = 0;
  let widestSpread = 0;
  for (let tried = 0; tried < Math.min(columns, MOST_COLUMNS_TRIED); tried++) {
    const column = (rows[0] + tried) % columns;
    let spread = 0;
    for (let at = step; at < SAMPLE_ROWS * step; at += step) {
      spread += Math.abs(values[rows[at] * columns + column] - values[rows[at - step] * columns + column]);
    }
    if (spread * stretch[column] <= widestSpread) continue;
    widest = column;
    widestSpread = spread * stretch[column];
  }
  return widest;
}

const medianOfThree = (a: number, b: number, c: number): number =>
  Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/**
 * Quickselect: reorders both arrays until no key before `rank` exceeds it and none after is below it. Each pass is
 * Lomuto's, with every pair swapped, since a branch on the comparison would be mispredicted half the time.
 */
function partitionAt(rank: number, keys: Float64Array, rows: Int32Array): void {
  // After a pivot that was the least key, a pass takes the keys that equal it.
  let takesTies = false;
  for (let start = 0, end = rows.length, pivot = 0; end - start > 1; ) {
    if (!takesTies) pivot = medianOfThree(keys[start], keys[rank], keys[end - 1]);
    let middle = start;
    for (let at = start; at < end; at++) {
      const key = keys[at];
      const row = rows[at];
      keys[at] = keys[middle];
      rows[at] = rows[middle];
      keys[middle] = key;
      rows[middle] = row;
      middle += takesTies ? Number(key <= pivot) : Number(key < pivot);
    }
    if (takesTies && rank < middle) return;
    takesTies = middle === start;
    if (rank < middle) end = middle;
    else start = middle;
  }
}

/** Builds the tree over the given rows of `x`, and reorders `rows` leaf by leaf. */
export function buildKdTree(x: Matrix, stretch: Float64Array, rows: Int32Array): KdTree {
  const leaves = leafCount(rows.length);
  const tree = { splitColumns: new Int32Array(leaves), splitValues: new Float64Array(leaves) };
  const keys = new Float64Array(rows.length);
  function split(first: number, end: number): void {
    if (end - first < 2) return;
    const middle = (first + end) >> 1;
    const members = rows.subarray(first * LEAF_POINTS, end * LEAF_POINTS);
    const column = widestColumn(x, stretch, members);
    for (let at = 0; at < members.length; at++) keys[at] = x.values[members[at] * x.columns + column];
    const rank = (middle - first) * LEAF_POINTS;
    partitionAt(rank, keys, members);
    tree.splitColumns[middle] = column;
    tree.splitValues[middle] = keys[rank];
    split(first, middle);
    split(middle, end);
  }
  split(0, leaves);
  return tree;
}

/** The rows of `x`, ordered by the leaf that each falls in. Taken so, a query finds its leaves already in the cache. */
export function leafOrder({ splitColumns, splitValues }: KdTree, x: Matrix): Int32Array {
  const keys = new Float64Array(x.rows);
  for (let row = 0; row < x.rows; row++) {
    let first = 0;
    for (let end = splitColumns.length; end - first > 1; ) {
      const middle = (first + end) >> 1;
      if (x.values[row * x.columns + splitColumns[middle]] < splitValues[middle]) end = middle;
      else first = middle;
    }
    keys[row] = first * x.rows + row;
  }
  return new Int32Array(keys.sort().map((key) => key % x.rows));
}

/** Keeps rounding in a cell's distance from hiding a point that ties at the radius. */
const ROUNDING_MARGIN = 1 + 1e-9;

/** Measures every leaf whose cell reaches into the neighbourhood, nearest first, and counts the points in them. */
export function treeSearch({ splitColumns, splitValues }: KdTree, nearest: Neighborhood): () => number {
  const { stretch } = nearest.training;
  const { query } = nearest;
  // The squared distance from the query to the current cell, column by column (Arya and Mount, 1993), and in all. The
  // total lies in an array, since a fraction passed to a call would be allocated.
  const gaps = new Float64Array(stretch.length);
  const total = new Float64Array(1);
  function visit(first: number, end: number): number {
    if (end - first === 1) {
      nearest.add(first * LEAF_POINTS, LEAF_POINTS);
      nearest.measure();
      return LEAF_POINTS;
    }
    const middle = (first + end) >> 1;
    const column = splitColumns[middle];
    const offset = (query[column] - splitValues[middle]) * stretch[column];
    let scanned = offset < 0 ? visit(first, middle) : visit(middle, end);

    const gap = gaps[column];
    const cellDistance = total[0];
    const farDistance = cellDistance + (offset * offset - gap);
    if (farDistance > nearest.radius * ROUNDING_MARGIN) return scanned;
    gaps[column] = offset * offset;
    total[0] = farDistance;
    scanned += offset < 0 ? visit(middle, end) : visit(first, middle);
    gaps[column] = gap;
    total[0] = cellDistance;
    return scanned;
  }
  return () => visit(0, splitColumns.length);
}

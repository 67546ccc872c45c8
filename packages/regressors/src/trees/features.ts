import { type Matrix, rowRange } from '@radiograd/core';
import type { Resources } from '../contract.ts';
import { pace } from '../pace.ts';
import { type BinLimits, type Bins, binColumn, midpoint } from './bins.ts';
import { binBySample } from './sampled-bins.ts';
import { highRowsOf, twoValuedColumns } from './two-valued.ts';

/** A column of many values. A split sends the bins above some bin to the right. */
interface Ordered extends Bins {
  readonly kind: 'ordered';
  readonly column: number;
}

/**
 * Two-valued columns of which at most one is high in any row, as one-hot columns are. Code `k` says that
 * `members[k - 1]` is high, and 0 that none is. A split sends one code to the right.
 */
interface Bundle {
  readonly kind: 'bundle';
  readonly codes: Uint16Array;
  readonly members: { readonly column: number; readonly threshold: number }[];
}

export type Feature = Ordered | Bundle;

/** A split as the model stores it (`x[column] > threshold` goes right), and the codes that it sends right. */
export interface Cut {
  readonly column: number;
  readonly threshold: number;
  readonly firstCode: number;
  readonly codeCount: number;
}

/** One-hot columns stand side by side, so a column is offered only to the newest few bundles. */
const OPEN_BUNDLES = 8;

const COLUMNS_PER_PASS = 8;

/** Rows that are transposed together, so that they stay in the cache until each is whole. */
const CACHED_ROWS = 128;

export function binCount(feature: Feature): number {
  return feature.kind === 'bundle' ? feature.members.length : feature.lowest.length - 1;
}

export function totalBins(features: readonly Feature[]): number {
  return features.reduce((sum, feature) => sum + binCount(feature), 0);
}

function copyColumns({ rows, columns, values }: Matrix, chosen: Int32Array, copies: Float64Array): void {
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < chosen.length; at++) copies[at * rows + row] = values[row * columns + chosen[at]];
  }
}

/** Each column in turn, in an array that is reused. Neighbours share cache lines, so several are read in one pass. */
function* eachColumn(x: Matrix, columns: Int32Array): Generator<[column: number, values: Float64Array]> {
  const { rows } = x;
  const copies = new Float64Array(rows * Math.min(columns.length, COLUMNS_PER_PASS));
  for (let first = 0; first < columns.length; first += COLUMNS_PER_PASS) {
    const chosen = columns.subarray(first, first + COLUMNS_PER_PASS);
    copyColumns(x, chosen, copies);
    for (const [at, column] of chosen.entries()) yield [column, copies.subarray(at * rows, (at + 1) * rows)];
  }
}

/** The table as the tree builder reads it. Constant columns are left out. */
export async function binFeatures(x: Matrix, limits: BinLimits, resources: Resources): Promise<Feature[]> {
  const step = pace('binning the features', x.columns, resources);
  const pairs = twoValuedColumns(x);
  const paired = new Set(pairs.map(({ column }) => column));
  const others = rowRange(0, x.columns).filter((column) => !paired.has(column));
  const ordered: Ordered[] = [];
  for (const [column, values] of eachColumn(x, others)) {
    await step(ordered.length);
    ordered.push({ kind: 'ordered', column, ...(binBySample(values, limits) ?? binColumn(values, limits)) });
  }

  const bundles: Bundle[] = [];
  for (const [done, pair] of pairs.entries()) {
    await step(ordered.length + done);
    const { column, first, other } = pair;
    if (first === other) continue;
    const threshold = midpoint(Math.min(first, other), Math.max(first, other));
    const highRows = highRowsOf(pair, x.rows);
    const hasRoom = ({ codes, members }: Bundle): boolean =>
      members.length < limits.bins && highRows.every((row) => codes[row] === 0);
    let bundle = bundles.slice(-OPEN_BUNDLES).findLast(hasRoom);
    if (!bundle) {
      bundle = { kind: 'bundle', codes: new Uint16Array(x.rows), members: [] };
      bundles.push(bundle);
    }
    const code = bundle.members.push({ column, threshold });
    for (const row of highRows) bundle.codes[row] = code;
  }
  return [...ordered, ...bundles];
}

/** An array that threads can read without a copy each, where the runtime allows it. */
function createCodes(length: number, isShared: boolean): Uint16Array {
  const canShare = isShared && typeof SharedArrayBuffer !== 'undefined';
  return canShare ? new Uint16Array(new SharedArrayBuffer(2 * length)) : new Uint16Array(length);
}

export function shareFeatures(features: readonly Feature[]): readonly Feature[] {
  return features.map((feature) => {
    const codes = createCodes(feature.codes.length, true);
    codes.set(feature.codes);
    return { ...feature, codes };
  });
}

/** All the features' codes, row by row. */
export function codesByRow(features: readonly Feature[], rows: number, isShared: boolean): Uint16Array {
  const table = createCodes(rows * features.length, isShared);
  for (let first = 0; first < rows; first += CACHED_ROWS) {
    const end = Math.min(first + CACHED_ROWS, rows);
    for (let feature = 0; feature < features.length; feature++) {
      const { codes } = features[feature];
      for (let row = first; row < end; row++) table[row * features.length + feature] = codes[row];
    }
  }
  return table;
}

/** The cut between `bin` and `nextBin`, the nearest bin above it that holds rows of the node. */
export function cutBetween(feature: Feature, bin: number, nextBin: number, hasHeldOut: boolean): Cut {
  if (feature.kind === 'bundle') {
    const { column, threshold } = feature.members[bin - 1];
    return { column, threshold, firstCode: bin, codeCount: 1 };
  }
  const { column, lowest, highest } = feature;
  const middle = midpoint(highest[bin], lowest[nextBin]);
  if (!hasHeldOut) return { column, threshold: middle, firstCode: nextBin, codeCount: lowest.length };
  // Rows held out of the tree may lie in the bins between. Each such bin must fall wholly on one side.
  let lastLeft = bin;
  for (let firstRight = nextBin; firstRight - lastLeft > 1; ) {
    const probe = (lastLeft + firstRight) >> 1;
    if (lowest[probe] <= middle) lastLeft = probe;
    else firstRight = probe;
  }
  return { column, threshold: Math.max(middle, highest[lastLeft]), firstCode: lastLeft + 1, codeCount: lowest.length };
}

/** Bins for a long column, chosen from a sample of it. Looking a value up costs a fraction of sorting it. */
import { randomStream } from '@radiograd/core';
import { type BinLimits, type Bins, binColumn, midpoint } from './bins.ts';

const SAMPLE_ROWS_PER_BIN = 64;

/** A grid of equal cells tells between which bins to search. With this many to a bin, most cells lie within one. */
const CELLS_PER_BIN = 16;

/** Random rows, and every value beyond their range, so that the tails keep their detail. */
function drawSample(column: Float64Array, size: number): Float64Array {
  const random = randomStream(0, 'bins');
  const sample: number[] = [];
  let [low, high] = [Infinity, -Infinity];
  for (let draw = 0; draw < size; draw++) {
    const value = column[Math.floor(((draw + random.uniform()) / size) * column.length)];
    sample.push(value);
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  for (let row = 0; row < column.length; row++) if (column[row] < low || column[row] > high) sample.push(column[row]);
  return new Float64Array(sample);
}

/** Puts each value in the first bin whose upper edge it does not pass. */
function lookUp(column: Float64Array, edges: Float64Array): Uint16Array {
  const bins = edges.length - 1;
  const cells = CELLS_PER_BIN * bins;
  const low = edges[1];
  const cellsPerUnit = cells / (edges[bins - 1] - low);
  // It never falls as the value rises, and that is all that the search relies on.
  const cellOf = (value: number): number => Math.min(Math.max((value - low) * cellsPerUnit, 0), cells) | 0;
  const firstBins = new Int32Array(cells + 2);
  for (let cell = 0, bin = 1; cell < firstBins.length; cell++) {
    while (bin < bins && cellOf(edges[bin]) < cell) bin++;
    firstBins[cell] = bin;
  }

  const codes = new Uint16Array(column.length);
  for (let row = 0; row < column.length; row++) {
    const cell = cellOf(column[row]);
    let bin = firstBins[cell];
    for (let last = firstBins[cell + 1]; bin < last; ) {
      const probe = (bin + last) >> 1;
      if (edges[probe] < column[row]) bin = probe + 1;
      else last = probe;
    }
    codes[row] = bin;
  }
  return codes;
}

function widenToFit({ codes, lowest, highest }: Bins, column: Float64Array): void {
  for (let row = 0; row < column.length; row++) {
    if (column[row] < lowest[codes[row]]) lowest[codes[row]] = column[row];
    if (column[row] > highest[codes[row]]) highest[codes[row]] = column[row];
  }
}

/** Nothing if the column is short, or if the sample holds too few distinct values to speak for it. */
export function binBySample(column: Float64Array, limits: BinLimits): Bins | undefined {
  const size = SAMPLE_ROWS_PER_BIN * limits.bins;
  if (column.length < 2 * size) return undefined;
  const { lowest, highest } = binColumn(drawSample(column, size), limits);
  const wideBins = lowest.filter((value, bin) => value < highest[bin]).length;
  if (wideBins < limits.bins / 2) return undefined;

  // A value between two bins joins the nearer, so that a wide gap stays a boundary.
  const edges = highest.map((value, bin) => (bin + 1 < lowest.length ? midpoint(value, lowest[bin + 1]) : value));
  const bins = { codes: lookUp(column, edges), lowest, highest };
  widenToFit(bins, column);
  return bins;
}

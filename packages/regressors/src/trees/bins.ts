import { sortColumn } from './sort.ts';

/** A column whose values are replaced by the numbers of ascending bins. Bins count from 1. */
export interface Bins {
  /** Each row's bin. */
  readonly codes: Uint16Array;
  /** The smallest and the largest value in each bin. */
  readonly lowest: Float64Array;
  readonly highest: Float64Array;
}

export interface BinLimits {
  /** A column with no more distinct values than this gets a bin for each, so that its splits are exact. */
  readonly exact: number;
  /** The most bins that any other column gets. */
  readonly bins: number;
}

/** A column's distinct values in ascending order, and how many rows hold each. */
interface Distinct {
  readonly values: Float64Array;
  readonly counts: Int32Array;
}

/** The share of the bins that goes where values lie far apart. The rest make bins of equal rows. */
const WIDTH_SHARE = 0.25;

/** Overwrites `sorted`. */
function distinctValues(sorted: Float64Array): Distinct {
  const counts = new Int32Array(sorted.length);
  let last = 0;
  for (let at = 0; at < sorted.length; at++) {
    if (sorted[at] !== sorted[last]) sorted[++last] = sorted[at];
    counts[last]++;
  }
  return { values: sorted.subarray(0, last + 1), counts: counts.subarray(0, last + 1) };
}

/**
 * Which distinct values end a bin, when the bins are too few for one each. Each gap between two values asks for a
 * cut by the rows beside it and by its width, and the cuts go at equal steps of that demand. Rows alone would lump
 * a long tail, or both sides of a wide gap, into one bin. Widths alone would let one outlier take all the bins.
 */
function chooseBinEnds({ values, counts }: Distinct, rows: number, maxBins: number): number[] {
  const rowsPerBin = Math.ceil(rows / maxBins) | 0;
  // A common value asks for a cut on each side of it, but for no more however common it is.
  const byRows = (gap: number): number => Math.min(Math.max(counts[gap], counts[gap + 1]), rowsPerBin);
  const gaps = values.length - 1;
  const byWidth = new Float64Array(gaps);
  let rowsSum = 0;
  let widthSum = 0;
  for (let gap = 0; gap < gaps; gap++) {
    rowsSum += byRows(gap);
    // Halving first keeps the width finite.
    byWidth[gap] = Math.sqrt(values[gap + 1] / 2 - values[gap] / 2);
    widthSum += byWidth[gap];
  }

  const ends: number[] = [];
  const perRow = (1 - WIDTH_SHARE) / rowsSum;
  const perWidth = WIDTH_SHARE / (widthSum || 1);
  let unmet = 1;
  let gathered = 0;
  for (let gap = 0; gap < gaps && ends.length < maxBins - 1; gap++) {
    gathered += perRow * byRows(gap) + perWidth * byWidth[gap];
    if (gathered * (maxBins - ends.length) < unmet) continue;
    ends.push(gap);
    unmet -= gathered;
    gathered = 0;
  }
  ends.push(gaps);
  return ends;
}

/** Overwrites `column`. */
export function binColumn(column: Float64Array, limits: BinLimits): Bins {
  const sorted = sortColumn(column);
  const distinct = distinctValues(sorted.values);
  const { values, counts } = distinct;
  const isExact = values.length <= limits.exact;
  const ends = isExact ? undefined : chooseBinEnds(distinct, column.length, limits.bins);
  const bins = (ends ?? values).length;

  const codes = new Uint16Array(column.length);
  const lowest = new Float64Array(bins + 1);
  const highest = new Float64Array(bins + 1);
  for (let bin = 1, value = 0, at = 0; bin <= bins; bin++) {
    const last = ends ? ends[bin - 1] : value;
    lowest[bin] = values[value];
    highest[bin] = values[last];
    let end = at;
    while (value <= last) end += counts[value++];
    while (at < end) codes[sorted.rows[at++]] = bin;
  }
  return { codes, lowest, highest };
}

/** A threshold `t` with `low <= t < high`, half way unless rounding would carry it onto `high`. */
export function midpoint(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  return low <= middle && middle < high ? middle : low;
}

import { sortedRows } from './sort.ts';

/** A column whose values are replaced by the numbers of ascending bins. Bins count from 1. */
export interface Bins {
  /** Each row's bin. */
  readonly codes: Uint16Array;
  /** The smallest and the largest value in each bin. */
  readonly lowest: Float64Array;
  readonly highest: Float64Array;
}

/** A column's distinct values in ascending order, and how many rows hold each. */
interface Distinct {
  readonly values: Float64Array;
  readonly counts: Int32Array;
}

/** The share of the bins that goes where values lie far apart. The rest make bins of equal rows. */
const SPREAD_SHARE = 0.25;

function distinctValues(column: Float64Array, order: Int32Array): Distinct {
  const values = new Float64Array(order.length);
  const counts = new Int32Array(order.length);
  let last = 0;
  values[0] = column[order[0]];
  for (let at = 0; at < order.length; at++) {
    const value = column[order[at]];
    if (value !== values[last]) values[++last] = value;
    counts[last]++;
  }
  return { values: values.subarray(0, last + 1), counts: counts.subarray(0, last + 1) };
}

/**
 * How much a cut is wanted just below each distinct value; the sum is 1. Quantiles alone would lump a long tail,
 * or both sides of a gap, into one bin. Widths alone would let one outlier take all the bins.
 */
function cutDemand({ values, counts }: Distinct, rowsPerBin: number): Float64Array {
  const byRows = new Float64Array(values.length);
  const bySpread = new Float64Array(values.length);
  let rowsSum = 0;
  let spreadSum = 0;
  for (let at = 1; at < values.length; at++) {
    // A common value asks for a cut on each side of it, but for no more however common it is.
    const rows = Math.min(Math.max(counts[at - 1], counts[at]), rowsPerBin);
    byRows[at] = rows;
    bySpread[at] = Math.sqrt(Math.min(rows * (values[at] - values[at - 1]), Number.MAX_VALUE));
    rowsSum += byRows[at];
    spreadSum += bySpread[at];
  }
  const perRow = (1 - SPREAD_SHARE) / rowsSum;
  const perSpread = SPREAD_SHARE / spreadSum;
  for (let at = 1; at < values.length; at++) byRows[at] = perRow * byRows[at] + perSpread * bySpread[at];
  return byRows;
}

/** Which distinct values end a bin, when the bins are too few for one each. */
function chooseBinEnds(demand: Float64Array, maxBins: number): number[] {
  const ends: number[] = [];
  let unmet = 1;
  let gathered = 0;
  for (let at = 1; at < demand.length && ends.length < maxBins - 1; at++) {
    gathered += demand[at];
    if (gathered * (maxBins - ends.length) < unmet) continue;
    ends.push(at - 1);
    unmet -= gathered;
    gathered = 0;
  }
  ends.push(demand.length - 1);
  return ends;
}

/** Gives each distinct value a bin of its own if there are bins enough, so that splits are exact. */
export function binColumn(column: Float64Array, maxBins: number): Bins {
  const order = sortedRows(column);
  const distinct = distinctValues(column, order);
  const { values, counts } = distinct;
  const isExact = values.length <= maxBins;
  const ends = isExact ? undefined : chooseBinEnds(cutDemand(distinct, column.length / maxBins), maxBins);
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
    while (at < end) codes[order[at++]] = bin;
  }
  return { codes, lowest, highest };
}

/** A threshold `t` with `low <= t < high`, half way unless rounding would carry it onto `high`. */
export function midpoint(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  return low <= middle && middle < high ? middle : low;
}

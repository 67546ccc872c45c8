import { rowRange } from '@radiograd/core';

/** A column's values in ascending order, and the row of each. */
export interface Sorted {
  readonly values: Float64Array;
  readonly rows: Int32Array;
}

/** Stretches up to this long are left to the insertion sort. */
const SHORT = 24;

/** Each value's bucket, among as many of equal width as there are values; nothing if the values are all equal. */
function findBuckets(values: Float64Array): Int32Array | undefined {
  let low = values[0];
  let high = low;
  for (let at = 1; at < values.length; at++) {
    if (values[at] < low) low = values[at];
    if (values[at] > high) high = values[at];
  }
  if (low === high) return undefined;
  const shrink = high - low < Infinity ? 1 : 0.5;
  const span = shrink * high - shrink * low;
  const buckets = new Int32Array(values.length);
  const last = values.length - 1;
  for (let at = 0; at <= last; at++) buckets[at] = ((shrink * values[at] - shrink * low) / span) * last;
  return buckets;
}

/** Turns each value's bucket into its place in the order of the buckets. Returns where each bucket ends. */
function assignPlaces(buckets: Int32Array): Int32Array {
  const next = new Int32Array(buckets.length);
  for (let at = 0; at < buckets.length; at++) next[buckets[at]]++;
  for (let bucket = 0, start = 0; bucket < next.length; bucket++) {
    const count = next[bucket];
    next[bucket] = start;
    start += count;
  }
  for (let at = 0; at < buckets.length; at++) buckets[at] = next[buckets[at]]++;
  return next;
}

function moveTo(places: Int32Array, { values, rows }: Sorted): void {
  const [oldValues, oldRows] = [values.slice(), rows.slice()];
  for (let at = 0; at < places.length; at++) {
    const place = places[at];
    const row = oldRows[at];
    values[place] = oldValues[at];
    rows[place] = row;
  }
}

/** Leaves every value within `SHORT` places of its own. Each level of recursion narrows the range 24 times or more. */
function sortRoughly(items: Sorted): void {
  const places = findBuckets(items.values);
  if (!places) return;
  const ends = assignPlaces(places);
  moveTo(places, items);
  for (let bucket = 0, start = 0; bucket < ends.length; start = ends[bucket++]) {
    if (ends[bucket] - start <= SHORT) continue;
    sortRoughly({ values: items.values.subarray(start, ends[bucket]), rows: items.rows.subarray(start, ends[bucket]) });
  }
}

function insertionSort({ values, rows }: Sorted): void {
  for (let next = 1; next < values.length; next++) {
    const value = values[next];
    const row = rows[next];
    let at = next;
    for (; at > 0 && values[at - 1] > value; at--) {
      values[at] = values[at - 1];
      rows[at] = rows[at - 1];
    }
    values[at] = value;
    rows[at] = row;
  }
}

/** Sorts a column in place with a bucket sort: a few passes, where a comparison sort would mispredict n log n branches. */
export function sortColumn(values: Float64Array): Sorted {
  const items = { values, rows: rowRange(0, values.length) };
  sortRoughly(items);
  insertionSort(items);
  return items;
}

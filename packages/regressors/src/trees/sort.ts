const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;

/** Writes to `sorted` the rows of `order` by one digit of their keys, keeping the order of equal digits. */
function sortByDigit(order: Int32Array, sorted: Int32Array, keys: Int32Array, shift: number, starts: Int32Array): void {
  starts.fill(0);
  for (let row = 0; row < keys.length; row++) starts[(keys[row] >>> shift) & DIGIT_MASK]++;
  for (let digit = 0, start = 0; digit <= DIGIT_MASK; digit++) {
    const count = starts[digit];
    starts[digit] = start;
    start += count;
  }
  for (let at = 0; at < order.length; at++) {
    const row = order[at];
    sorted[starts[(keys[row] >>> shift) & DIGIT_MASK]++] = row;
  }
}

/** The bits in which some key differs from the first. */
function varyingBits(keys: Int32Array): number {
  let bits = 0;
  for (let row = 1; row < keys.length; row++) bits |= keys[row] ^ keys[0];
  return bits;
}

/** 0, 1, ..., count - 1. */
export function allRows(count: number): Int32Array {
  const rows = new Int32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

/** Each float's low and high word, as unsigned integers that order as the floats do. */
function integerKeys(values: Float64Array): Int32Array[] {
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const low = new Int32Array(values.length);
  const high = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    // A negative float has every bit flipped, and a positive one only its sign.
    const negative = words[2 * row + 1] >> 31;
    low[row] = words[2 * row] ^ negative;
    high[row] = words[2 * row + 1] ^ (negative | (1 << 31));
  }
  return [low, high];
}

/** The rows in ascending order of their values. It is a radix sort, so its time is linear whatever the values. */
export function sortedRows(values: Float64Array): Int32Array {
  let order = allRows(values.length);
  let spare: Int32Array = new Int32Array(values.length);
  const starts = new Int32Array(DIGIT_MASK + 1);
  for (const keys of integerKeys(values)) {
    const varying = varyingBits(keys);
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      if (((varying >>> shift) & DIGIT_MASK) === 0) continue;
      sortByDigit(order, spare, keys, shift, starts);
      [order, spare] = [spare, order];
    }
  }
  return order;
}

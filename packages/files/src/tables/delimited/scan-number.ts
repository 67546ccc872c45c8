// Most of a large table is plain numbers, so these are converted where they stand, without making strings of them.

/** The value that `scanNumber` found last. Returning it with the end would allocate for every cell. */
export const scanned: Float64Array = new Float64Array(1);

/** Every power of ten that a float64 holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const [PLUS, MINUS, ZERO, LOWER_E, UPPER_E] = Array.from('+-0eE', (character) => character.charCodeAt(0));
/** Up to here, rounding takes less from a run of digits than 32 bits can hold. */
const LARGEST_DIGITS = 1e22;
const DECODER = new TextDecoder();

/**
 * Reads a number such as `-12.5e3` at `start` into `scanned`, rounded as `Number` rounds it. Gives the place after
 * it, or -1 if there is none. `codes` and `decimalMark` are character codes.
 */
export function scanNumber(codes: Uint8Array, start: number, decimalMark: number): number {
  // Signs come at random, so a branch on them would often be mispredicted.
  const isNegative = Number(codes[start] === MINUS);
  const digitsStart = start + isNegative + Number(codes[start] === PLUS);
  // The digits as a whole number, and that number modulo 2³², which shows what rounding took from it.
  let digits = 0;
  let wrapped = 0;
  let markAt = -1;
  let at = digitsStart;
  for (; ; at++) {
    const digit = codes[at] - ZERO;
    if (digit >>> 0 <= 9) {
      digits = digits * 10 + digit;
      wrapped = (Math.imul(wrapped, 10) + digit) | 0;
    } else if (codes[at] === decimalMark && markAt < 0) markAt = at;
    else break;
  }
  if (at - digitsStart === (markAt < 0 ? 0 : 1)) return -1;
  let exponent = markAt < 0 ? 0 : markAt + 1 - at;
  if (codes[at] === LOWER_E || codes[at] === UPPER_E) {
    at = scanExponent(codes, at + 1);
    if (at < 0) return -1;
    exponent += scanned[0];
  }

  let value = scale(digits, (wrapped - (digits | 0)) | 0, exponent);
  if (Number.isNaN(value)) value = Number(DECODER.decode(codes.subarray(digitsStart, at)).replace(',', '.'));
  scanned[0] = value * (1 - 2 * isNegative);
  return at;
}

/** The same for a whole number. */
function scanExponent(codes: Uint8Array, start: number): number {
  const digitsStart = codes[start] === MINUS || codes[start] === PLUS ? start + 1 : start;
  let size = 0;
  let at = digitsStart;
  for (; codes[at] >= ZERO && codes[at] <= ZERO + 9; at++) size = size * 10 + codes[at] - ZERO;
  scanned[0] = codes[start] === MINUS ? -size : size;
  return at > digitsStart ? at : -1;
}

/** The nearest float64 to (head + tail) × 10^exponent, or NaN in the rare cases that take more work. */
function scale(head: number, tail: number, exponent: number): number {
  if (exponent < -22 || exponent > 22 || head > LARGEST_DIGITS) return NaN;
  const power = POWERS_OF_TEN[Math.abs(exponent)];
  // One operation on exact operands is rounded correctly (Clinger, 1990).
  if (tail === 0) return exponent < 0 ? head / power : head * power;
  return exponent > 0 ? NaN : divide(head, tail, power);
}

/** For the 17 to 19 digits that pandas and NumPy write: divides roughly, then adds the exact remainder's share. */
function divide(head: number, tail: number, power: number): number {
  const quotient = head / power;
  const correction = (head - quotient * power - productError(quotient, power) + tail) / power;
  const value = quotient + correction * (1 + 1e-9);
  return value === quotient + correction * (1 - 1e-9) ? value : NaN;
}

/** Exactly what rounding takes from a × b (Dekker, 1971). */
function productError(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

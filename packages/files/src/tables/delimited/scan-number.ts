// Most of a large table is plain numbers, so these are converted where they stand, without making strings of them.

/** The value that `scanNumber` found last. Returning it with the end would allocate for every cell. */
export const scanned: Float64Array = new Float64Array(1);

/** Every power of ten that a float64 holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const [PLUS, MINUS, ZERO, LOWER_E, UPPER_E] = Array.from('+-0eE', (character) => character.charCodeAt(0));

/**
 * Reads a number such as `-12.5e3` at `start` into `scanned`, rounded as `Number` rounds it. Gives the place after
 * it, or -1 if there is none. `decimalMark` is a character code.
 */
export function scanNumber(text: string, start: number, decimalMark: number): number {
  const sign = text.charCodeAt(start);
  const digitsStart = sign === MINUS || sign === PLUS ? start + 1 : start;
  // A float64 holds the first 15 digits exactly; the rest go in a second one.
  let high = 0;
  let low = 0;
  let lowDigits = 0;
  let markAt = -1;
  let at = digitsStart;
  let code = 0;
  for (; ; at++) {
    code = text.charCodeAt(at);
    const digit = code - ZERO;
    if (digit >= 0 && digit <= 9) {
      if (high < 1e14) {
        high = high * 10 + digit;
      } else {
        low = low * 10 + digit;
        lowDigits++;
      }
    } else if (code === decimalMark && markAt < 0) markAt = at;
    else break;
  }
  if (at - digitsStart === (markAt < 0 ? 0 : 1)) return -1;
  let exponent = markAt < 0 ? 0 : markAt + 1 - at;

  if (code === LOWER_E || code === UPPER_E) {
    const exponentSign = text.charCodeAt(++at);
    if (exponentSign === MINUS || exponentSign === PLUS) at++;
    const exponentStart = at;
    let size = 0;
    for (code = text.charCodeAt(at); code >= ZERO && code <= ZERO + 9; code = text.charCodeAt(++at)) {
      size = size * 10 + code - ZERO;
    }
    if (at === exponentStart) return -1;
    exponent += exponentSign === MINUS ? -size : size;
  }

  let value = scale(high, low, lowDigits, exponent);
  if (Number.isNaN(value)) value = Number(text.slice(digitsStart, at).replace(',', '.'));
  scanned[0] = sign === MINUS ? -value : value;
  return at;
}

/** The nearest float64 to (high × 10^lowDigits + low) × 10^exponent, or NaN in the rare cases that take more work. */
function scale(high: number, low: number, lowDigits: number, exponent: number): number {
  if (exponent < -22 || exponent > 22) return NaN;
  const power = POWERS_OF_TEN[Math.abs(exponent)];
  // One operation on exact operands is rounded correctly (Clinger, 1990).
  if (lowDigits === 0) return exponent < 0 ? high / power : high * power;
  if (lowDigits > 7 || exponent > 0) return NaN;

  // The 17 to 19 digits that pandas and NumPy write: divide roughly, then add the exact remainder's share.
  const shift = POWERS_OF_TEN[lowDigits];
  const head = high * shift;
  const tail = productError(high, shift) + low;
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

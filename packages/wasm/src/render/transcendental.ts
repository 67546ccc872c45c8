/** exp, log, sin and cos, which WebAssembly lacks. Each shrinks its argument and then sums a Taylor series. */
import { type Code, f32x4, i32, i32x4, v128 } from '../assembler/index.ts';
import type { Row } from './context.ts';
import type { RowBuilder, Value } from './row-builder.ts';

const MANTISSA_BITS = 23;

/** Adding this rounds a float to a whole number, and leaves that number in the sum's low bits. */
const ROUNDER = 1.5 * 2 ** MANTISSA_BITS;

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

export const shift =
  (instruction: (vector: Code, count: Code) => Code, count: number) =>
  (vector: Code): Code =>
    instruction(vector, i32.const(count));

/** Horner's rule, for coefficients from the constant term up. */
function polynomial(row: RowBuilder, x: Row, coefficients: readonly number[]): Value {
  return (coefficients as Value[]).reduceRight((sum, coefficient) => row.multiplyAdd(sum, x, coefficient));
}

/** A constant as a sum of floats. All but the last have 8 bits, so multiples of them are exact. */
function inParts(value: number, count: number): number[] {
  if (count === 1) return [value];
  const unit = 2 ** (Math.floor(Math.log2(Math.abs(value))) - 7);
  const head = Math.round(value / unit) * unit;
  return [head, ...inParts(value - head, count - 1)];
}

function addMultiple(row: RowBuilder, x: Value, multiple: Row, parts: readonly number[]): Row {
  return parts.reduce<Value>((sum, part) => row.multiplyAdd(multiple, part, sum), x) as Row;
}

/** exp(x) = 2^n exp(r), where x = n ln 2 + r. */
export function exp(row: RowBuilder, unbounded: Value): Row {
  const { apply } = row;
  // Beyond these bounds the result is already 0 or infinite.
  const x = apply(f32x4.pmin, apply(f32x4.pmax, unbounded, -104), 89);
  const rounded = row.multiplyAdd(x, Math.LOG2E, ROUNDER);
  const r = addMultiple(row, x, apply(f32x4.sub, rounded, ROUNDER), inParts(-Math.LN2, 2));
  const series = polynomial(
    row,
    r,
    [0, 1, 2, 3, 4, 5, 6, 7].map((n) => 1 / factorial(n)),
  );
  // 2^n is applied in two halves, since at either end of the range it is not itself a float.
  const n = apply(i32x4.sub, rounded, ROUNDER);
  const half = apply(shift(i32x4.shrS, 1), n);
  const power = (exponent: Row): Row => apply(i32x4.add, apply(shift(i32x4.shl, MANTISSA_BITS), exponent), 1);
  return apply(f32x4.mul, apply(f32x4.mul, series, power(half)), power(apply(i32x4.sub, n, half)));
}

/** log(x) = n ln 2 + 2 atanh((m - 1) / (m + 1)), where x = 2^n m and m is between √½ and √2. */
export function log(row: RowBuilder, x: Value): Row {
  const { apply } = row;
  const isDenormal = apply(f32x4.lt, x, 2 ** -126);
  const normal = apply(f32x4.mul, x, apply(v128.bitselect, 2 ** MANTISSA_BITS, 1, isDenormal));
  const above = apply(i32x4.sub, normal, Math.SQRT1_2);
  const exponent = apply(f32x4.fromI32x4, apply(shift(i32x4.shrS, MANTISSA_BITS), above));
  const n = apply(f32x4.sub, exponent, apply(v128.and, isDenormal, MANTISSA_BITS));
  const m = apply(i32x4.add, apply(v128.and, above, row.bits(2 ** MANTISSA_BITS - 1)), Math.SQRT1_2);
  const s = apply(f32x4.div, apply(f32x4.sub, m, 1), apply(f32x4.add, m, 1));
  const series = polynomial(
    row,
    apply(f32x4.mul, s, s),
    [1, 3, 5, 7, 9].map((k) => 2 / k),
  );
  const result = addMultiple(row, apply(f32x4.mul, s, series), n, inParts(Math.LN2, 2).reverse());
  // The square root is NaN below 0 and infinite at infinity, as the logarithm is.
  const special = apply(v128.bitselect, -Infinity, apply(f32x4.sqrt, x), apply(f32x4.eq, x, 0));
  const isOrdinary = apply(v128.and, apply(f32x4.lt, 0, x), apply(f32x4.lt, x, Infinity));
  return apply(v128.bitselect, result, special, isOrdinary);
}

/** sin(x + turns π) = ±sin(r), where x + turns π = n π + r. A cosine is half a turn ahead. */
export function sin(row: RowBuilder, x: Value, turns: 0 | 0.5): Row {
  const { apply } = row;
  const rounded = apply(f32x4.add, row.multiplyAdd(x, 1 / Math.PI, turns), ROUNDER);
  const multiple = apply(f32x4.sub, apply(f32x4.sub, rounded, ROUNDER), turns);
  const remainder = addMultiple(row, x, multiple, inParts(-Math.PI, 4));
  // An argument too large to reduce has no digits left to give, but its result must still be within ±1.
  const r = apply(f32x4.pmin, apply(f32x4.pmax, remainder, -2), 2);
  const series = polynomial(
    row,
    apply(f32x4.mul, r, r),
    [0, 1, 2, 3, 4, 5, 6].map((k) => (-1) ** k / factorial(2 * k + 1)),
  );
  return apply(v128.xor, apply(f32x4.mul, r, series), apply(shift(i32x4.shl, 31), rounded));
}

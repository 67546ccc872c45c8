import { expect, test } from 'vitest';
import { uniform } from '../src/index.ts';
import { HASH_ROUNDS } from '../src/primitives/random.ts';

const COUNT = 100_000;
const centred = (seed, counter) => uniform([COUNT], seed, counter).sub(0.5);

test('the numbers are spread evenly over [0, 1)', () => {
  const bins = new Array(100).fill(0);
  for (const value of uniform([COUNT], 1).values) bins[Math.floor(value * 100)]++;
  const chiSquare = bins.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 0.1% and 99.9% points for 99 degrees of freedom.
  expect(chiSquare).toBeGreaterThan(61);
  expect(chiSquare).toBeLessThan(149);
});

test('neighbouring elements, rows, seeds and counters are uncorrelated', () => {
  const x = centred(1, 0);
  const lagged = [1, 2, 16, 256].map((lag) => [x.slice(0, lag), x.slice(0, 0, -lag)]);
  for (const [a, b] of [...lagged, [x, centred(2, 0)], [x, centred(1, 1)], [centred(0, 1), x]]) {
    expect(Math.abs(12 * a.mul(b).mean().item())).toBeLessThan(4 / Math.sqrt(COUNT));
  }
});

test('a back end with nothing but float32 can get the same bits, by working in bytes', () => {
  const exact = (value) => {
    expect(Math.fround(value)).toBe(value);
    return value;
  };
  const bytesOf = (word) => [0, 8, 16, 24].map((shift) => (word >>> shift) & 255);
  const carried = (sums) => {
    let carry = 0;
    return sums.map((sum) => {
      const total = exact(sum + carry);
      carry = Math.floor(total / 256);
      return total % 256;
    });
  };
  const add = (a, b) => carried(a.map((byte, i) => byte + b[i]));
  const multiply = (a, b) =>
    carried(a.map((_, i) => a.slice(0, i + 1).reduce((sum, byte, j) => sum + byte * b[i - j], 0)));
  const shifted = (a, bits) =>
    a.map(
      (_, i) => Math.floor(((a[i + (bits >> 3)] ?? 0) + 256 * (a[i + (bits >> 3) + 1] ?? 0)) / 2 ** (bits % 8)) % 256,
    );
  const hash = (start) =>
    HASH_ROUNDS.reduce(
      (x, { shift, factor }) =>
        multiply(
          shifted(x, shift).map((byte, i) => byte ^ x[i]),
          bytesOf(factor),
        ),
      start,
    );

  const key = hash(add(hash(bytesOf(12_345_678)), bytesOf(3)));
  for (const [place, value] of uniform([300], 12_345_678, 3).values.entries()) {
    const [, low, middle, high] = hash(add(key, bytesOf(place)));
    expect(exact(low + 256 * middle + 65_536 * high) / 2 ** 24).toBe(value);
  }
});

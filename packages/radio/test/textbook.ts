import { digitCount, writeSymbols } from '../src/symbols.ts';

/** The root-raised-cosine pulse as books give it, with its 0/0 points. */
export function textbookPulse(t, r) {
  const numerator = Math.sin(Math.PI * t * (1 - r)) + 4 * r * t * Math.cos(Math.PI * t * (1 + r));
  return numerator / (Math.PI * t * (1 - (4 * r * t) ** 2));
}

/** The first symbols of a stream as pairs (I, Q), read from the rows that do not overlap. */
export function readSymbols(stream, count) {
  const digits = digitCount(stream.order);
  const wordCount = Math.ceil(count / 16);
  const words = new Int32Array((2 * wordCount + 1) * digits);
  writeSymbols(words, stream, 0, wordCount);
  const level = (row, bit) => {
    let value = 0;
    for (let digit = 0; digit < digits; digit++)
      value = 2 * value + ((words[row * digits + digit] >> bit) & 1 ? 1 : -1);
    return value;
  };
  return Array.from({ length: count }, (_, index) => {
    const row = 2 * Math.floor(index / 16);
    return [level(row, index % 16), level(row, 16 + (index % 16))];
  });
}

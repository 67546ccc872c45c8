import { isCross } from './constellation.ts';

/*
 * Random QAM symbols, 16 at a time.
 *
 * An odd integer is a binary number whose digits are -1 and +1: 5 = 4 + 2 - 1. A bit holds one such digit (set
 * for +1), and a word holds the same digit of 16 successive symbols, oldest in the lowest bit: their I in its low
 * half and their Q in its high half. One bitwise operation then treats all of those symbols at once.
 */

export const SYMBOLS_PER_WORD = 16;

const I_HALF = 0xffff;
/** Where a word keeps its first eight symbols. */
const FIRST_EIGHT = 0x00ff00ff;

/** A sequence of billions of independent, equiprobable symbols, which its 32-bit key fixes. */
export interface SymbolStream {
  readonly order: number;
  readonly key: number;
}

/** How many digits an I or a Q of this constellation has. */
export function digitCount(order: number): number {
  return Math.ceil(Math.log2(order) / 2);
}

/** The `index`-th 32 random bits under a key: a Weyl sequence through MurmurHash3's finaliser. */
export function randomBits(key: number, index: number): number {
  let bits = (key + Math.imul(index, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  // Without a round that uses the key again, each key's bits would be another key's, shifted.
  bits = Math.imul(bits ^ (bits >>> 16) ^ key, 0x85ebca6b);
  return bits ^ (bits >>> 16);
}

/** Q's second digit made to oppose its first (2d - d = d), which turns a square into a rectangle half as high. */
function halveHeight(firstDigit: number, secondDigit: number): number {
  return (secondDigit & I_HALF) | (~firstDigit & ~I_HALF);
}

/** Where `moves` has a bit set, I takes Q's digit and Q takes the given one. */
function moveToEdge(word: number, moves: number, digitOfQ: number): number {
  return (word & ~moves) | (((word >>> 16) | (digitOfQ << 16)) & moves);
}

/**
 * Turns a square of 8 x 8 blocks, which the first three digits number, into the cross: first into a rectangle of
 * 8 x 4, whose outer columns then become a top and a bottom row, (±7, q) -> (q, ±5).
 */
function foldIntoCross(words: Int32Array, at: number): void {
  const fours = words[at];
  const twos = halveHeight(fours, words[at + 1]);
  const ones = words[at + 2];
  const isSeven = ~(fours ^ twos) & ~(fours ^ ones) & I_HALF;
  const moves = isSeven | (isSeven << 16);
  words[at] = moveToEdge(fours, moves, fours);
  words[at + 1] = moveToEdge(twos, moves, fours);
  words[at + 2] = moveToEdge(ones, moves, ~fours);
}

/**
 * Writes the stream's symbols from `16 * first` to `16 * (first + count)`, and up to 16 more. `words[row * digits +
 * digit]` gets one digit, the largest first, of the 16 symbols that start `8 * row` symbols in. Rows thus overlap
 * by half, so that any eight successive symbols lie within one row. It fills `2 * count + 1` rows.
 */
export function writeSymbols(words: Int32Array, { order, key }: SymbolStream, first: number, count: number): void {
  const digits = digitCount(order) | 0;
  const twoRows = 2 * digits;
  const lastRowAt = (count * twoRows) | 0;
  for (let digit = 0; digit < digits; digit++) {
    const firstIndex = (first * twoRows + digit) | 0;
    for (let at = 0; at <= lastRowAt; at += twoRows) words[at + digit] = randomBits(key | 0, (firstIndex + at) | 0);
  }
  if (order === 8)
    for (let at = 0; at <= lastRowAt; at += twoRows) words[at + 1] = halveHeight(words[at], words[at + 1]);
  if (isCross(order)) for (let at = 0; at <= lastRowAt; at += twoRows) foldIntoCross(words, at);

  // Each odd row joins the second half of the row before it to the first half of the row after it.
  for (let digit = 0; digit < digits; digit++) {
    let before = words[digit];
    for (let at = digits + digit; at < lastRowAt; at += twoRows) {
      const after = words[at + digits];
      words[at] = ((before >> 8) & FIRST_EIGHT) | ((after & FIRST_EIGHT) << 8);
      before = after;
    }
  }
}

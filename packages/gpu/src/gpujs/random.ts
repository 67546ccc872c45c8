/**
 * The engine's 32-bit hash in float32 arithmetic, which is all that gpu.js's modes have in common. A word is two
 * variables of 16 bits, `high` and `low`. Nothing reaches 2^24, so every step is exact.
 */
import type { Node } from '@radiograd/tensor';
import { HASH_ROUNDS, RANDOM_BITS, type View } from '@radiograd/tensor/compiler';
import { fill, newBuffer, type Pass, printLoad } from './pass.ts';

const HALF = 2 ** 16;

export const BIT_FUNCTIONS = [
  // Multiplying by a power of two is exact on any GPU. Dividing by one may not be.
  'function lowBits(x, size, inverse) { return x - Math.floor(x * inverse) * size; }',
  'function xor(a, b) { return a ^ b; }',
];

const shiftedRight = (x: string, bits: number): string => `Math.floor(${x} * ${2 ** -bits})`;
const lowBits = (x: string, bits: number): string => `lowBits(${x}, ${2 ** bits}, ${2 ** -bits})`;

const CARRY = [`high = ${lowBits(`high + ${shiftedRight('low', 16)}`, 16)};`, `low = ${lowBits('low', 16)};`];

/** `word ^= word >>> shift`, for a shift of at most 16. */
function printXorShift(shift: number): string[] {
  return [
    `low = xor(low, ${shiftedRight('low', shift)} + ${lowBits('high', shift)} * ${2 ** (16 - shift)});`,
    `high = xor(high, ${shiftedRight('high', shift)});`,
  ];
}

/** `word *= factor`, as long multiplication by the factor's four bytes. */
function printMultiply(factor: number): string[] {
  if (factor === 1) return [];
  const [a, b, c, d] = [0, 8, 16, 24].map((shift) => (factor >>> shift) & 255);
  const lowOfProduct = (half: string, lowByte: number, highByte: number): string =>
    `${lowBits(`${half} * ${lowByte}`, 16)} + ${lowBits(`${half} * ${highByte}`, 8)} * 256`;
  const overflow = `${shiftedRight(`low * ${a}`, 16)} + ${shiftedRight(`low * ${b}`, 8)}`;
  return [
    `high = ${lowOfProduct('high', a, b)} + ${lowOfProduct('low', c, d)} + ${overflow};`,
    `low = ${lowOfProduct('low', a, b)};`,
    ...CARRY,
  ];
}

const HASH = HASH_ROUNDS.flatMap(({ shift, factor }) => [...printXorShift(shift), ...printMultiply(factor)]);

/** `word += toInteger(value)`. No float32 is 2^31 - 1, so the largest integer is made as 2^31 less one. */
function printAddInteger(name: string, value: string): string[] {
  return [
    `const ${name} = Math.sign(${value}) * Math.floor(Math.min(Math.abs(${value}), ${2 ** 31}));`,
    `high += ${shiftedRight(name, 16)};`,
    `low += ${lowBits(name, 16)} - (${name} == ${2 ** 31} ? 1 : 0);`,
    ...CARRY,
  ];
}

/** One pass hashes the seed and the counter into a key, and another the key and each element's place. */
export function randomPasses(target: Node, { seed, counter }: { seed: View; counter: View }): Pass[] {
  const key = newBuffer([2]);
  const keyPass = fill(key, key.shape, ([half], argument) => ({
    lines: [
      'let high = 0;',
      'let low = 0;',
      ...printAddInteger('seed', printLoad(seed, [], argument)),
      ...HASH,
      ...printAddInteger('counter', printLoad(counter, [], argument)),
      ...HASH,
    ],
    value: `${half} == 0 ? high : low`,
  }));
  const numbersPass = fill(target, [], (_, argument) => ({
    lines: [
      `let high = quotient(this.thread.x, ${HALF});`,
      `let low = this.thread.x - whole(high) * ${HALF};`,
      `high += ${argument(key)}[0];`,
      `low += ${argument(key)}[1];`,
      ...CARRY,
      ...HASH,
    ],
    value: `high * ${1 / HALF} + ${shiftedRight('low', 32 - RANDOM_BITS)} * ${2 ** -RANDOM_BITS}`,
  }));
  return [keyPass, numbersPass];
}

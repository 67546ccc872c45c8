/** How one number is stored, under SigMF's names and the others that radio programs use. */
import { didYouMean, InputError } from '@radiograd/core';
import { float16ToFloat32 } from 'npyjs';
import { quote } from '../tables/wording.ts';

const ARRAYS = {
  f64: Float64Array,
  f32: Float32Array,
  i32: Int32Array,
  i16: Int16Array,
  i8: Int8Array,
  u32: Uint32Array,
  u16: Uint16Array,
  u8: Uint8Array,
};

type Bytes = Uint8Array<ArrayBuffer>;

/** Numbers that WAV and npy files may hold, but SigMF and typed arrays do not. */
const WIDENED = {
  i24: (bytes: Bytes): Int32Array =>
    new Int32Array(bytes.length / 3).map(
      (_, at) => ((bytes[3 * at] << 8) | (bytes[3 * at + 1] << 16) | (bytes[3 * at + 2] << 24)) >> 8,
    ),
  i64: (bytes: Bytes): Float64Array => Float64Array.from(new BigInt64Array(bytes.buffer, 0, bytes.length / 8), Number),
  f16: (bytes: Bytes): Float32Array =>
    Float32Array.from(new Uint16Array(bytes.buffer, 0, bytes.length / 2), float16ToFloat32),
};

export type NumberKind = keyof typeof ARRAYS | keyof typeof WIDENED;

export const isNumberKind = (text: string): text is NumberKind =>
  Object.hasOwn(ARRAYS, text) || Object.hasOwn(WIDENED, text);

export interface Datatype {
  /** As SigMF writes it, such as `ci16_le`. */
  readonly name: string;
  readonly kind: NumberKind;
  readonly isComplex: boolean;
  readonly isBigEndian: boolean;
  readonly isInteger: boolean;
  /** The size of one number: of I alone, not of the pair. */
  readonly bytes: number;
  /** The stored value that means no signal. */
  readonly zero: number;
  readonly fullScale: number;
}

export function datatypeOf(kind: NumberKind, isComplex: boolean, isBigEndian: boolean = false): Datatype {
  const bits = Number(kind.slice(1));
  const isInteger = kind[0] !== 'f';
  const fullScale = isInteger ? 2 ** (bits - 1) : 1;
  const order = isBigEndian ? '_be' : '_le';
  // The middle of an unsigned range lies between two codes. Taking 128 for it would add a false DC offset.
  const zero = kind[0] === 'u' ? fullScale - 0.5 : 0;
  const name = `${isComplex ? 'c' : 'r'}${kind}${bits > 8 ? order : ''}`;
  return { name, kind, isComplex, isBigEndian: isBigEndian && bits > 8, isInteger, bytes: bits / 8, zero, fullScale };
}

/** Names that say the samples are complex, and so serve as file extensions too. */
const COMPLEX_ALIASES: Partial<Record<NumberKind, readonly string[]>> = {
  u8: ['uc8', 'complex16u'],
  i8: ['cs8', 'sc8', 'c8', 'complex16s'],
  u16: ['uc16', 'complex32u'],
  i16: ['cs16', 'sc16', 'c16', 'complex32s'],
  i32: ['cs32', 'sc32'],
  f32: ['fc32', 'cfile', 'complex', 'complex64'],
  f64: ['fc64', 'complex128'],
};

const DATATYPES = new Map<string, Datatype>();
for (const kind of Object.keys(ARRAYS) as NumberKind[]) {
  for (const isComplex of [true, false]) {
    const [little, big] = [false, true].map((isBigEndian) => datatypeOf(kind, isComplex, isBigEndian));
    const stem = little.name.replace('_le', '');
    DATATYPES.set(stem, little).set(`${stem}_le`, little).set(`${stem}_be`, big);
  }
  for (const alias of COMPLEX_ALIASES[kind] ?? []) DATATYPES.set(alias, datatypeOf(kind, true));
}
// The bladeRF's: 12 bits in the low end of each 16.
DATATYPES.set('sc16q11', { ...datatypeOf('i16', true), fullScale: 2048 });

/** The datatype that a file's name shows, if any. Gqrx ends its recordings' names with `_fc.raw`. */
export function datatypeOfPath(path: string): Datatype | undefined {
  return DATATYPES.get(/_fc\.raw$/i.test(path) ? 'cf32' : (/\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? ''));
}

export const COMMON_DATATYPES = 'cu8 (RTL-SDR), ci8 (HackRF), ci16_le (USRP, PlutoSDR) or cf32_le (GNU Radio)';

/** `place` says where the name was found. A bare number type, such as `int16`, means I and Q in turn. */
export function parseDatatype(text: string, place: string = 'The datatype'): Datatype {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/^(?:(u)int|(i)nt|(f)loat|([uisf]))(?=\d)/, 'c$1$2$3$4');
  const datatype = DATATYPES.get(name);
  if (datatype) return datatype;
  throw new InputError(
    `${place} ${quote(text)} is not supported.${didYouMean(text, [...DATATYPES.keys()])} ` +
      `Use one of SigMF's datatypes, such as ${COMMON_DATATYPES}.`,
  );
}

/** Reverses each number's bytes in place, since typed arrays are little-endian on every machine that we run on. */
function swapIfBigEndian(bytes: Bytes, datatype: Datatype): Bytes {
  if (datatype.isBigEndian) Buffer.from(bytes.buffer, 0, bytes.length)[`swap${8 * datatype.bytes}` as 'swap16']();
  return bytes;
}

/** The stored numbers. The bytes lie at the start of their buffer, and this may change them. */
export function decodeNumbers(bytes: Bytes, datatype: Datatype): ArrayLike<number> {
  const { kind } = datatype;
  swapIfBigEndian(bytes, datatype);
  if (kind === 'i24' || kind === 'i64' || kind === 'f16') return WIDENED[kind](bytes);
  return new ARRAYS[kind](bytes.buffer, 0, bytes.length / datatype.bytes);
}

/** Stores values times `scale`. An integer stops at the end of its range, where a plain cast would wrap its sign. */
export function encodeNumbers(
  values: Float64Array,
  scale: number,
  datatype: Datatype,
): { bytes: Bytes; clipped: number } {
  const { kind, isInteger, zero, fullScale } = datatype;
  const stored = new ARRAYS[kind as keyof typeof ARRAYS](values.length);
  let clipped = 0;
  if (isInteger) {
    const lowest = Math.ceil(zero) - fullScale;
    const highest = lowest + 2 * fullScale - 1;
    for (let at = 0; at < values.length; at++) {
      const value = values[at] * scale;
      if (Math.abs(value) > fullScale) clipped++;
      stored[at] = Math.min(highest, Math.max(lowest, Math.round(value + zero)));
    }
  } else {
    for (let at = 0; at < values.length; at++) stored[at] = values[at] * scale;
  }
  return { bytes: swapIfBigEndian(new Uint8Array(stored.buffer), datatype), clipped };
}

/** WGSL's spelling of the scalar operations, on quads, and the functions that generated code calls. */
import { HASH_ROUNDS, RANDOM_BITS } from '@radiograd/tensor/compiler';
import { type Dialect, type MathName, PI_PARTS } from '../expression.ts';

/** Threads in a workgroup, and quads in the memory that they share: the most that every device allows. */
export const THREADS = 256;
export const SHARED_QUADS = 1024;

/** Lines of code, nested in any way. */
export type Code = string | readonly Code[];

export const print = (code: Code): string => (typeof code === 'string' ? code : code.map(print).join('\n'));

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const OUR_OWN: Partial<Record<MathName, string>> = {
  max: 'maximum',
  exp: 'exponential',
  log: 'logarithm',
  sin: 'sine',
  cos: 'cosine',
};

export const wgsl: Dialect = {
  number(value) {
    const rounded = Math.fround(value);
    if (Number.isFinite(rounded) && !Object.is(rounded, -0)) return `vec4f(${rounded.toExponential()})`;
    return `fromBits(${new Uint32Array(Float32Array.of(value).buffer)[0]})`;
  },
  call: (name, ...operands) => `${OUR_OWN[name] ?? name}(${operands.join(', ')})`,
  choose: (condition, then, otherwise) => `select(${otherwise}, ${then}, ${condition})`,
  declare: (name, value) => `let ${name} = ${value};`,
};

export const LIBRARY = `
const LANES = vec4u(0, 1, 2, 3);

// WGSL has no way to write infinity or NaN as a constant.
fn fromBits(bits: u32) -> vec4f { return vec4f(bitcast<f32>(bits)); }

// The built-in functions may drop a NaN, which would hide a diverged run. Compilers may assume that x == x.
fn isNan(x: vec4f) -> vec4<bool> { return (bitcast<vec4u>(x) & vec4u(0x7fffffff)) > vec4u(0x7f800000); }
fn maximum(a: vec4f, b: vec4f) -> vec4f { return select(select(max(a, b), b, isNan(b)), a, isNan(a)); }
fn exponential(x: vec4f) -> vec4f { return select(exp(x), x, isNan(x)); }
fn logarithm(x: vec4f) -> vec4f {
  return select(select(log(x), fromBits(0xff800000), x == vec4f()), fromBits(0x7fc00000), isNan(x) | (x < vec4f()));
}

// The built-in sin and cos promise three digits, and only up to pi. This takes off whole multiples of pi, in three
// parts so that each product is exact, and sums the Taylor series of what is left.
fn shiftedSine(x: vec4f, halfTurns: f32) -> vec4f {
  let whole = round(x * ${1 / Math.PI} + halfTurns);
  let n = halfTurns - whole;
  let r = ${PI_PARTS.reduce((rest, part) => `fma(n, vec4f(${part}), ${rest})`, 'x')};
  let s = r * r;
  let series = r + r * s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880 - s * (1.0 / 39916800)))));
  return series * (1 - 4 * fract(whole * 0.5));
}
fn sine(x: vec4f) -> vec4f { return shiftedSine(x, 0); }
fn cosine(x: vec4f) -> vec4f { return shiftedSine(x, 0.5); }

fn hash(start: vec4u) -> vec4u {
  var x = start;
  ${HASH_ROUNDS.map(({ shift, factor }) => `x = (x ^ (x >> vec4u(${shift}))) * ${factor >>> 0}u;`).join('\n  ')}
  return x;
}
fn toInteger(x: f32) -> vec4u { return vec4u(u32(select(i32(x), 0x7fffffff, x >= 0x1p31))); }
fn random(seed: f32, counter: f32, place: u32) -> vec4f {
  let key = hash(hash(toInteger(seed)) + toInteger(counter));
  return vec4f(hash(key + place + LANES) >> vec4u(${32 - RANDOM_BITS})) * 0x1p-${RANDOM_BITS};
}`;

/** A chain as the body of a function of `group`, which counts from 0 to below `groups`, and `thread`. */
export interface Task {
  readonly body: Code;
  readonly groups: number;
  /** How much of `board`, the memory that a workgroup's threads share, it needs. */
  readonly sharedQuads: number;
}

/** The power of two at or above `count`, kept within bounds. */
export const powerOfTwo = (count: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, 2 ** Math.ceil(Math.log2(count))));

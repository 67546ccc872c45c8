/** WebAssembly instructions as functions of their operands: `i32.add(a, b)` is a's code, b's code, then add. */
import { type Code, signed, unsigned } from './encoding.ts';

export const VECTOR_BYTES = 16;

type Operation = (...operands: Code[]) => Code;
type Load = (address: Code, offset?: number) => Code;
type Store = (address: Code, value: Code, offset?: number) => Code;

const simd = (opcode: number): Code => [0xfd, unsigned(opcode)];

function operation(opcode: Code): Operation {
  return (...operands) => [operands, opcode];
}

/** An operation on one lane of a vector, whose number comes first. */
function laneOperation(opcode: number): (lane: number, ...operands: Code[]) => Code {
  return (lane, ...operands) => [operands, simd(opcode), lane];
}

/** A memory access takes a promise about alignment, and a constant to add to the address. */
const memoryArgument = (offset: number): Code => [0, unsigned(offset)];

function load(opcode: Code): Load {
  return (address, offset = 0) => [address, opcode, memoryArgument(offset)];
}

/** `vector`, with one lane replaced from memory. */
function loadLane(opcode: number): (address: Code, vector: Code, offset: number, lane: number) => Code {
  return (address, vector, offset, lane) => [address, vector, simd(opcode), memoryArgument(offset), lane];
}

function store(opcode: Code): Store {
  return (address, value, offset = 0) => [address, value, opcode, memoryArgument(offset)];
}

export const i32 = {
  const: (value: number): Code => [0x41, signed(value | 0)],
  load: load(0x28),
  load8U: load(0x2d),
  load16U: load(0x2f),
  store: store(0x36),
  store8: store(0x3a),
  eq: operation(0x46),
  ltU: operation(0x49),
  add: operation(0x6a),
  sub: operation(0x6b),
  mul: operation(0x6c),
  divU: operation(0x6e),
  remU: operation(0x70),
  and: operation(0x71),
  or: operation(0x72),
  xor: operation(0x73),
  shrU: operation(0x76),
  truncSatF32: operation([0xfc, 0]),
  popcnt: operation(0x69),
  ctz: operation(0x68),
  fromI64: operation(0xa7),
  truncF64: operation(0xaa),
  truncSatF64: operation([0xfc, 2]),
};

export const i64 = {
  /** A constant that fits 32 bits. */
  const: (value: number): Code => [0x42, signed(value | 0)],
  load: load(0x29),
  load32U: load(0x35),
  store: store(0x37),
  add: operation(0x7c),
  and: operation(0x83),
  or: operation(0x84),
  ne: operation(0x52),
  ctz: operation(0x7a),
  shl: operation(0x86),
  fromU32: operation(0xad),
};

export const f32 = {
  load: load(0x2a),
  store: store(0x38),
  eq: operation(0x5b),
  lt: operation(0x5d),
  fromI32: operation(0xb2),
};

export const f64 = {
  load: load(0x2b),
  store: store(0x39),
  gt: operation(0x64),
  floor: operation(0x9c),
  abs: operation(0x99),
  add: operation(0xa0),
  sub: operation(0xa1),
  mul: operation(0xa2),
  div: operation(0xa3),
  fromI32: operation(0xb7),
};

export const v128 = {
  zero: [simd(12), new Array(16).fill(0)] as Code,
  load: load(simd(0)),
  load32Splat: load(simd(9)),
  load64Splat: load(simd(10)),
  load64Zero: load(simd(93)),
  store: store(simd(11)),
  load8Lane: loadLane(84),
  load16Lane: loadLane(85),
  load32Lane: loadLane(86),
  and: operation(simd(78)),
  andNot: operation(simd(79)),
  xor: operation(simd(81)),
  /** (a, b, mask): a's bits where the mask's are set, and b's elsewhere. */
  bitselect: operation(simd(82)),
  or: operation(simd(80)),
  swizzleBytes: operation(simd(14)),
};

export const i8x16 = { extractLaneU: laneOperation(22), bitmask: operation(simd(100)) };

export const i16x8 = { extractLaneU: laneOperation(25) };

export const i32x4 = {
  /** Four of the eight lanes of a and b, by their numbers. */
  shuffle: (a: Code, b: Code, lanes: readonly number[]): Code => [
    [a, b, simd(13)],
    lanes.map((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)),
  ],
  splat: operation(simd(17)),
  ltS: operation(simd(57)),
  shl: operation(simd(171)),
  shrS: operation(simd(172)),
  shrU: operation(simd(173)),
  add: operation(simd(174)),
  sub: operation(simd(177)),
  mul: operation(simd(181)),
  minS: operation(simd(182)),
  maxS: operation(simd(184)),
  extractLane: laneOperation(27),
  ltU: operation(simd(58)),
  bitmask: operation(simd(164)),
};

export const f32x4 = {
  splat: operation(simd(19)),
  eq: operation(simd(65)),
  ne: operation(simd(66)),
  lt: operation(simd(67)),
  floor: operation(simd(104)),
  abs: operation(simd(224)),
  sqrt: operation(simd(227)),
  add: operation(simd(228)),
  sub: operation(simd(229)),
  mul: operation(simd(230)),
  div: operation(simd(231)),
  max: operation(simd(233)),
  /** (a, b): b < a ? b : a. One machine instruction, but a NaN passes only as a. */
  pmin: operation(simd(234)),
  /** (a, b): a < b ? b : a. */
  pmax: operation(simd(235)),
  fromI32x4: operation(simd(250)),
  /** (a, b, c): a * b + c. It needs relaxed SIMD. */
  relaxedMadd: operation(simd(261)),
};

export const f64x2 = {
  splat: operation(simd(20)),
  extractLane: laneOperation(33),
  fromLowF32x4: operation(simd(95)),
  add: operation(simd(240)),
  sub: operation(simd(241)),
  mul: operation(simd(242)),
  relaxedMadd: operation(simd(263)),
};

/** (a, b, condition): a if the condition is not 0, else b. */
export const select: Operation = operation(0x1b);

/** Computes a value and discards it. */
export const drop: Operation = operation(0x1a);

export function call(index: number, ...operands: Code[]): Code {
  return [operands, 0x10, unsigned(index)];
}

const NO_RESULT = 0x40;
const END = 0x0b;

export function ifElse(condition: Code, then: Code, otherwise: Code = []): Code {
  return [condition, 0x04, NO_RESULT, then, 0x05, otherwise, END];
}

export function doWhile(body: Code, condition: Code): Code {
  return [0x03, NO_RESULT, body, condition, 0x0d, 0, END];
}

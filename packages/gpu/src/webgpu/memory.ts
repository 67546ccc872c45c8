/**
 * Where tensors lie on the device. Shaders see memory as quads, the four floats that a GPU loads at once, so each
 * row is padded to whole quads. The padding may hold anything, and no result depends on it.
 */
import { InputError } from '@radiograd/core';
import { type FloatArray, formatShape, type Node, type Shape } from '@radiograd/tensor';
import {
  columnsOf,
  type Kernel,
  type KernelProgram,
  lifetimesOf,
  planMemory,
  rowsOf,
} from '@radiograd/tensor/compiler';

export const QUAD = 4;
export const QUAD_BYTES = 16;

/** Every WebGPU device lets a shader use this many buffers of this size, so tensors share a few such arenas. */
export const ARENAS_PER_SHADER = 8;
export const ARENA_BYTES = 2 ** 27;

export const quadsAcross = (shape: Shape): number => Math.ceil(columnsOf(shape) / QUAD);
export const bytesOf = (shape: Shape): number => rowsOf(shape) * quadsAcross(shape) * QUAD_BYTES;

export interface Place {
  readonly arena: number;
  readonly firstByte: number;
}

export interface Memory {
  placeOf(buffer: Node): Place;
  readonly buffers: readonly Node[];
  /** The size of each arena. */
  readonly arenaBytes: readonly number[];
}

/** A buffer that a gather or scatter sets to 1 when it meets a bad index. */
export const BAD_INDEX_FLAG: Node = {
  op: { kind: 'input' },
  inputs: [],
  shape: [],
  origin: { layer: '', op: 'gather', isGradient: false },
};

function checkedBytes({ shape }: Node): number {
  if (bytesOf(shape) <= ARENA_BYTES) return bytesOf(shape);
  const [needed, limit] = [bytesOf(shape), ARENA_BYTES].map((bytes) => Math.ceil(bytes / 2 ** 20));
  throw new InputError(
    `A tensor of shape ${formatShape(shape)} needs ${needed} MB, and WebGPU can give it ${limit} MB. Use smaller batches or layers.`,
  );
}

export function placeBuffers(program: KernelProgram, phases: readonly (readonly Kernel[])[]): Memory {
  const lifetimes = lifetimesOf({ ...program, inputs: [BAD_INDEX_FLAG, ...program.inputs] }, phases, checkedBytes);
  const { offsets } = planMemory(lifetimes, ARENA_BYTES);
  function placeOf(buffer: Node): Place {
    const offset = offsets.get(buffer) as number;
    return { arena: Math.floor(offset / ARENA_BYTES), firstByte: offset % ARENA_BYTES };
  }
  const arenaBytes: number[] = [];
  for (const [buffer, { bytes }] of lifetimes) {
    const { arena, firstByte } = placeOf(buffer);
    arenaBytes[arena] = Math.max(arenaBytes[arena] ?? 0, firstByte + bytes);
  }
  return { placeOf, buffers: [...lifetimes.keys()], arenaBytes };
}

/** The same rows in a new array of another width, cut or filled up with zeros. */
export function withRowWidth(values: FloatArray, from: number, to: number): Float32Array<ArrayBuffer> {
  if (from === to) return new Float32Array(values);
  const [rows, kept] = [values.length / from, Math.min(from, to)];
  const result = new Float32Array(rows * to);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < kept; column++) result[row * to + column] = values[row * from + column];
  }
  return result;
}

// Values with large typed arrays in them, kept on the server. A parcel is one Redis hash, so it expires as a whole:
// numbered chunks of the arrays' bytes, an outline of everything else, and the SHA-256 of both.
import { createHash } from 'node:crypto';
import { yieldToEvents } from '@radiograd/core';
import { parse, stringify } from 'devalue';
import type { Redis } from 'ioredis';

/** Far below Redis's 512 MB for a value, and little enough that sending or hashing one holds up nothing. */
const CHUNK_BYTES = 2 ** 22;

const ARRAY_TYPES = [Float64Array, Float32Array, Int32Array, Uint8Array];

export interface Parcel {
  readonly outline: string;
  /** Each is a list of views of the value's own arrays. */
  readonly chunks: readonly (readonly Uint8Array[])[];
  readonly hash: string;
}

function outlineOf(value: unknown): { outline: string; arrays: ArrayBufferView[] } {
  const arrays: ArrayBufferView[] = [];
  function describe(part: unknown): number[] | undefined {
    if (!ArrayBuffer.isView(part)) return undefined;
    const type = ARRAY_TYPES.findIndex((Type) => part instanceof Type);
    if (type < 0) throw new Error(`A queue cannot carry a ${part.constructor.name}.`);
    return [arrays.push(part) - 1, type, part.byteLength];
  }
  return { outline: stringify(value, { array: describe }), arrays };
}

/** The value of an outline, with arrays of zeros. */
function emptyValueOf(outline: string, inSharedMemory: boolean): { value: unknown; arrays: ArrayBufferView[] } {
  const arrays: ArrayBufferView[] = [];
  function allocate([place, type, bytes]: number[]): ArrayBufferView {
    const buffer = inSharedMemory ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
    arrays[place] = new ARRAY_TYPES[type](buffer as ArrayBuffer);
    return arrays[place];
  }
  return { value: parse(outline, { array: allocate }), arrays };
}

/** Small arrays share a chunk, and a large one spans several. */
function chunksOf(arrays: readonly ArrayBufferView[]): Uint8Array[][] {
  const chunks: Uint8Array[][] = [];
  let room = 0;
  for (const { buffer, byteOffset, byteLength } of arrays) {
    for (let start = 0; start < byteLength; ) {
      if (room === 0) chunks.push([]);
      room ||= CHUNK_BYTES;
      const bytes = Math.min(room, byteLength - start);
      chunks[chunks.length - 1].push(new Uint8Array(buffer, byteOffset + start, bytes));
      start += bytes;
      room -= bytes;
    }
  }
  return chunks;
}

async function parcelOf(outline: string, arrays: readonly ArrayBufferView[]): Promise<Parcel> {
  const chunks = chunksOf(arrays);
  const hash = createHash('sha256').update(outline);
  for (const chunk of chunks) {
    for (const piece of chunk) hash.update(piece);
    await yieldToEvents();
  }
  return { outline, chunks, hash: hash.digest('hex') };
}

export function pack(value: unknown): Promise<Parcel> {
  const { outline, arrays } = outlineOf(value);
  return parcelOf(outline, arrays);
}

/** Roughly the memory that a value takes. */
export function bytesOf(value: unknown): number {
  const { outline, arrays } = outlineOf(value);
  return arrays.reduce((sum, { byteLength }) => sum + byteLength, outline.length);
}

export async function hasParcel(redis: Redis, key: string): Promise<boolean> {
  return (await redis.hexists(key, 'hash')) === 1;
}

/** The hash goes last, so a parcel that has one is whole. */
export async function sendParcel(redis: Redis, key: string, parcel: Parcel, keptMs: number): Promise<void> {
  const send = (fields: object): Promise<unknown> => Promise.all([redis.hset(key, fields), redis.pexpire(key, keptMs)]);
  for (const [place, chunk] of parcel.chunks.entries()) await send({ [place]: Buffer.concat(chunk) });
  await send({ outline: parcel.outline, hash: parcel.hash });
}

export interface FetchOptions {
  /** The hash that it must have. By default, the one that came with it. */
  readonly hash?: string;
  readonly inSharedMemory?: boolean;
  readonly signal?: AbortSignal;
}

/** The value, or undefined if there is none. A damaged parcel is deleted, so that its sender makes it again. */
export async function fetchParcel(redis: Redis, key: string, options: FetchOptions = {}): Promise<unknown> {
  const [outline, storedHash] = await redis.hmget(key, 'outline', 'hash');
  if (storedHash === null) return undefined;
  const discard = (): Promise<undefined> => redis.del(key).then(() => undefined);
  let empty: ReturnType<typeof emptyValueOf>;
  try {
    empty = emptyValueOf(String(outline), options.inSharedMemory ?? false);
  } catch {
    return discard();
  }
  for (const [place, chunk] of chunksOf(empty.arrays).entries()) {
    options.signal?.throwIfAborted();
    let bytes = await redis.hgetBuffer(key, String(place));
    if (bytes === null) return discard();
    for (const piece of chunk) bytes = bytes.subarray(bytes.copy(piece));
  }
  const { hash } = await parcelOf(String(outline), empty.arrays);
  return hash === (options.hash ?? storedHash) ? empty.value : discard();
}

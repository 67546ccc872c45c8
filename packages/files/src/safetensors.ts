// The format is specified at https://github.com/huggingface/safetensors: the header's length as a little-endian
// 64-bit integer, a JSON header, and the tensors' little-endian bytes, with no gaps.
import { InputError, quote } from '@radiograd/core';

const ARRAY_TYPES = { F64: Float64Array, F32: Float32Array, I32: Int32Array, U8: Uint8Array } as const;
type Dtype = keyof typeof ARRAY_TYPES;

export interface StoredTensor {
  readonly shape: readonly number[];
  readonly values: Float64Array | Float32Array | Int32Array | Uint8Array;
}

export interface Safetensors {
  readonly tensors: Readonly<Record<string, StoredTensor>>;
  readonly metadata: Readonly<Record<string, string>>;
}

interface Entry {
  readonly dtype: Dtype;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [begin: number, end: number];
}

const LENGTH_BYTES = 8;
/** The specification's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

export function encodeSafetensors({ tensors, metadata }: Safetensors): Uint8Array {
  // With the widest elements first and the header padded, every tensor is aligned.
  const ordered = Object.entries(tensors).sort(
    ([, a], [, b]) => b.values.BYTES_PER_ELEMENT - a.values.BYTES_PER_ELEMENT,
  );
  let dataBytes = 0;
  const entries = ordered.map(([name, { shape, values }]): [string, Entry] => {
    const dtype = (Object.keys(ARRAY_TYPES) as Dtype[]).find((type) => values instanceof ARRAY_TYPES[type]) as Dtype;
    const begin = dataBytes;
    dataBytes += values.byteLength;
    return [name, { dtype, shape, data_offsets: [begin, dataBytes] }];
  });
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) }));
  const headerBytes = Math.ceil(header.length / 8) * 8;
  const dataStart = LENGTH_BYTES + headerBytes;

  const bytes = new Uint8Array(dataStart + dataBytes);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerBytes), true);
  bytes.fill(' '.charCodeAt(0), LENGTH_BYTES, dataStart).set(header, LENGTH_BYTES);
  ordered.forEach(([, { values }], index) => {
    const [begin] = entries[index][1].data_offsets;
    bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), dataStart + begin);
  });
  return bytes;
}

/** Checks the whole header before it copies any tensor. `fileName` is for messages. */
export function decodeSafetensors(bytes: Uint8Array, fileName: string): Safetensors {
  const damaged = (cause: string): InputError =>
    new InputError(`${fileName} is damaged: ${cause}. Copy or create it again.`);

  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes[LENGTH_BYTES] !== '{'.charCodeAt(0) || view.getBigUint64(0, true) > MAX_HEADER_BYTES) {
    throw new InputError(`${fileName} is not a safetensors file. Check that it is the right file.`);
  }
  const dataStart = LENGTH_BYTES + Number(view.getBigUint64(0, true));
  if (dataStart > bytes.length) throw damaged('it is cut off within its header');

  let header: Record<string, unknown>;
  try {
    header = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(LENGTH_BYTES, dataStart)));
  } catch {
    throw damaged('its header is not JSON');
  }
  const { __metadata__: metadata = {}, ...described } = header;
  if (!isTextMap(metadata)) throw damaged('its metadata is not a map of texts');

  const entries = Object.entries(described).map(([name, entry]): [string, Entry] => {
    if (isEntry(entry)) return [name, entry];
    throw new InputError(
      `${fileName}: ${quote(name)} is not a well-formed F64, F32, I32 or U8 tensor. Check that it is the right file.`,
    );
  });
  let dataBytes = 0;
  for (const [begin, end] of entries
    .map(([, entry]) => entry.data_offsets)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (begin !== dataBytes) throw damaged('its tensors overlap or leave gaps');
    dataBytes = end;
  }
  if (dataStart + dataBytes !== bytes.length) {
    const cause = dataStart + dataBytes > bytes.length ? 'it is cut off' : 'something follows its last tensor';
    throw damaged(`${cause} (${bytes.length} bytes, where its header says ${dataStart + dataBytes})`);
  }

  const tensors = entries.map(([name, { dtype, shape, data_offsets }]): [string, StoredTensor] => {
    const copy = new Uint8Array(bytes.subarray(dataStart + data_offsets[0], dataStart + data_offsets[1]));
    return [name, { shape, values: new ARRAY_TYPES[dtype](copy.buffer) }];
  });
  return { tensors: Object.fromEntries(tensors), metadata };
}

function isTextMap(value: unknown): value is Record<string, string> {
  return typeof value === 'object' && value !== null && Object.values(value).every((text) => typeof text === 'string');
}

function isEntry(value: unknown): value is Entry {
  const { dtype, shape, data_offsets: offsets } = (value ?? {}) as Entry;
  const areCounts = (list: unknown): boolean =>
    Array.isArray(list) && list.every((count) => Number.isSafeInteger(count) && count >= 0);
  return (
    Object.keys(ARRAY_TYPES).includes(dtype) &&
    areCounts(shape) &&
    areCounts(offsets) &&
    offsets.length === 2 &&
    offsets[1] - offsets[0] === shape.reduce((size, length) => size * length, ARRAY_TYPES[dtype].BYTES_PER_ELEMENT)
  );
}

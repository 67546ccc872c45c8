/** WAV files with I on the left channel and Q on the right, and RF64 (EBU Tech 3306) for those over 4 GB. */
import { InputError } from '@radiograd/core';
import type { ByteSource } from '../tables/source.ts';
import { countOf } from '../tables/wording.ts';
import { type Datatype, datatypeOf, isNumberKind } from './datatypes.ts';
import { countSamples, type Layout } from './layout.ts';

const ENCODINGS = { integer: 1, float: 3, extensible: 0xfffe };
const UNKNOWN_SIZE = 0xffff_ffff;
/** Real files have a handful of chunks before their samples. */
const MOST_CHUNKS = 1000;

/** WAV's 8-bit numbers are unsigned, with silence at 128. */
export const asWav = (datatype: Datatype): Datatype => (datatype.kind === 'u8' ? { ...datatype, zero: 128 } : datatype);

function parseFormat(file: string, body: Buffer): Pick<Layout, 'datatype' | 'channels' | 'sampleRateHz'> {
  const tag = body.readUInt16LE(0);
  const encoding = tag === ENCODINGS.extensible && body.length >= 26 ? body.readUInt16LE(24) : tag;
  const channels = body.readUInt16LE(2);
  // Twelve-bit numbers lie in the top of sixteen.
  const bits = 8 * Math.ceil(body.readUInt16LE(14) / 8);
  const integerKind = bits === 8 ? 'u8' : `i${bits}`;
  const kind = encoding === ENCODINGS.float ? `f${bits}` : integerKind;
  if ((encoding !== ENCODINGS.integer && encoding !== ENCODINGS.float) || !isNumberKind(kind) || channels === 0) {
    throw new InputError(
      `${file} is compressed or damaged (WAV encoding ${encoding}, ${bits} bits, ${countOf(channels, 'channel')}). ` +
        'Save it as PCM or floating-point WAV.',
    );
  }
  return { datatype: asWav(datatypeOf(kind, false)), channels, sampleRateHz: body.readUInt32LE(4) || undefined };
}

function samplesOf(
  file: string,
  { datatype, channels }: Pick<Layout, 'datatype' | 'channels'>,
  statedBytes: number,
  presentBytes: number,
): Pick<Layout, 'samples' | 'notes'> {
  // A recorder that is killed, or writes to a pipe, never fills the size in. One that passes 4 GB lets it wrap.
  const hasWrapped = presentBytes > statedBytes && (presentBytes - statedBytes) % 2 ** 32 === 0;
  if (statedBytes === 0 || statedBytes === UNKNOWN_SIZE || hasWrapped) {
    const notes = ['The WAV header does not give the length, so the samples were read to the end of the file.'];
    return { samples: Math.floor(presentBytes / (channels * datatype.bytes)), notes };
  }
  if (statedBytes > presentBytes) {
    throw new InputError(
      `${file} is cut off: its header promises ${countOf(statedBytes, 'byte')} of samples, and it holds ` +
        `${countOf(presentBytes, 'byte')}. Copy it again.`,
    );
  }
  return { samples: countSamples(file, statedBytes, datatype, channels) };
}

export async function wavLayout({ name: path, size, read }: ByteSource): Promise<Layout> {
  let format: ReturnType<typeof parseFormat> | undefined;
  let longDataBytes: number | undefined;
  for (let at = 12, chunks = 0; at + 8 <= size && chunks < MOST_CHUNKS; chunks++) {
    const start = Buffer.from((await read(at, Math.min(at + 48, size))).buffer);
    const [id, bytes] = [start.toString('latin1', 0, 4), start.readUInt32LE(4)];
    const body = start.subarray(8, 8 + bytes);
    if (id === 'fmt ' && body.length >= 16) format = parseFormat(path, body);
    if (id === 'ds64' && body.length >= 16) longDataBytes = Number(body.readBigUInt64LE(8));
    if (id === 'data' && format) {
      const length = samplesOf(path, format, longDataBytes ?? bytes, size - at - 8);
      return { format: 'WAV', path, ...format, ...length, segments: [{ firstSample: 0, firstByte: at + 8 }] };
    }
    at += 8 + bytes + (bytes % 2);
  }
  throw new InputError(`${path} is cut off or damaged: its WAV header leads to no samples. Copy it again.`);
}

function chunk(id: string, body: Buffer, bytes: number = body.length): Buffer {
  const head = Buffer.alloc(8, id);
  head.writeUInt32LE(bytes, 4);
  return Buffer.concat([head, body]);
}

/** All that comes before the samples. */
export function wavHeader(samples: number, datatype: Datatype, sampleRateHz: number): Buffer {
  const sampleBytes = 2 * datatype.bytes;
  const format = Buffer.alloc(16);
  format.writeUInt16LE(datatype.isInteger ? ENCODINGS.integer : ENCODINGS.float, 0);
  format.writeUInt16LE(2, 2);
  format.writeUInt32LE(Math.round(sampleRateHz), 4);
  format.writeUInt32LE(Math.min(Math.round(sampleRateHz) * sampleBytes, UNKNOWN_SIZE), 8);
  format.writeUInt16LE(sampleBytes, 12);
  format.writeUInt16LE(8 * datatype.bytes, 14);

  const dataBytes = samples * sampleBytes;
  const isLong = dataBytes + 36 >= UNKNOWN_SIZE;
  const chunks = [chunk('fmt ', format), chunk('data', Buffer.alloc(0), isLong ? UNKNOWN_SIZE : dataBytes)];
  if (!isLong) return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]), dataBytes + 36);
  const sizes = Buffer.alloc(28);
  for (const [at, size] of [dataBytes + 72, dataBytes, samples].entries()) sizes.writeBigUInt64LE(BigInt(size), 8 * at);
  return chunk('RF64', Buffer.concat([Buffer.from('WAVE'), chunk('ds64', sizes), ...chunks]), UNKNOWN_SIZE);
}

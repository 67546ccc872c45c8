import { InputError } from '@radiograd/core';
import { MAX_LINE_BYTES } from './limits.ts';
import type { ByteSource } from './source.ts';

/** V8 gives a string of more than 128 KB pages of its own, which are slow to get. */
const BLOCK_BYTES = 1 << 16;
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file} is not UTF-8 text. Save it as UTF-8 (in Excel, as "CSV UTF-8").`);
  }
}

/** The file's text in blocks of whole lines, each ending in a line end. */
export async function* textBlocks(source: ByteSource): AsyncGenerator<string> {
  let blockBytes = BLOCK_BYTES;
  function readFrom(start: number): Promise<Uint8Array> {
    const reading = source.read(start, Math.min(start + blockBytes, source.size));
    // A caller that stops early never sees the last block, nor its failure.
    reading.catch(() => {});
    return reading;
  }
  for (let start = 0, next = readFrom(0); start < source.size; ) {
    const bytes = await next;
    if (start + bytes.length === source.size) {
      const text = decodeText(bytes, source.name);
      return yield text.endsWith('\n') ? text : `${text}\n`;
    }
    // The block's last byte could be the first half of a CRLF.
    const length = bytes.lastIndexOf(LINE_FEED) + 1 || bytes.lastIndexOf(CARRIAGE_RETURN, -2) + 1;
    if (length === 0) blockBytes *= 2;
    if (blockBytes > MAX_LINE_BYTES) {
      throw new InputError(`${source.name} has a line of more than ${MAX_LINE_BYTES >> 20} MB. Write one row a line.`);
    }
    start += length;
    // The system reads the next block while the caller works on this one.
    next = readFrom(start);
    if (length > 0) yield decodeText(bytes.subarray(0, length), source.name);
  }
}

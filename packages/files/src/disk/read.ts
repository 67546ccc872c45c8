import { type FileHandle, open } from 'node:fs/promises';
import { InputError } from '@radiograd/core';
import { parseTable } from '../tables/parse.ts';
import type { ReadOptions, TableFile } from '../tables/reading.ts';
import { type ByteSource, blobSource } from '../tables/source.ts';
import { fileError } from './file-error.ts';

/** A whole file, of any size that memory holds. One that is missing or unreadable is an `InputError`. */
export function readBytes(path: string): Promise<Uint8Array> {
  return withSource(path, (source) => source.read(0, source.size));
}

/** Reads delimited text, JSON Lines, npy or Parquet, whichever the file's contents show it to be. */
export function readTable(path: string, options: ReadOptions = {}): Promise<TableFile> {
  return withSource(path, (source) => parseTable(source, options));
}

/** Keeps the file open while `use` runs. */
export async function withSource<Value>(path: string, use: (source: ByteSource) => Promise<Value>): Promise<Value> {
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    return await use(await sourceOf(path, file));
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    await file?.close();
  }
}

/** Node reads less than 2 GiB at a time. */
const LONGEST_READ = 1 << 30;

async function sourceOf(name: string, file: FileHandle): Promise<ByteSource> {
  const stats = await file.stat();
  // A pipe has no size and cannot be read twice.
  if (!stats.isFile()) return blobSource(name, new Blob([await file.readFile()]));
  return {
    name,
    size: stats.size,
    async read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
      const bytes = new Uint8Array(end - start);
      for (let at = 0; at < bytes.length; ) {
        const { bytesRead } = await file.read(bytes, at, Math.min(bytes.length - at, LONGEST_READ), start + at);
        if (bytesRead === 0) throw new InputError(`${name} changed while it was being read. Try again.`);
        at += bytesRead;
      }
      return bytes;
    },
  };
}

import { stat } from 'node:fs/promises';
import { InputError } from '@radiograd/core';
import { withSource } from '../disk/read.ts';
import type { ByteSource } from '../tables/source.ts';

/** The names of compressed files, which are neither read nor written. */
export const PACKED: RegExp = /\.(gz|tgz|xz|bz2|zst|zip|7z|npz)$/i;

/** Like `withSource`, but refuses a pipe or a device, which may never end and cannot be read twice. */
export async function withFile<Value>(path: string, use: (source: ByteSource) => Promise<Value>): Promise<Value> {
  const stats = await stat(path).catch(() => undefined);
  if (stats && !stats.isFile() && !stats.isDirectory()) {
    throw new InputError(`${path} is a pipe or a device. Save the recording to a file first.`);
  }
  return withSource(path, use);
}

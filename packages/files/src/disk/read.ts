import { readFile } from 'node:fs/promises';
import { fileError } from './file-error.ts';

/** A whole file. One that is missing or unreadable is an `InputError`. */
export async function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => {
    throw fileError('read', path, error);
  });
}

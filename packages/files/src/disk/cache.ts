import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@radiograd/core';
import envPaths from 'env-paths';
import { writeFileAtomically } from './write.ts';

export interface Cache {
  /** The bytes stored under `key`; undefined if there are none or they are damaged. */
  get(key: string): Promise<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): Promise<void>;
}

const ENTRY_VERSION = 1;
const CHECKSUM_BYTES = 32;

export function defaultCacheDirectory(): string {
  return process.env.RADIOGRAD_CACHE || envPaths('radiograd', { suffix: '' }).cache;
}

/** One file for each key, which may be any text. A file holds the bytes and then their SHA-256. */
export function diskCache(directory: string): Cache {
  const pathOf = (key: string): string => join(directory, `${sha256(key).toString('hex')}.v${ENTRY_VERSION}`);
  return {
    async get(key: string): Promise<Uint8Array | undefined> {
      const entry = await readFile(pathOf(key)).catch(() => undefined);
      if (!entry || entry.length < CHECKSUM_BYTES) return undefined;
      const bytes = new Uint8Array(entry.buffer, entry.byteOffset, entry.length - CHECKSUM_BYTES);
      return sha256(bytes).equals(entry.subarray(bytes.length)) ? bytes : undefined;
    },
    async set(key: string, bytes: Uint8Array): Promise<void> {
      // Entries can hold users' data, so other accounts may not look in.
      await mkdir(directory, { recursive: true, mode: 0o700 }).catch((error) => {
        throw new InputError(
          `Cannot create the cache folder ${directory} (${error.code}). Set RADIOGRAD_CACHE to a folder you can write to.`,
        );
      });
      await writeFileAtomically(pathOf(key), [bytes, sha256(bytes)]);
    },
  };
}

function sha256(data: string | Uint8Array): Buffer {
  return createHash('sha256').update(data).digest();
}

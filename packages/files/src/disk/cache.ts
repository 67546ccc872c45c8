import { createHash } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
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
const ENTRY_NAME = /^[\da-f]{64}\.v\d+$/;
/** A small entry counts as this much, which bounds the number of files as well. */
const SMALLEST_ENTRY_BYTES = 16_000;

export function defaultCacheDirectory(): string {
  return process.env.RADIOGRAD_CACHE || envPaths('radiograd', { suffix: '' }).cache;
}

/**
 * One file for each key, which may be any text. A file holds the bytes and then their SHA-256. The first `set`
 * deletes the oldest entries beyond `mostBytes`, so a run never loses its own.
 */
export function diskCache(directory: string, mostBytes: number = 1e9): Cache {
  let isPruned = false;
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
      if (!isPruned) prune(directory, mostBytes);
      isPruned = true;
      await writeFileAtomically(pathOf(key), [bytes, sha256(bytes)]);
    },
  };
}

function prune(directory: string, mostBytes: number): void {
  const entries = readdirSync(directory)
    .filter((name) => ENTRY_NAME.test(name))
    .flatMap((name) => {
      const path = join(directory, name);
      // Another run may be pruning too.
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? { path, bytes: Math.max(stats.size, SMALLEST_ENTRY_BYTES), savedMs: stats.mtimeMs } : [];
    });
  let total = 0;
  for (const { path, bytes } of entries.sort((a, b) => b.savedMs - a.savedMs)) {
    total += bytes;
    if (total > mostBytes) rmSync(path, { force: true });
  }
}

function sha256(data: string | Uint8Array): Buffer {
  return createHash('sha256').update(data).digest();
}

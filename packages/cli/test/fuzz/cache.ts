import assert from 'node:assert';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { diskCache } from '@radiograd/files';
import { mutateBytes } from './mutate.ts';

const BYTES = Uint8Array.from({ length: 100 }, (_, at) => at);

/** A damaged entry reads as missing, and is never taken for other bytes. */
export async function cacheEntries(random) {
  const cache = diskCache('entries');
  await cache.set('key', BYTES);
  const path = `entries/${readdirSync('entries')[0]}`;
  const entry = readFileSync(path);
  const damaged = mutateBytes(random, entry);
  writeFileSync(path, damaged);
  assert.deepEqual(await cache.get('key'), damaged.equals(entry) ? BYTES : undefined);
}

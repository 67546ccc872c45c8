import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { diskCache, readBytes, readTable, writeFileAtomically } from '../src/index.ts';

let folder: string;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'radiograd-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const refusal = (message) => ({ name: 'InputError', message: expect.stringMatching(message) });

test('a write that fails halfway leaves the old file and nothing else', async () => {
  const path = join(folder, 'a');
  await writeFileAtomically(path, 'old');
  function* fillDisk() {
    yield 'new';
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  }
  await expect(writeFileAtomically(path, fillDisk())).rejects.toMatchObject(refusal(/disk is full/));
  expect([fs.readdirSync(folder), fs.readFileSync(path, 'utf8')]).toEqual([['a'], 'old']);
});

test('a process that exits in the middle of a write leaves nothing behind', () => {
  const script = `
    import { writeFileAtomically } from '${new URL('../src/disk/write.ts', import.meta.url)}';
    await writeFileAtomically('a', (function* () { yield 'half'; process.exit(); })());`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], { cwd: folder });
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('a write follows a link and keeps a private file private', async () => {
  const path = join(folder, 'a');
  fs.writeFileSync(path, 'old', { mode: 0o600 });
  fs.symlinkSync(path, join(folder, 'link'));
  await writeFileAtomically(join(folder, 'link'), ['n', Uint8Array.of(101, 119)]);
  expect([fs.readFileSync(path, 'utf8'), fs.statSync(path).mode & 0o777]).toEqual(['new', 0o600]);
});

test('a wrong path is bad input', async () => {
  await expect(writeFileAtomically(join(folder, 'no/a'), '')).rejects.toMatchObject(
    refusal(/folder .*no does not exist/),
  );
  await expect(writeFileAtomically(folder, '')).rejects.toMatchObject(refusal(/is a folder/));
  await expect(readTable(join(folder, 'a'))).rejects.toMatchObject(refusal(/no such file/));
  await expect(readTable(folder)).rejects.toMatchObject(refusal(/is a folder/));
});

test('the cache takes any key, and a damaged entry reads as missing', async () => {
  const directory = join(folder, 'new/cache');
  const cache = diskCache(directory);
  expect(await cache.get('../a')).toBeUndefined();
  await cache.set('../a', Uint8Array.of(1, 2, 3));
  expect(await cache.get('../a')).toEqual(Uint8Array.of(1, 2, 3));

  const entry = join(directory, fs.readdirSync(directory)[0]);
  const bytes = fs.readFileSync(entry);
  for (const damaged of [bytes.subarray(0, -1), bytes.subarray(0, 2), bytes.with(0, 9)]) {
    fs.writeFileSync(entry, damaged);
    expect(await cache.get('../a')).toBeUndefined();
  }
});

test('the cache sheds its oldest entries, and nothing else', async () => {
  const earlier = diskCache(folder, 50_000);
  await earlier.set('old', new Uint8Array(20_000));
  fs.writeFileSync(join(folder, 'notes.txt'), new Uint8Array(90_000));
  for (const name of fs.readdirSync(folder)) fs.utimesSync(join(folder, name), 1, 1);
  for (const key of ['a', 'b']) await earlier.set(key, new Uint8Array(20_000));
  expect(await earlier.get('old')).toBeDefined();

  const cache = diskCache(folder, 50_000);
  await cache.set('c', Uint8Array.of(1));
  const kept = await Promise.all(['old', 'a', 'b', 'c'].map(async (key) => Boolean(await cache.get(key))));
  expect([...kept, fs.existsSync(join(folder, 'notes.txt'))]).toEqual([false, true, true, true, true]);
});

test('a file over 2 GB, as a large forest makes, is read whole', async () => {
  const path = join(folder, 'large');
  fs.writeFileSync(path, '');
  fs.truncateSync(path, 2 ** 31);
  fs.appendFileSync(path, 'end');
  expect(Buffer.from((await readBytes(path)).subarray(2 ** 31)).toString()).toBe('end');
});

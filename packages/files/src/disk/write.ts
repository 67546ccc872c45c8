import { rmSync } from 'node:fs';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '@radiograd/core';
import { fileError } from './file-error.ts';

type Piece = string | Uint8Array;

/** A file's whole contents, or its pieces in order. */
export type FileData = Piece | Iterable<Piece> | AsyncIterable<Piece>;

/** Throws the `InputError` that writing to `path` would, so that a long job can fail before it starts. */
export async function checkWritable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw fileError('write', path, { code: 'EISDIR' });
  await access(existing ? path : dirname(path), constants.W_OK).catch((error) => {
    if (error.code !== 'ENOENT') throw fileError('write', path, error);
    throw new InputError(`Cannot write ${path}: the folder ${dirname(path)} does not exist. Create it first.`);
  });
}

const unfinished = new Set<string>();

function discardUnfinished(): void {
  for (const path of unfinished) rmSync(path, { force: true });
}

/** Writes beside the file and then renames, so that a crash or a full disk leaves the old file whole. */
export async function writeFileAtomically(path: string, data: FileData): Promise<void> {
  await checkWritable(path);
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device, such as /dev/stdout, must not be replaced.
  if (existing && !existing.isFile()) return writeFile(path, data);

  const target = existing ? await realpath(path) : path;
  const temporary = join(dirname(target), `.${crypto.randomUUID()}.partial`);
  // Ctrl-C may end the process in the middle of a long write.
  if (unfinished.size === 0) process.on('exit', discardUnfinished);
  unfinished.add(temporary);
  try {
    await writeFile(temporary, data, { mode: existing?.mode, flush: true });
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw fileError('write', path, error);
  } finally {
    unfinished.delete(temporary);
    if (unfinished.size === 0) process.off('exit', discardUnfinished);
  }
}

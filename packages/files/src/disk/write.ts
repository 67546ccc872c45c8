import { renameSync } from 'node:fs';
import { access, constants, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '@radiograd/core';
import { discardDraft, startDraft } from './drafts.ts';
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

async function failingClearly<Value>(path: string, write: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await write();
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/**
 * Writes each file beside its place, and renames them only once all are whole, so that a crash or a full disk leaves
 * the old ones as they were. A file's data is not asked for until the files before it are written.
 */
export async function writeFilesAtomically(files: readonly (readonly [path: string, data: FileData])[]): Promise<void> {
  const drafts: { path: string; target: string; draft: string }[] = [];
  try {
    for (const [path, data] of files) {
      await checkWritable(path);
      await failingClearly(path, async () => {
        const existing = await stat(path).catch(() => undefined);
        // A pipe or a device, such as /dev/stdout, must not be replaced.
        if (existing && !existing.isFile()) return writeFile(path, data);
        const target = existing ? await realpath(path) : path;
        const draft = await startDraft(dirname(target));
        drafts.push({ path, target, draft });
        await writeFile(draft, data, { mode: existing?.mode, flush: true });
      });
    }
    // Without waiting for events, so that Ctrl-C cannot come between two of them.
    await Promise.all(drafts.map(({ path, target, draft }) => failingClearly(path, () => renameSync(draft, target))));
  } finally {
    for (const { draft } of drafts) discardDraft(draft);
  }
}

export function writeFileAtomically(path: string, data: FileData): Promise<void> {
  return writeFilesAtomically([[path, data]]);
}

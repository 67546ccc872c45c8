// A draft is a file that is being written, and is hidden until it is whole. None may pile up, however a run ends.
import { rmSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';

/** A folder may be shared, and a process's number means something only on its own machine. */
const HOST = hostname().replace(/\W/g, '_');
const DRAFT_NAME = /^\.radiograd-(?<host>\w*)-(?<pid>\d+)-[\da-f-]{36}\.partial$/;
/** A draft that has not grown for this long has no writer, on any machine. */
const ABANDONED_MS = 24 * 3600 * 1000;

const unfinished = new Set<string>();
const sweptFolders = new Set<string>();

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Deletes the drafts of runs that were killed, and so could not delete their own. */
async function sweep(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const writer = DRAFT_NAME.exec(name)?.groups;
    if (!writer) continue;
    const path = join(folder, name);
    const isOrphan = writer.host === HOST && hasEnded(Number(writer.pid));
    if (isOrphan || Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path, { force: true });
  }
}

function discardUnfinished(): void {
  for (const path of unfinished) discardDraft(path);
}

/** The path for a new draft. Pass it to `discardDraft` in the end, whether or not it was renamed. */
export async function startDraft(folder: string): Promise<string> {
  // A write must not fail for what others left behind.
  if (!sweptFolders.has(folder)) await sweep(folder).catch(() => undefined);
  sweptFolders.add(folder);
  const path = join(folder, `.radiograd-${HOST}-${process.pid}-${crypto.randomUUID()}.partial`);
  // Ctrl-C may end the process in the middle of a long write.
  if (unfinished.size === 0) process.on('exit', discardUnfinished);
  unfinished.add(path);
  return path;
}

export function discardDraft(path: string): void {
  unfinished.delete(path);
  if (unfinished.size === 0) process.off('exit', discardUnfinished);
  try {
    rmSync(path, { force: true });
  } catch {
    // The error that stopped the write says more, and a later sweep tries again.
  }
}

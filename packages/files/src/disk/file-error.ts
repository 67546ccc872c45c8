import { InputError } from '@radiograd/core';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder. Check the path',
  ENOTDIR: 'a part of the path is a file, not a folder. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission denied. Change its permissions or use another path',
  EPERM: 'permission denied. Close any program that has it open, or use another path',
  EBUSY: 'another program has it open. Close that program',
  EROFS: 'the disk is read-only. Use another path',
  ENOSPC: 'the disk is full. Free some space or use another disk',
  EDQUOT: 'the disk quota is used up. Free some space or use another disk',
  EFBIG: 'it is larger than this disk or account allows. Use another disk, or raise the limit on file size',
  ENAMETOOLONG: 'the name is too long. Use a shorter one',
  ELOOP: 'its links form a loop. Check the path',
  ERR_FS_FILE_TOO_LARGE: 'it is larger than 2 GB. Check that it is the right file',
};

/** Turns a file-system error that the user can put right into an `InputError`, and leaves any other as it is. */
export function fileError(action: 'read' | 'write', path: string, error: unknown): unknown {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
  return cause ? new InputError(`Cannot ${action} ${path}: ${cause}.`, { cause: error }) : error;
}

/**
 * Something the caller gave is wrong: a file, a setting, a shape. The message names the place, the cause
 * and the fix. The command line prints it without a stack and exits with status 2.
 */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

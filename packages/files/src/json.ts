import { InputError } from '@radiograd/core';
import { decodeText } from './tables/text.ts';

/** Far more than any file needs, and far less than would overflow the stack of code that walks the value. */
const MOST_DEPTH = 100;

/** For zod's `safeParse`, which would otherwise spend a kilobyte or more on each bad item of a long list. */
export const FIRST_ISSUE_ONLY: object = { abortEarly: true };

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === MOST_DEPTH || Object.values(value).some((part) => isTooDeep(part, depth + 1));
}

/** The value in a JSON file that a person may have written. `file` is for messages. */
export function decodeJson(bytes: Uint8Array, file: string): unknown {
  const text = decodeText(bytes, file);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${file} is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')}). Correct it.`);
  }
  if (!isTooDeep(value, 0)) return value;
  throw new InputError(`${file} nests lists or objects more than ${MOST_DEPTH} deep. Check that it is the right file.`);
}

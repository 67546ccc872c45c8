// The code that reads and splits a table advises flags of the command line. In a study, those are keys.
import { InputError } from '@radiograd/core';

export function inStudyWords(message: string): string {
  return message
    .replace(/(?<=[ (])--(target|ignore|categorical|group|time)\b/g, '"$1"')
    .replace(' --header ', ' "header": true ')
    .replace(' --missing fill', ' "missing": "fill"');
}

export function throwInStudyWords(error: unknown): never {
  if (error instanceof InputError) error.message = inStudyWords(error.message);
  throw error;
}

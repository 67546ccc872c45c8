import { didYouMean, InputError } from '@radiograd/core';

/** Refuses the first name that is not among the known ones. `kind` is what they name, such as "study". */
export function checkNames(kind: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new InputError(
    `There is no ${kind} ${JSON.stringify(unknown)}.${didYouMean(unknown, known)} Choose from: ${known.join(', ')}.`,
  );
}

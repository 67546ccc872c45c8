import { distance } from 'fastest-levenshtein';
import { InputError } from './input-error.ts';
import { quote } from './quote.ts';

/**
 * The sentence ` Did you mean "X"?`, with its leading space, for the name nearest to a misspelt one. It is
 * empty when more than half of the letters would have to change.
 */
export function didYouMean(typed: string, names: readonly string[]): string {
  let nearest: string | undefined;
  let fewestEdits = Infinity;
  for (const name of names) {
    const edits = distance(typed.toLowerCase(), name.toLowerCase());
    if (edits < fewestEdits && edits <= Math.max(typed.length, name.length) / 2) [nearest, fewestEdits] = [name, edits];
  }
  return nearest === undefined ? '' : ` Did you mean ${quote(nearest)}?`;
}

/** Refuses the first name that is not among the known ones. `kind` is what they name, such as "study". */
export function checkNames(kind: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new InputError(
    `There is no ${kind} ${quote(unknown)}.${didYouMean(unknown, known)} Choose from: ${known.join(', ')}.`,
  );
}

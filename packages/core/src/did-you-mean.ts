import { distance } from 'fastest-levenshtein';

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
  return nearest === undefined ? '' : ` Did you mean ${JSON.stringify(nearest)}?`;
}

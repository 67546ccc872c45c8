import { quote } from '@radiograd/core';

export { quote };

const LONGEST_LIST = 12;

export function listOf(texts: readonly string[], show: (text: string, index: number) => string = quote): string {
  const more = texts.length > LONGEST_LIST ? ` and ${texts.length - LONGEST_LIST} more` : '';
  return texts.slice(0, LONGEST_LIST).map(show).join(', ') + more;
}

/** "1 row", "1,030 rows". */
export function countOf(count: number, noun: string, plural: string = `${noun}s`): string {
  // Not toLocaleString, whose first call takes longer than reading a small table.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}

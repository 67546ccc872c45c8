import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import { printable } from './printable.ts';

/** The text as printable lines of at most `width` columns. A word is cut only if it is wider than that. */
export function wrap(text: string, width: number): string[] {
  const line = printable(text);
  return stringWidth(line) <= width ? [line] : wrapAnsi(line, width, { hard: true }).split('\n');
}

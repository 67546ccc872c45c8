/** What a terminal would obey rather than show, or XML refuse: control codes, line separators, changes of direction. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** One line of text that is safe to print. Anything unprintable becomes its escape, as JSON would write it. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

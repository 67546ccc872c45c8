import stringWidth from 'fast-string-width';
import { type Cell, formatCell, type ResultColumn, type ResultTable } from './result-table.ts';

/** What a terminal would obey rather than show: control codes, line separators and changes of direction. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line of text that is safe to print. Anything unprintable becomes its escape, as JSON would write it. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function pad(texts: readonly string[], side: 'left' | 'right'): string[] {
  const widths = texts.map((text) => stringWidth(text));
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  return texts.map((text, at) => {
    const spaces = ' '.repeat(widest - widths[at]);
    return side === 'left' ? spaces + text : text + spaces;
  });
}

/** Pads the spreads to one width, so that the ± signs line up. */
function alignSpreads(texts: readonly string[]): string[] {
  const parts = texts.map((text) => text.split(/(?= ±)/));
  const spreads = pad(
    parts.map(([, spread = '']) => spread),
    'right',
  );
  return parts.map(([value], at) => value + spreads[at]);
}

/** A column's lines, all of one width: its heading, a rule and its cells. */
function renderColumn(column: ResultColumn, cells: readonly Cell[]): string[] {
  const texts = cells.map((cell) => printable(formatCell(cell, column)));
  const heading = printable(column.heading);
  const [top, ...body] = cells.some((cell) => typeof cell === 'string')
    ? pad([heading, ...texts], 'right')
    : pad([heading, ...alignSpreads(texts)], 'left');
  return [top, '-'.repeat(stringWidth(top)), ...body];
}

/** The table as aligned lines, each ending in a line break. Text is set to the left and numbers to the right. */
export function renderTerminal({ title, columns, rows, notes = [] }: ResultTable): string {
  const rendered = columns.map((column, at) =>
    renderColumn(
      column,
      rows.map((row) => row[at]),
    ),
  );
  const grid = rendered[0].map((_, line) => rendered.map((lines) => lines[line]).join('  '));
  const above = title === undefined ? [] : [printable(title), ''];
  const below = notes.length === 0 ? [] : ['', ...notes.map(printable)];
  return [...above, ...grid, ...below].map((line) => `${line.trimEnd()}\n`).join('');
}

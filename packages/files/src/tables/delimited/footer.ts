// Lines below the data that are not part of it.
import type { Column, Table } from '@radiograd/core';
import type { CellCollector } from '../cells/collector.ts';
import { kindOfCell } from '../cells/markers.ts';
import { looksLikeNumber, parseNumber } from '../cells/numbers.ts';
import type { Layout } from './layout.ts';
import { countOfKind, fits } from './sample.ts';

/** These can name a category too, as in "Good", "Average", "Poor". */
const STATISTIC = /^(sum|mean|average|avg)$/i;

export function isTotalLabel(text: string): boolean {
  return /^((grand |sub-?)?totals?|sum|mean|average|avg|summe|gesamt|totale|totaal) ?:?$/i.test(text);
}

/** Whether a line labelled like a total is data: its label may be a category, and it does not sum up the rows above. */
export function isCategoryRow(
  cells: readonly string[],
  collectors: readonly CellCollector[],
  keepsText: readonly boolean[],
): boolean {
  const label = cells.findIndex(Boolean);
  if (!fits(cells, collectors.length) || !keepsText[label] || !STATISTIC.test(cells[label])) return false;
  const columns = [...collectors.keys()].filter((column) => !keepsText[column] && looksLikeNumber(cells[column]));
  return columns.length === 0 || !columns.every((column) => isSumOrMean(cells[column], collectors[column]));
}

function isSumOrMean(cell: string, { values, rows, style }: CellCollector): boolean {
  const terms = values.subarray(0, rows).filter(Number.isFinite);
  const sum = terms.reduce((total, term) => total + term, 0);
  const value = parseNumber(cell, style);
  // A spreadsheet saves a number rounded as it was shown.
  const rounding = 0.5 * 10 ** -(String(value).split('.')[1]?.length ?? 0);
  const isNear = (exact: number): boolean => Math.abs(value - exact) <= Math.max(rounding, 1e-3 * Math.abs(exact));
  return terms.length > 2 && (isNear(sum) || isNear(sum / terms.length));
}

/** What the line is if no data follows it. Undefined if it is data in any case, whole or not. */
export function footerKind(cells: readonly string[], { width, holdsText }: Layout): 'total' | 'note' | undefined {
  const filled = cells.filter(Boolean);
  if (isTotalLabel(filled[0])) return 'total';
  const kinds = filled.map(kindOfCell);
  if (fits(cells, width)) {
    // Among texts, three words can still be a name: "Rio de Janeiro".
    const isProse = /\s/.test(cells[0]) && (!holdsText[0] || /:|(\s\S+){3}/.test(cells[0]));
    return width > 1 && filled.length === 1 && kinds[0] === 'text' && isProse ? 'note' : undefined;
  }
  // A row that was cut off starts as the others do.
  const isCutOff =
    cells.length > 1 &&
    cells.every((cell, at) => holdsText[at] || kindOfCell(cell) !== 'text') &&
    kinds.includes('value');
  return !isCutOff && kinds[0] === 'text' && countOfKind(kinds, 'value') <= countOfKind(kinds, 'text')
    ? 'note'
    : undefined;
}

/** A sum of fewer numbers than this can match the next one by chance. */
const FEWEST_TERMS = 5;

/** A spreadsheet's sums often have no label: each number in the last row is the sum of those above it. */
export function endsInSums({ columns, rows }: Table): boolean {
  const filled = columns.filter((column) =>
    column.kind === 'text' ? column.codes[rows - 1] >= 0 : !Number.isNaN(column.values[rows - 1]),
  );
  const numbers = filled.flatMap((column) => (column.kind === 'number' ? [column.values] : []));
  let mostTerms = 0;
  const areSums = numbers.every((values) => {
    let sum = 0;
    let terms = 0;
    let largest = 0;
    for (let row = 0; row < rows - 1; row++) {
      sum += values[row] || 0;
      largest = Math.max(largest, Math.abs(values[row] || 0));
      if (values[row]) terms++;
    }
    // Terms that cancel show nothing: a balanced design ends in a row of zeros, which is data.
    if (Math.abs(sum) > largest) mostTerms = Math.max(mostTerms, terms);
    return Number.isFinite(sum) && Math.abs(sum - values[rows - 1]) <= 1e-6 * Math.abs(sum);
  });
  return areSums && mostTerms >= FEWEST_TERMS && (numbers.length > 1 || filled.length < columns.length);
}

export function withoutLastRow({ columns, rows, origin }: Table): Table {
  const shorten = (column: Column): Column =>
    column.kind === 'text'
      ? { ...column, codes: column.codes.subarray(0, -1) }
      : { ...column, values: column.values.subarray(0, -1) };
  return {
    rows: rows - 1,
    columns: columns.map(shorten),
    origin: origin && { ...origin, lines: origin.lines?.subarray(0, -1) },
  };
}

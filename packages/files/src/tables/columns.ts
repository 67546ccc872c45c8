// How users' names for columns and categories are matched.
import { type Column, didYouMean, InputError, type Table } from '@radiograd/core';
import type { ColumnType } from './reading.ts';
import { listOf, quote } from './wording.ts';

export { countOf, listOf, quote } from './wording.ts';

export function typeOfColumn(column: Column): ColumnType {
  return column.kind === 'number' && column.isDate ? 'date' : column.kind;
}

/** The name of a column that has none in the file. */
export function positionalName(position: number): string {
  return `column${position + 1}`;
}

/** A leading "# " goes too, since a header that starts with "# of rooms" is read as NumPy's commented one. */
function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/^#\s|[\s_]+/g, '')
    .toLowerCase();
}

/** Looks names up as written or else, if only one fits, ignoring case, spaces and underscores. Gives -1 for none. */
export function nameFinder(names: readonly string[]): (name: string) => number {
  const exact = new Map(names.map((name, position) => [name, position]));
  let folded: Map<string, number> | undefined;
  const foldAll = (): Map<string, number> => {
    const positions = new Map<string, number>();
    for (const [position, key] of names.map(foldName).entries()) positions.set(key, positions.has(key) ? -1 : position);
    return positions;
  };
  return (name) => {
    if (exact.has(name)) return exact.get(name) as number;
    folded ??= foldAll();
    return folded.get(foldName(name)) ?? -1;
  };
}

/** Finds the place from 0 of the column that a user means by a header, a position from 1, or `last`. A header wins. */
export function columnFinder(names: readonly string[], file: string): (reference: string) => number {
  const placeOfHeader = nameFinder(names);
  return (reference) => {
    const named = placeOfHeader(reference);
    if (named >= 0) return named;
    const word = foldName(reference);
    if (word === 'last') return names.length - 1;
    if (/^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= names.length) return Number(word) - 1;
    throw new InputError(
      `${file} has no column ${quote(reference)}.${didYouMean(reference, names)} Its columns are ${listOf(names)}. ` +
        `Give a name, a position from 1 to ${names.length}, or "last".`,
    );
  };
}

export function fileOf(table: Table): string {
  return table.origin?.file ?? 'The table';
}

export function namesOf(table: Table): string[] {
  if (!table.columns) throw new InputError('This is not a table. Pass the .table of what `await readTable(...)` gave.');
  return table.columns.map(({ name }) => name);
}

/** Raises the fault that reading found in a column, now that the column is needed. */
export function checkColumn(column: Column): Column {
  if (column.fault) throw new InputError(column.fault);
  return column;
}

/** Making a finder for each of a wide table's columns would take time in the square of their number. */
const finders = new WeakMap<Table, (reference: string) => number>();

/** The column that a user means by a header, a position from 1, or `last`, fit for use. */
export function findColumn(table: Table, reference: string): Column {
  const placeOf = finders.get(table) ?? columnFinder(namesOf(table), fileOf(table));
  finders.set(table, placeOf);
  return checkColumn(table.columns[placeOf(reference)]);
}

/**
 * What spellings of one category share: "Paris", "PARIS" and "Paris." do, and so do "3" and "3.0". Codes of one
 * or two characters keep their case, since "mW" is not "MW", except the answers that people type either way.
 */
export function categoryKey(text: string): string {
  const key = text.normalize('NFKC').replace(/(?<=^-?\d+)[.,]0+$|(?<=\p{L}{2})\.$/u, '');
  return key.length > 2 || /^(no|[ynmf])$/i.test(key) ? key.toLowerCase() : key;
}

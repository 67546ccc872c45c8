import { type Column, InputError, placeOfRow, rowRange, type Table } from '@radiograd/core';
import { checkColumn, columnFinder, countOf, fileOf, listOf, namesOf, quote } from '@radiograd/files/columns';
import { describeIdentifier } from './identifiers.ts';

/** What happens to a row that lacks a feature. A row that lacks a target is always dropped. */
export type MissingRule = 'fill' | 'drop';

/** A column is given by its header, its position from 1, or `last`. */
export interface ColumnChoice {
  readonly targets: readonly string[];
  readonly ignore?: readonly string[];
  /** Columns that are features even if they look like IDs. */
  readonly keep?: readonly string[];
  readonly missing?: MissingRule;
}

/** The part of a table that a model learns from, as plain data. */
export interface Selection {
  readonly table: Table;
  /** Column names, as the table spells them. */
  readonly features: readonly string[];
  readonly targets: readonly string[];
  /** The usable rows, as places in the table. */
  readonly rows: Int32Array;
  /** What was left out or will be filled in, as sentences for the user. */
  readonly notes: readonly string[];
}

export function selectColumns(table: Table, choice: ColumnChoice): Selection {
  const { targets, ignore = [], keep = [], missing = 'fill' } = choice;
  const file = fileOf(table);
  const placeOf = columnFinder(namesOf(table), file);
  const find = (reference: string): Column => table.columns[placeOf(reference)];
  const targetColumns = targets.map(find);
  const ignored = new Set(ignore.map(find));
  const kept = new Set(keep.map(find));
  if (targets.length === 0) throw new InputError('Name the column to predict with --target.');
  targetColumns.forEach((column, index) => {
    if (targetColumns.indexOf(column) < index) throw new InputError(`The target ${quote(column.name)} is named twice.`);
    if (ignored.has(column)) throw new InputError(`${quote(column.name)} cannot be both a target and ignored.`);
    checkTarget(table, column);
  });

  const notes: string[] = [];
  const featureColumns = table.columns.filter((column) => {
    if (ignored.has(column) || targetColumns.includes(column)) return false;
    const isEmpty = isEmptyColumn(checkColumn(column));
    const reason = isEmpty ? 'it is empty' : !kept.has(column) && describeIdentifier(table, column);
    if (reason) notes.push(`Left out ${quote(column.name)}: ${reason}.`);
    return !reason;
  });
  if (featureColumns.length === 0) {
    throw new InputError([`${file} has no column left to predict from.`, ...notes, 'Add or keep a feature.'].join(' '));
  }
  const usable = usableRows(table, featureColumns, targetColumns, missing);
  notes.push(...usable.notes, ...describeFilling(featureColumns, usable.rows));
  const [features, targetNames] = [featureColumns, targetColumns].map((columns) => columns.map(({ name }) => name));
  return { table, features, targets: targetNames, rows: usable.rows, notes };
}

export function checkTarget(table: Table, column: Column): void {
  checkColumn(column);
  if (column.kind === 'number') return;
  throw new InputError(
    `${fileOf(table)}: the target ${quote(column.name)} holds text (${listOf(column.levels.slice(0, 3))}). ` +
      'Regression predicts numbers: choose another column.',
  );
}

/** The rows that have every target and, under `drop`, every feature. None of them holds an infinite value. */
export function usableRows(
  table: Table,
  features: readonly Column[],
  targets: readonly Column[],
  missing: MissingRule,
): { rows: Int32Array; notes: string[] } {
  let rows = rowRange(0, table.rows);
  const notes: string[] = [];
  const dropRowsLacking = (role: string, columns: readonly Column[], fix: string): void => {
    const dropped = new Uint8Array(table.rows);
    const lacking = columns.filter((column) => {
      const gaps = missingRows(column, rows);
      for (const row of gaps) dropped[row] = 1;
      return gaps.length > 0;
    });
    if (lacking.length === 0) return;
    const kept = rows.filter((row) => !dropped[row]);
    const what = `a missing ${role} (${listOf(lacking.map(({ name }) => name))})`;
    if (kept.length === 0) throw new InputError(`${fileOf(table)}: every row has ${what}. ${fix}`);
    notes.push(`Dropped ${countOf(rows.length - kept.length, 'row')} with ${what}.`);
    rows = kept;
  };
  dropRowsLacking('target', targets, 'Fill it in or choose another column.');
  if (missing === 'drop') dropRowsLacking('feature', features, 'Use --missing fill, or --ignore the emptiest columns.');
  for (const column of [...targets, ...features]) checkFinite(table, column, rows);
  return { rows, notes };
}

export function checkFinite(table: Table, column: Column, rows: Int32Array): void {
  if (column.kind === 'text') return;
  const { values } = column;
  for (let index = 0; index < rows.length; index++) {
    if (Math.abs(values[rows[index]]) !== Infinity) continue;
    throw new InputError(
      `${placeOfRow(table.origin, rows[index])}, column ${quote(column.name)}: the value is infinite. ` +
        'Replace it with a number, or empty the cell to mark it as missing.',
    );
  }
}

export function describeFilling(features: readonly Column[], rows: Int32Array): string[] {
  const counts = features.map((column) => missingRows(column, rows).length);
  const cells = counts.reduce((sum, count) => sum + count, 0);
  const names = features.filter((_, index) => counts[index] > 0).map(({ name }) => name);
  return cells > 0 ? [`Filled ${countOf(cells, 'missing cell')} from the training rows (${listOf(names)}).`] : [];
}

function isEmptyColumn(column: Column): boolean {
  return column.kind === 'text' ? column.codes.every((code) => code < 0) : column.values.every(Number.isNaN);
}

function missingRows(column: Column, rows: Int32Array): number[] {
  const gaps: number[] = [];
  // Most columns have no gap, which the engine's own search shows soonest.
  if (column.kind === 'text' ? !column.codes.includes(-1) : !column.values.includes(NaN)) return gaps;
  for (const row of rows) {
    if (column.kind === 'text' ? column.codes[row] < 0 : Number.isNaN(column.values[row])) gaps.push(row);
  }
  return gaps;
}

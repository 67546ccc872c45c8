import { type Column, InputError, placeOfRow, type Table } from '@radiograd/core';
import {
  checkColumn,
  columnPosition,
  countOf,
  fileOf,
  listOf,
  namesOf,
  positionalName,
  quote,
} from '@radiograd/files/columns';

/** What happens to a row that lacks a feature. A row that lacks a target is always dropped. */
export type MissingRule = 'fill' | 'drop';

/** A column is given by its header, its position from 1, or `last`. */
export interface ColumnChoice {
  readonly targets: readonly string[];
  readonly ignore?: readonly string[];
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

/** With fewer different texts than this, a column is taken as categories even if none repeats. */
const FEWEST_IDS = 10;
const ROW_NUMBER_NAME = /^(id|index|row|unnamed: 0|__index_level_0__)$/i;

export function selectColumns(table: Table, { targets, ignore = [], missing = 'fill' }: ColumnChoice): Selection {
  const file = fileOf(table);
  const names = namesOf(table);
  const find = (reference: string): Column => table.columns[columnPosition(names, reference, file)];
  const targetColumns = targets.map(find);
  const ignored = new Set(ignore.map(find));
  if (targets.length === 0) throw new InputError('Name the column to predict with --target.');
  targetColumns.forEach((column, index) => {
    if (targetColumns.indexOf(column) < index) throw new InputError(`The target ${quote(column.name)} is named twice.`);
    if (ignored.has(column)) throw new InputError(`${quote(column.name)} cannot be both a target and ignored.`);
    checkTarget(table, column);
  });

  const notes: string[] = [];
  const featureColumns = table.columns.filter((column) => {
    if (ignored.has(column) || targetColumns.includes(column)) return false;
    const reason = reasonToLeaveOut(table, checkColumn(column));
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
  let rows = allRows(table);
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

export function allRows(table: Table): Int32Array {
  return new Int32Array(table.rows).map((_, row) => row);
}

export function checkFinite(table: Table, column: Column, rows: Int32Array): void {
  if (column.kind === 'text') return;
  for (let index = 0; index < rows.length; index++) {
    if (Math.abs(column.values[rows[index]]) !== Infinity) continue;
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

function isMissing(column: Column, row: number): boolean {
  return column.kind === 'text' ? column.codes[row] < 0 : Number.isNaN(column.values[row]);
}

function missingRows(column: Column, rows: Int32Array): number[] {
  const gaps: number[] = [];
  for (let index = 0; index < rows.length; index++) if (isMissing(column, rows[index])) gaps.push(rows[index]);
  return gaps;
}

function reasonToLeaveOut(table: Table, column: Column): string | undefined {
  let filled = 0;
  for (let row = 0; row < table.rows; row++) if (!isMissing(column, row)) filled++;
  if (filled === 0) return 'it is empty';
  if (column.kind === 'text') {
    const { length } = column.levels;
    const isId = length >= FEWEST_IDS && length > filled / 2;
    return isId
      ? `with ${countOf(length, 'different text')} in ${countOf(filled, 'row')}, it looks like an ID`
      : undefined;
  }
  // In a file sorted by its target, the row numbers that pandas and R write would give the answer away.
  const isUnnamedFirst = table.origin?.hasHeader && column === table.columns[0] && column.name === positionalName(0);
  if (!isUnnamedFirst && !ROW_NUMBER_NAME.test(column.name)) return undefined;
  const numbersRows = column.values.every(Number.isInteger) && new Set(column.values).size === table.rows;
  return numbersRows ? 'it numbers the rows (rename it to keep it)' : undefined;
}

import { type Column, InputError, type Table } from '@radiograd/core';
import { countOf, fileOf, findColumn, listOf, quote } from '@radiograd/files/columns';
import { type ColumnChoice, type Selection, type StoredArray, selectColumns } from '@radiograd/regressors';
import type { RowLinks } from './splits.ts';

/** What trials learn from and are scored on. */
export interface Dataset extends Selection {
  /** One value for each row of the table, usable or not. */
  readonly links?: RowLinks;
}

export interface DatasetChoice extends ColumnChoice {
  /** A column whose equal values stay in one fold. It is not a feature: a tested group is always a new one. */
  readonly group?: string;
  /** A column of numbers or dates that orders the folds. It stays a feature unless it is ignored. */
  readonly time?: string;
}

function linkValues(table: Table, column: Column, kind: RowLinks['kind']): Float64Array {
  if (column.kind === 'number') return column.values;
  if (kind === 'group') return Float64Array.from(column.codes, (code) => (code < 0 ? Number.NaN : code));
  throw new InputError(
    `${fileOf(table)}: the time column ${quote(column.name)} holds text (${quote(column.levels[0])}), which has no ` +
      'order in time. Write it as numbers, or as dates like 2024-03-31.',
  );
}

export function selectDataset(table: Table, { group, time, ...choice }: DatasetChoice): Dataset {
  const reference = group ?? time;
  if (reference === undefined) return selectColumns(table, choice);
  if (group !== undefined && time !== undefined) throw new InputError('Split by group or by time, not by both.');

  const kind = group === undefined ? 'time' : 'group';
  const column = findColumn(table, reference);
  const values = linkValues(table, column, kind);
  const ignore = [...(choice.ignore ?? []), ...(kind === 'group' ? [reference] : [])];
  if (choice.targets.some((target) => findColumn(table, target) === column)) {
    throw new InputError(
      `${quote(column.name)} is a target, so it cannot shape the folds. Give --${kind} another column.`,
    );
  }
  const selection = selectColumns(table, { ...choice, ignore });
  const rows = selection.rows.filter((row) => !Number.isNaN(values[row]));
  const dropped = selection.rows.length - rows.length;
  const notes = [...selection.notes];
  if (dropped > 0) notes.push(`Dropped ${countOf(dropped, 'row')} with a missing ${kind} (${quote(column.name)}).`);
  return { ...selection, rows, notes, links: { kind, values } };
}

/** What was left out or filled in, and what is predicted from what, as sentences for the user. */
export function describeDataset({ notes, targets, features, rows }: Dataset): string[] {
  const size = `${countOf(features.length, 'column')} in ${countOf(rows.length, 'row')}`;
  return [...notes, `Predicting ${listOf(targets)} from ${size}.`];
}

/** The links among the given rows of the table. */
export function linksAmong({ links }: Dataset, rows: Int32Array): RowLinks | undefined {
  return links && { kind: links.kind, values: new Float64Array(rows).map((row) => links.values[row]) };
}

/** The dataset without the columns that it does not use, or anything else that cannot change a result. */
export function essentials({ table, features, targets, rows, links }: Dataset): Dataset {
  const used = new Set([...features, ...targets]);
  const columns = table.columns.filter(({ name }) => used.has(name));
  return { table: { rows: table.rows, columns }, features, targets, rows, links, notes: [] };
}

export function inSharedMemory<Values extends Float64Array | Int32Array>(values: Values): Values {
  const buffer = new SharedArrayBuffer(values.byteLength);
  const copy = values instanceof Float64Array ? new Float64Array(buffer) : new Int32Array(buffer);
  copy.set(values);
  return copy as Values;
}

/** The dataset as threads get it: one copy for them all, where memory can be shared. */
export function shareDataset(dataset: Dataset): Dataset {
  const { table, ...rest } = essentials(dataset);
  if (typeof SharedArrayBuffer === 'undefined') return { ...rest, table };
  const columns = table.columns.map((column) =>
    column.kind === 'text'
      ? { ...column, codes: inSharedMemory(column.codes) }
      : { ...column, values: inSharedMemory(column.values) },
  );
  return { ...rest, table: { ...dataset.table, columns } };
}

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The same for the same names and values, whatever file they came from. */
export async function hashDataset(dataset: Dataset): Promise<string> {
  const arrays: (Float64Array | Int32Array)[] = [];
  const outline = JSON.stringify(essentials(dataset), (_, value) =>
    ArrayBuffer.isView(value) ? arrays.push(value as Float64Array) : value,
  );
  return hashArrays(arrays, outline);
}

/** One hash of the arrays' contents and of any text that describes them. */
export async function hashArrays(arrays: readonly StoredArray[], outline = ''): Promise<string> {
  const hashes: string[] = [];
  // One at a time, since each is copied to be hashed.
  for (const values of arrays) hashes.push(await sha256(new Uint8Array(values.slice().buffer)));
  return sha256(new TextEncoder().encode(outline + hashes.join()));
}

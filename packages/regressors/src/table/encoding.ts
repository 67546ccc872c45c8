import { type Column, didYouMean, InputError, type NumberColumn, type Table, type TextColumn } from '@radiograd/core';
import { checkColumn, fileOf, listOf, nameFinder, namesOf } from '@radiograd/files/columns';
import type { Selection } from './selection.ts';

/** One feature: the number itself. */
export interface NumberEncoding {
  readonly name: string;
  readonly type: 'number' | 'date';
  /** The training rows' mean, which stands in for a missing cell. */
  readonly fill: number;
}

/** One feature for each level, and one more for all the others if the training rows had rare or missing ones. */
export interface TextEncoding {
  readonly name: string;
  readonly type: 'text';
  readonly levels: readonly string[];
  /** Each feature's mean in the training rows, which stands in for a cell that belongs to none. */
  readonly shares: readonly number[];
}

export type ColumnEncoding = NumberEncoding | TextEncoding;

/** How a table's columns become a model's features, as plain JSON. */
export type Encoding = readonly ColumnEncoding[];

/** A column's rarer levels share one feature. */
const MAX_LEVELS = 100;

/** Learns from the given rows of the table alone, so a fold's held-out rows leave no trace. */
export function fitEncoding(selection: Selection, rows: ArrayLike<number> = selection.rows): Encoding {
  return columnsNamed(selection.table, selection.features).map((column) =>
    column.kind === 'text' ? fitLevels(column, rows) : fitFill(column, rows),
  );
}

function fitFill({ name, values, isDate }: NumberColumn, rows: ArrayLike<number>): NumberEncoding {
  // Summing differences from one of the values makes the mean of a constant column exact.
  let start = 0;
  while (start < rows.length && Number.isNaN(values[rows[start]])) start++;
  const first = values[rows[start]];
  let sum = 0;
  let count = 0;
  // Scaling each term keeps the sum of huge values finite.
  const weight = 1 / rows.length;
  for (let index = start; index < rows.length; index++) {
    const value = values[rows[index]];
    if (Number.isNaN(value)) continue;
    count++;
    sum += value * weight - first * weight;
  }
  return { name, type: isDate ? 'date' : 'number', fill: count > 0 ? first + sum * (rows.length / count) : 0 };
}

function fitLevels({ name, codes, levels }: TextColumn, rows: ArrayLike<number>): TextEncoding {
  const counts = new Int32Array(levels.length);
  for (let index = 0; index < rows.length; index++) if (codes[rows[index]] >= 0) counts[codes[rows[index]]]++;
  const alphabetically = (a: number, b: number): number => (levels[a] < levels[b] ? -1 : 1);
  const present = [...levels.keys()].filter((code) => counts[code] > 0);
  // Where some must share a feature, those seen once do: a feature of one row could only memorise it.
  const kept = present
    .filter((code) => present.length <= MAX_LEVELS || counts[code] > 1)
    .sort((a, b) => counts[b] - counts[a] || alphabetically(a, b))
    .slice(0, MAX_LEVELS)
    .sort(alphabetically);
  const featureCounts = kept.map((code) => counts[code]);
  const others = featureCounts.reduce((rest, count) => rest - count, rows.length);
  if (others > 0) featureCounts.push(others);
  const shares = featureCounts.map((count) => count / rows.length);
  return { name, type: 'text', levels: kept.map((code) => levels[code]), shares };
}

export function widthOf(column: ColumnEncoding): number {
  return column.type === 'text' ? column.shares.length : 1;
}

/** Each feature's name: `weight`, `sex=F`, `city=(other)`. */
export function featureNames(encoding: Encoding): string[] {
  return encoding.flatMap((column) =>
    column.type === 'text'
      ? column.shares.map((_, at) => `${column.name}=${column.levels[at] ?? '(other)'}`)
      : column.name,
  );
}

/** For each column, the places of the features that came from it. */
export function featureGroups(encoding: Encoding): { name: string; features: number[] }[] {
  let next = 0;
  return encoding.map((column) => ({
    name: column.name,
    features: Array.from({ length: widthOf(column) }, () => next++),
  }));
}

/** The table's columns for the names that a model knows, fit for use. */
export function columnsNamed(table: Table, wanted: readonly string[]): Column[] {
  const names = namesOf(table);
  const positions = wanted.map(nameFinder(names));
  // "X" may stand for "x" only if the model has no "X" too.
  const taken = new Set(positions.filter((position, index) => names[position] === wanted[index]));
  const absent = wanted.filter(
    (name, index) => positions[index] < 0 || (names[positions[index]] !== name && taken.has(positions[index])),
  );
  if (absent.length === 0) return positions.map((position) => checkColumn(table.columns[position]));
  const spare = names.filter((_, position) => !taken.has(position));
  throw new InputError(
    `${fileOf(table)} lacks ${listOf(absent)}, which the model needs.${didYouMean(absent[0], spare)} ` +
      `Its columns are ${listOf(names)}. Add or rename a column.`,
  );
}

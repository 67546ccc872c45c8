import {
  type Column,
  createMatrix,
  didYouMean,
  InputError,
  type Matrix,
  type NumberColumn,
  type Table,
  type TextColumn,
} from '@radiograd/core';
import {
  categoryKey,
  checkColumn,
  fileOf,
  listOf,
  nameFinder,
  namesOf,
  quote,
  typeOfColumn,
} from '@radiograd/files/columns';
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
/** Rows are written a few at a time, so that they stay in the cache while each column adds its part. */
const BLOCK_ROWS = 256;
const MAX_MATRIX_CELLS = 2 ** 29;

/** Learns from the given rows of the table alone, so a fold's held-out rows leave no trace. */
export function fitEncoding(selection: Selection, rows: ArrayLike<number> = selection.rows): Encoding {
  return columnsNamed(selection.table, selection.features).map((column) =>
    column.kind === 'text' ? fitLevels(column, rows) : fitFill(column, rows),
  );
}

function fitFill({ name, values, isDate }: NumberColumn, rows: ArrayLike<number>): NumberEncoding {
  // Summing differences from one of the values makes the mean of a constant column exact.
  let first = NaN;
  let sum = 0;
  let count = 0;
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]];
    if (Number.isNaN(value)) continue;
    if (count++ === 0) first = value;
    sum += value / rows.length - first / rows.length;
  }
  return { name, type: isDate ? 'date' : 'number', fill: count > 0 ? first + sum * (rows.length / count) : 0 };
}

function fitLevels({ name, codes, levels }: TextColumn, rows: ArrayLike<number>): TextEncoding {
  const counts = new Int32Array(levels.length);
  for (let index = 0; index < rows.length; index++) if (codes[rows[index]] >= 0) counts[codes[rows[index]]]++;
  const alphabetically = (a: number, b: number): number => (levels[a] < levels[b] ? -1 : 1);
  const kept = [...levels.keys()]
    .filter((code) => counts[code] > 0)
    .sort((a, b) => counts[b] - counts[a] || alphabetically(a, b))
    .slice(0, MAX_LEVELS)
    .sort(alphabetically);
  const featureCounts = kept.map((code) => counts[code]);
  const others = featureCounts.reduce((rest, count) => rest - count, rows.length);
  if (others > 0) featureCounts.push(others);
  const shares = featureCounts.map((count) => count / rows.length);
  return { name, type: 'text', levels: kept.map((code) => levels[code]), shares };
}

function widthOf(column: ColumnEncoding): number {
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

/** For each of the column's levels, its place in the encoding's; -1 if it has none. */
export function levelPlaces(encoding: TextEncoding, column: TextColumn): Int32Array {
  const places = new Map(encoding.levels.map((level, place) => [categoryKey(level), place]));
  for (const [place, level] of encoding.levels.entries()) places.set(level, place);
  return Int32Array.from(column.levels, (level) => places.get(level) ?? places.get(categoryKey(level)) ?? -1);
}

/** Writes one column's features for `rows[start]` up to `rows[end]`, from the given feature on. */
type ColumnWriter = (x: Matrix, feature: number, rows: ArrayLike<number>, start: number, end: number) => void;

function numberWriter({ values }: NumberColumn, fill: number): ColumnWriter {
  return (x, feature, rows, start, end) => {
    for (let index = start; index < end; index++) {
      const value = values[rows[index]];
      x.values[index * x.columns + feature] = Number.isNaN(value) ? fill : value;
    }
  };
}

function textWriter(column: TextColumn, encoding: TextEncoding): ColumnWriter {
  const places = levelPlaces(encoding, column);
  const { levels, shares } = encoding;
  return (x, feature, rows, start, end) => {
    for (let index = start; index < end; index++) {
      const code = column.codes[rows[index]];
      const at = index * x.columns + feature;
      if (code >= 0 && places[code] >= 0) x.values[at + places[code]] = 1;
      else if (shares.length > levels.length) x.values[at + levels.length] = 1;
      else x.values.set(shares, at);
    }
  };
}

/** Matches the table's columns by name, once. The result turns any of its rows into features. */
export function rowEncoder(encoding: Encoding, table: Table): (rows: ArrayLike<number>) => Matrix {
  const columns = columnsNamed(
    table,
    encoding.map(({ name }) => name),
  );
  const writers = encoding.map((expected, index) => {
    const column = columns[index];
    if (column.kind === 'text' && expected.type === 'text') return textWriter(column, expected);
    if (column.kind === 'number' && expected.type !== 'text' && typeOfColumn(column) === expected.type)
      return numberWriter(column, expected.fill);
    throw new InputError(
      `${fileOf(table)}: ${quote(column.name)} is a ${typeOfColumn(column)} column, but was a ${expected.type} ` +
        'column in training. Write it as the training table did.',
    );
  });
  const widths = encoding.map(widthOf);
  const features = widths.reduce((sum, width) => sum + width, 0);
  return (rows) => {
    if (rows.length * features > MAX_MATRIX_CELLS) {
      throw new InputError(
        `${fileOf(table)}: ${rows.length} rows of ${features} features need more than 4 GB. ` +
          'Use fewer rows, or --ignore text columns with many categories.',
      );
    }
    const x = createMatrix(rows.length, features);
    for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
      const end = Math.min(start + BLOCK_ROWS, rows.length);
      for (let index = 0, feature = 0; index < writers.length; feature += widths[index++])
        writers[index](x, feature, rows, start, end);
    }
    return x;
  };
}

/** The features of the given rows, which are places in the table. */
export function encodeRows(encoding: Encoding, table: Table, rows: ArrayLike<number>): Matrix {
  return rowEncoder(encoding, table)(rows);
}

/** The targets of the given rows, which are places in the table. */
export function targetRows(selection: Selection, rows: ArrayLike<number> = selection.rows): Matrix {
  const { table, targets } = selection;
  return encodeRows(fitEncoding({ ...selection, features: targets }, []), table, rows);
}

import { createMatrix, InputError, type Matrix, type NumberColumn, type Table, type TextColumn } from '@radiograd/core';
import { categoryKey, fileOf, quote, typeOfColumn } from '@radiograd/files/columns';
import { columnsNamed, type Encoding, fitEncoding, type TextEncoding, widthOf } from './encoding.ts';
import type { Selection } from './selection.ts';

/** Rows are written a few at a time, so that they stay in the cache while each column adds its part. */
const BLOCK_ROWS = 256;
const MAX_MATRIX_CELLS = 2 ** 29;

/** For each of the column's levels, its place in the encoding's; -1 if it has none. */
export function levelPlaces(encoding: TextEncoding, column: TextColumn): Int32Array {
  const places = new Map(encoding.levels.map((level, place) => [categoryKey(level), place]));
  for (const [place, level] of encoding.levels.entries()) places.set(level, place);
  return Int32Array.from(column.levels, (level) => places.get(level) ?? places.get(categoryKey(level)) ?? -1);
}

/** Writes one column's features for `rows[start]` up to `rows[end]`, from the given feature on. */
type ColumnWriter = (x: Matrix, feature: number, rows: ArrayLike<number>, start: number, end: number) => void;

function numberWriter({ values }: NumberColumn, fill: number): ColumnWriter {
  return ({ values: cells, columns }, feature, rows, start, end) => {
    for (let index = start, at = start * columns + feature; index < end; index++, at += columns) {
      const value = values[rows[index]];
      cells[at] = Number.isNaN(value) ? fill : value;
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

import { InputError } from '@radiograd/core';
import { countOf } from './wording.ts';

export const MAX_LINE_BYTES: number = 64 << 20;
/** A JSON list is parsed whole. */
export const MAX_JSON_LIST_BYTES: number = 256 << 20;
/** For the different texts of one column. */
export const MAX_TEXTS = 5_000_000;
export const MAX_TEXT_CHARACTERS = 500_000_000;
const MAX_COLUMNS = 100_000;
/** 4 GB of numbers. */
export const MAX_CELLS = 500_000_000;

export function checkSize(file: string, rows: number, columns: number): void {
  if (columns > MAX_COLUMNS) {
    throw new InputError(`${file} has more than ${countOf(MAX_COLUMNS, 'column')}. Write one row for each sample.`);
  }
  if (rows * columns > MAX_CELLS) {
    throw new InputError(`${file} has more than ${countOf(MAX_CELLS, 'cell')}. Use a part of its rows or columns.`);
  }
}

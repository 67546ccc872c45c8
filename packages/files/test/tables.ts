import { csvPieces } from '../src/csv.ts';
import { blobSource, parseTable } from '../src/tables/index.ts';

export const formatCsv = (header, rows) => [...csvPieces(header, rows)].join('');

export const parse = (contents, options = {}) => parseTable(blobSource('t.csv', new Blob([contents])), options);

/** A table as `{ name: cells }`, with null for a missing cell and a faulty column as its message. */
export function cellsOf({ columns }) {
  const cells = (column) =>
    column.kind === 'text'
      ? Array.from(column.codes, (code) => column.levels[code] ?? null)
      : Array.from(column.values, (value) => (Number.isNaN(value) ? null : value));
  return Object.fromEntries(columns.map((column) => [column.name, column.fault ?? cells(column)]));
}

export const read = async (contents, options = {}) => cellsOf((await parse(contents, options)).table);

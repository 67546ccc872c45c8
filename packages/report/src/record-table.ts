import type { TableRecord } from './document.ts';
import type { Cell, ResultColumn } from './result-table.ts';
import type { StudyTable } from './study.ts';

/** The fields to show, in order, each with its heading or its whole column. */
export type RecordColumns = Readonly<Record<string, string | ResultColumn>>;

function cellOf(record: TableRecord, field: string): Cell {
  const [value, spread] = [record[field], record[`${field}Spread`]];
  return typeof value === 'number' && typeof spread === 'number' ? { value, spread } : value;
}

/** Lays records out as a table. A field such as `r2` is shown with `r2Spread`, if the record has one. */
export function recordTable(
  title: string,
  records: readonly TableRecord[],
  fields: RecordColumns,
  notes: readonly string[] = [],
): StudyTable {
  const columns = Object.values(fields).map((column) => (typeof column === 'string' ? { heading: column } : column));
  const rows = records.map((record) => Object.keys(fields).map((field) => cellOf(record, field)));
  return { records, shown: { title, columns, rows, notes } };
}

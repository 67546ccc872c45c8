import type { Column, Table } from '@radiograd/core';
import { CellCollector } from '../cells/collector.ts';
import { inferStyles, type NumberStyle, POINT_STYLE } from '../cells/numbers.ts';
import type { ColumnPlan } from '../cells/typing.ts';
import { MAX_CELLS } from '../limits.ts';
import { buildTable, planColumns } from '../plan.ts';
import type { ReadOptions, TableFile } from '../reading.ts';
import { countSkipped } from '../skipped.ts';
import type { ByteSource } from '../source.ts';
import { textBlocks } from '../text.ts';
import { endsInSums, withoutLastRow } from './footer.ts';
import { findLayout, type Layout } from './layout.ts';
import { RowSorter } from './rows.ts';
import { NO_DECIMALS, NO_NUMBERS, RecordScanner } from './scanner.ts';

/** The layout is judged on as many blocks as hold this much. */
const SAMPLE = { characters: 250_000, lines: 20 };

/** Reads CSV, TSV and their like in one pass, holding one block of the text at a time. */
export async function readDelimited(source: ByteSource, options: ReadOptions): Promise<TableFile> {
  let start = '';
  let lines = 0;
  for await (const block of textBlocks(source)) {
    start += block;
    lines += block.split(/\r\n?|\n/).length - 1;
    if (start.length >= SAMPLE.characters && lines >= SAMPLE.lines) break;
  }
  const layout = findLayout(source.name, start, options);
  const plans = planColumns(source.name, layout.header?.cells, layout.width, options);
  // Room that is never written costs no memory, and growing would.
  const expectedRows = Math.ceil(Math.min((1.15 * lines * source.size) / start.length, MAX_CELLS / layout.width));
  return readRows(source, layout, plans, expectedRows);
}

async function readRows(
  source: ByteSource,
  layout: Layout,
  plans: readonly ColumnPlan[],
  expectedRows: number,
): Promise<TableFile> {
  const { name: file } = source;
  const { separator } = layout;
  const keepsText = plans.map(({ type }, column) => (type ? type !== 'number' : layout.holdsText[column]));
  const styles = inferStyles(
    plans.map((_, column) => (keepsText[column] ? [] : layout.rows.map(({ cells }) => cells[column]))),
    // Where semicolons separate cells, 1.234 is as likely to be a thousand.
    separator === ';' ? { '.': undefined, ',': undefined } : POINT_STYLE,
  );
  const marks = styles.map((style, column) => (keepsText[column] ? NO_NUMBERS : decimalMarkOf(style, separator)));
  const collectors = styles.map((style) => new CellCollector(expectedRows, style));
  const scanner = new RecordScanner(file, separator, marks);
  const rows = new RowSorter(file, layout, collectors, keepsText);
  for await (const block of textBlocks(source)) {
    scanner.feed(block);
    while (scanner.next()) rows.add(scanner);
  }
  scanner.finish();
  rows.finish();

  const notes: string[] = [];
  let table = buildTable(
    plans,
    collectors,
    { file, hasHeader: Boolean(layout.header), lines: Int32Array.from(rows.lines) },
    notes,
  );
  // A text column whose first rows looked like numbers has lost their spelling, such as the zeros of 007.
  const isText = table.columns.map(({ kind }) => kind === 'text');
  if (isText.some((text, column) => text && !keepsText[column])) {
    return readRows(source, { ...layout, holdsText: isText }, plans, table.rows);
  }
  if (endsInSums(table)) {
    countSkipped(rows.skipped, 'total', rows.lines[table.rows - 1]);
    table = withoutLastRow(table);
  }
  if (!layout.header && !plans.at(-1)?.type) table = withoutEmptyEnd(table, notes);
  const decimalComma = styles.some((style) => style[','] === 'decimal');
  return {
    table,
    reading: {
      format: 'text',
      separator: layout.width > 1 ? separator : undefined,
      decimalComma,
      skipped: rows.skipped,
      notes,
    },
  };
}

/** A separator at the end of every line must not make `last` an empty column. */
function withoutEmptyEnd(table: Table, notes: string[]): Table {
  const isFilled = (column: Column): boolean =>
    column.kind === 'text' || Boolean(column.fault) || !column.values.every(Number.isNaN);
  const width = table.columns.findLastIndex(isFilled) + 1;
  if (width === 0 || width === table.columns.length) return table;
  notes.push(`Every row is empty after column ${width}, so that counts as the last column.`);
  return { ...table, columns: table.columns.slice(0, width) };
}

function decimalMarkOf(style: NumberStyle, separator: string): number {
  const mark = (['.', ','] as const).find((candidate) => style[candidate] === 'decimal' && candidate !== separator);
  return mark?.charCodeAt(0) ?? NO_DECIMALS;
}

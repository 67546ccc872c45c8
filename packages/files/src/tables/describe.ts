import type { Column } from '@radiograd/core';
import { fileOf, typeOfColumn } from './columns.ts';
import type { Reading, SkippedLines, TableFile } from './reading.ts';
import { countOf, listOf, quote } from './wording.ts';

const SEPARATOR_NAMES: Readonly<Record<string, string>> = {
  ',': 'commas',
  ';': 'semicolons',
  '\t': 'tabs',
  '|': 'bars',
  ' ': 'spaces',
};

/** How a file was read, as sentences for the user. */
export function describeReading({ table, reading }: TableFile): string[] {
  const size = `${countOf(table.rows, 'row')} and ${countOf(table.columns.length, 'column')}`;
  const header = table.origin?.hasHeader ? 'with a header' : 'no header';
  const lines = [`Read ${fileOf(table)}: ${size} (${describeFormat(reading)}, ${header}).`];
  if (reading.skipped.length > 0) lines.push(`Skipped ${reading.skipped.map(describeSkipped).join(', ')}.`);

  const readable = table.columns.filter(({ fault }) => !fault);
  const groups: [label: string, columns: Column[]][] = [
    ['Numbers', readable.filter((column) => typeOfColumn(column) === 'number')],
    ['Dates, as days since 1970', readable.filter((column) => typeOfColumn(column) === 'date')],
    ['Text', readable.filter((column) => typeOfColumn(column) === 'text')],
    ['Unreadable', table.columns.filter(({ fault }) => fault)],
  ];
  for (const [label, columns] of groups) {
    if (columns.length > 0) lines.push(`${label}: ${listOf(columns.map(({ name }) => name))}.`);
  }
  const gaps = readable
    .map((column) => ({ name: column.name, count: missingCells(column) }))
    .filter(({ count }) => count > 0);
  if (gaps.length > 0) {
    const names = gaps.map(({ name }) => name);
    lines.push(`Missing cells: ${listOf(names, (name, index) => `${gaps[index].count} in ${quote(name)}`)}.`);
  }
  return [...lines, ...reading.notes];
}

export function describeSeparator(separator: string): string {
  return SEPARATOR_NAMES[separator];
}

function describeFormat({ format, separator, decimalComma }: Reading): string {
  if (!separator) return format;
  return `separated by ${describeSeparator(separator)}${decimalComma ? ', decimal commas' : ''}`;
}

function describeSkipped({ reason, count, firstLine }: SkippedLines): string {
  return `${countOf(count, `${reason} line`)} (${count > 1 ? 'the first is ' : ''}line ${firstLine})`;
}

function missingCells(column: Column): number {
  let count = 0;
  if (column.kind === 'text')
    for (let row = 0; row < column.codes.length; row++) count += Number(column.codes[row] < 0);
  else for (let row = 0; row < column.values.length; row++) count += Number(Number.isNaN(column.values[row]));
  return count;
}

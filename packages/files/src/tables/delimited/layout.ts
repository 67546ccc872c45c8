// Finds, from a file's first rows, where its table starts and how wide it is.
import { positionalLayouts } from '../plan.ts';
import type { ExpectedTable, ReadOptions } from '../reading.ts';
import { findHeader, type Header, isUnitsRow } from './header.ts';
import { columnsOfMostly, countOfKind, fits, type Sample, type SampleRow } from './sample.ts';
import { chooseSample } from './separator.ts';

export interface Layout {
  readonly separator: string;
  readonly width: number;
  readonly header?: Header;
  readonly unitsLine?: number;
  /** Any other line above this one is a title. */
  readonly firstDataLine: number;
  /** The sample's rows of data. */
  readonly rows: readonly SampleRow[];
  /** For each column, whether the sample has mostly text in it. */
  readonly holdsText: readonly boolean[];
}

export function findLayout(file: string, text: string, options: ReadOptions): Layout {
  const sample = chooseSample(file, text);
  const header = options.header === false ? undefined : findHeader(sample, options);
  const below = sample.rows.filter(({ line }) => line > (header?.line ?? 0));
  const unitsLine = header && below.length > 1 && isUnitsRow(sample, below[0]) ? below[0].line : undefined;
  const firstDataLine = header
    ? (unitsLine ?? header.line) + 1
    : (below.find((row) => !isTitle(sample, row)) ?? below[0]).line;

  const rows = below.filter(({ line, cells }) => line >= firstDataLine && fits(cells, sample.width));
  const width = widthOf(sample, header, rows, options.expected);
  const textColumns = new Set(columnsOfMostly('text', rows, width));
  return {
    separator: sample.separator,
    width,
    header: header && { line: header.line, cells: Array.from({ length: width }, (_, at) => header.cells[at] ?? '') },
    unitsLine,
    firstDataLine,
    rows,
    holdsText: Array.from({ length: width }, (_, column) => textColumns.has(column)),
  };
}

/** Spreadsheets pad a title with separators, so it can have the table's width. */
function isTitle({ width, valueColumns }: Sample, { cells, kinds }: SampleRow): boolean {
  if (!fits(cells, width)) return countOfKind(kinds, 'value') <= countOfKind(kinds, 'text');
  const standsAlone = width > 2 && kinds[0] === 'text' && !cells.slice(1).some(Boolean);
  return standsAlone && (valueColumns[0] === 0 || cells[0].includes(' '));
}

/** Separators at the end of every line make no columns, if a header or a model shows that. */
function widthOf(
  sample: Sample,
  header: Header | undefined,
  rows: readonly SampleRow[],
  expected?: ExpectedTable,
): number {
  const mayFillLater = !expected || positionalLayouts(expected).some(({ length }) => length === sample.width);
  if (!header && mayFillLater) return sample.width;
  return Math.max(1, ...[header ?? [], rows].flat().map(({ cells }) => cells.findLastIndex(Boolean) + 1));
}

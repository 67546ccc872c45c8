import { InputError } from '@radiograd/core';
import { type CellKind, kindOfCell } from '../cells/markers.ts';
import { describeSeparator } from '../describe.ts';
import { checkSize } from '../limits.ts';
import { countOf } from '../wording.ts';
import { RecordScanner } from './scanner.ts';

export interface SampleRow {
  readonly line: number;
  readonly cells: readonly string[];
  readonly kinds: readonly CellKind[];
}

/** A file's first rows under one separator. */
export interface Sample {
  readonly file: string;
  readonly separator: string;
  /** Neither empty nor comments. */
  readonly rows: readonly SampleRow[];
  /** By line. */
  readonly comments: ReadonlyMap<number, string>;
  /** The number of cells that the rows of data have. */
  readonly width: number;
  /** How many rows and values have that width. */
  readonly support: number;
  /** The places of the columns that hold mostly numbers or dates. */
  readonly valueColumns: readonly number[];
}

const SAMPLE_ROWS = 300;

export function countOfKind(kinds: readonly CellKind[], kind: CellKind): number {
  return kinds.filter((other) => other === kind).length;
}

export function takeSample(file: string, text: string, separator: string): Sample {
  const scanner = new RecordScanner(file, separator);
  scanner.feed(text);
  const rows: SampleRow[] = [];
  const comments = new Map<number, string>();
  while (rows.length < SAMPLE_ROWS && nextOrStop(scanner)) {
    checkSize(file, 0, scanner.cellCount);
    if (scanner.comment !== undefined) comments.set(scanner.line, scanner.comment);
    const cells = scanner.cells();
    if (cells.some(Boolean)) rows.push({ line: scanner.line, cells, kinds: cells.map(kindOfCell) });
  }
  const supportOfWidth = new Map([[1, 0]]);
  for (const { kinds } of rows) {
    // Any line is a row of one cell, so that alone shows nothing.
    const weight = Number(kinds.length > 1) + countOfKind(kinds, 'value');
    supportOfWidth.set(kinds.length, (supportOfWidth.get(kinds.length) ?? 0) + weight);
  }
  const [width, support] = [...supportOfWidth].reduce((best, other) => (other[1] > best[1] ? other : best));
  const valueColumns = columnsOfMostly(
    'value',
    rows.filter(({ cells }) => fits(cells, width)),
    width,
  );
  return { file, separator, rows, comments, width, support, valueColumns };
}

/** Under a wrong separator, good quotes can look broken. The pass that reads the data reports those that are. */
function nextOrStop(scanner: RecordScanner): boolean {
  try {
    return scanner.next();
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Judged on the later half of the rows, which is clear of titles and headers. */
export function columnsOfMostly(kind: CellKind, rows: readonly SampleRow[], width: number): number[] {
  const later = rows.slice(rows.length >> 1);
  return [...Array(width).keys()].filter((column) => {
    const filled = later.map(({ kinds }) => kinds[column]).filter((other) => other && other !== 'missing');
    return filled.length > 0 && countOfKind(filled, kind) * 2 >= filled.length;
  });
}

/** Whether the cells make a row of that width, with nothing but empty cells to spare. */
export function fits(cells: readonly string[], width: number): boolean {
  return cells.length >= width && cells.findLastIndex(Boolean) < width;
}

export function wrongWidth(
  file: string,
  { line, cells }: Pick<SampleRow, 'line' | 'cells'>,
  width: number,
  separator: string,
): InputError {
  const fix =
    cells.length < width ? 'Mark a missing cell with NA' : 'Put quotes around a cell that holds the separator';
  return new InputError(
    `${file}, line ${line}: it has ${countOf(cells.length, 'cell')}, but the table has ${countOf(width, 'column')} ` +
      `separated by ${describeSeparator(separator)}. ${fix}, or start the line with "# " if it is a comment.`,
  );
}

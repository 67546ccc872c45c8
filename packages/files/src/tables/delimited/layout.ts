// Finds, from a file's first rows, where its table starts and what its columns are called.
import { InputError } from '@radiograd/core';
import type { CellKind } from '../cells/markers.ts';
import { nameFinder } from '../columns.ts';
import { describeSeparator } from '../describe.ts';
import { noRows, positionalLayouts } from '../plan.ts';
import type { ExpectedTable, ReadOptions } from '../reading.ts';
import { countOf } from '../wording.ts';
import { chooseSample, countOfKind, type Sample, type SampleRow, takeSample } from './sample.ts';

export interface Layout {
  readonly separator: string;
  readonly width: number;
  readonly header?: Pick<SampleRow, 'line' | 'cells'>;
  readonly unitsLine?: number;
  /** Any other line above this one is a title. */
  readonly firstDataLine: number;
  /** The sample's rows of data. */
  readonly rows: readonly SampleRow[];
  /** For each column, whether the sample has mostly text in it. */
  readonly holdsText: readonly boolean[];
}

const UNIT =
  /^(|-|[([].*[)\]]|[%°℃\p{Sc}].{0,2}|[a-zµ]{1,3}[²³23]?([/·][a-z]{1,3}[²³23]?)?|units?|years|days|date|text)$/iu;

export function findLayout(file: string, text: string, options: ReadOptions): Layout {
  const sample = nistSample(file, text) ?? chooseSample(file, text);
  if (sample.rows.length === 0) throw noRows(file);
  const valueColumns = columnsOfMostly(
    'value',
    sample.rows.filter(({ cells }) => fits(cells, sample.width)),
    sample.width,
  );
  const header = options.header === false ? undefined : findHeader(file, sample, valueColumns, options);

  let rows = sample.rows.filter(({ line }) => line > (header?.line ?? 0));
  const hasUnits = header && rows.length > 1 && isUnitsRow(rows[0], valueColumns);
  const unitsLine = hasUnits ? rows[0].line : undefined;
  const isTitle = ({ cells, kinds }: SampleRow): boolean =>
    fits(cells, sample.width)
      ? sample.width > 2 &&
        kinds[0] === 'text' &&
        !cells.slice(1).some(Boolean) &&
        (valueColumns[0] === 0 || cells[0].includes(' '))
      : countOfKind(kinds, 'value') <= countOfKind(kinds, 'text');
  rows = rows.slice(
    header
      ? Number(hasUnits)
      : Math.max(
          0,
          rows.findIndex((row) => !isTitle(row)),
        ),
  );
  const firstDataLine = header ? (unitsLine ?? header.line) + 1 : rows[0].line;

  // Separators at the end of every line make no columns, unless a model needs just that many.
  const keepsWidth =
    !header && options.expected && positionalLayouts(options.expected).some(({ length }) => length === sample.width);
  const regular = rows.filter(({ cells }) => fits(cells, sample.width));
  const usedWidth = Math.max(1, ...[header ?? [], regular].flat().map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const width = keepsWidth ? sample.width : usedWidth;
  const textColumns = new Set(columnsOfMostly('text', regular, width));
  return {
    separator: sample.separator,
    width,
    header: header && { line: header.line, cells: Array.from({ length: width }, (_, at) => header.cells[at] ?? '') },
    unitsLine,
    firstDataLine,
    rows: regular,
    holdsText: Array.from({ length: width }, (_, column) => textColumns.has(column)),
  };
}

/** Whether the cells make a row of that width, with nothing but empty cells to spare. */
export function fits(cells: readonly string[], width: number): boolean {
  return cells.length >= width && cells.findLastIndex(Boolean) < width;
}

export function wrongWidth(file: string, line: number, cells: number, width: number, separator: string): InputError {
  return new InputError(
    `${file}, line ${line}: it has ${countOf(cells, 'cell')}, but the table has ${countOf(width, 'column')} ` +
      `separated by ${describeSeparator(separator)}. Mark a missing cell with NA, put quotes around a cell that ` +
      'holds the separator, and start a comment with "# ".',
  );
}

/** NIST's reference files hold other tables above the data, whose header starts with "Data:". */
function nistSample(file: string, text: string): Sample | undefined {
  const start = text.lastIndexOf('\nData:');
  if (!text.startsWith('NIST/ITL StRD') || start < 0) return undefined;
  return takeSample(file, text.slice(0, start).replace(/[^\n]/g, '') + text.slice(start).replace('Data:', ''), ' ');
}

/** Judged on the later half of the rows, which is clear of titles and headers. */
function columnsOfMostly(kind: CellKind, rows: readonly SampleRow[], width: number): number[] {
  const later = rows.slice(rows.length >> 1);
  return [...Array(width).keys()].filter((column) => {
    const filled = later.map(({ kinds }) => kinds[column]).filter((other) => other && other !== 'missing');
    return filled.length > 0 && countOfKind(filled, kind) * 2 >= filled.length;
  });
}

function findHeader(
  file: string,
  sample: Sample,
  valueColumns: readonly number[],
  options: ReadOptions,
): Layout['header'] {
  const { rows, width, separator } = sample;
  const count = ({ kinds }: SampleRow, kind: CellKind): number =>
    valueColumns.filter((at) => kinds[at] === kind).length;
  const holdsData = (row: SampleRow): boolean =>
    fits(row.cells, width) && count(row, 'value') >= Math.max(1, count(row, 'text'));
  // A line such as "Exported,2024-01-31,,,," has a value too, but is mostly empty.
  const firstData =
    rows.find((row) => holdsData(row) && row.cells.filter(Boolean).length * 2 > width) ?? rows.find(holdsData);
  const above = rows.filter(({ line }) => line < (firstData?.line ?? Infinity));
  const commented = firstData && commentedHeader(file, sample, firstData.line - 1);

  const { expected } = options;
  const known =
    expected && [above, firstData ?? [], commented ?? []].flat().find((row) => namesFeatures(row, expected));
  if (known) return checkHeaderWidth(file, sample, known);
  if (!firstData)
    return expected && !options.header ? undefined : (rows.find(({ cells }) => fits(cells, width)) ?? rows[0]);

  const distinct = ({ cells }: SampleRow): number => new Set(cells.filter(Boolean)).size;
  const candidates = above.filter(
    (row) => count(row, 'text') > 0 && (distinct(row) > 1 || (width <= 2 && fits(row.cells, width))),
  );
  // Of equals the first wins, as the second may be a row with a mistyped number, unless the first reads like a title.
  const best = candidates
    .filter(({ cells }) => fits(cells, width))
    .reduce<SampleRow | undefined>((first, second) => {
      if (!first) return second;
      const isApart = separator === ' ' || second.line > first.line + 1;
      return distinct(second) + (isApart ? 0.5 : 0) > distinct(first) && !isUnitsRow(second, valueColumns, first)
        ? second
        : first;
    }, undefined);
  if (best) return best;
  const last = candidates.at(-1);
  if (last && last === above.at(-1) && (separator !== ' ' || numbersRows(sample, last)))
    return checkHeaderWidth(file, sample, last);
  if (options.header || isNumberedHeader(firstData, rows, count(firstData, 'text') > 0)) return firstData;
  return expected ? undefined : commented;
}

function namesFeatures({ cells }: SampleRow, expected: ExpectedTable): boolean {
  const find = nameFinder(cells);
  const features = expected.columns.filter(({ role }) => role === 'feature');
  return features.filter(({ name }) => find(name) >= 0).length * 2 > features.length;
}

/** NumPy and gnuplot write the header as a comment. */
function commentedHeader(file: string, { comments, separator, width }: Sample, line: number): SampleRow | undefined {
  const [row] = takeSample(file, `${comments.get(line) ?? ''}\n`, separator).rows;
  return row && fits(row.cells, width) && !row.kinds.includes('value') ? { ...row, line } : undefined;
}

/** R's `write.table` numbers the rows in a first column that has no cell in the header. */
function numbersRows({ rows, width }: Sample, header: SampleRow): boolean {
  const below = rows.filter(({ line }) => line > header.line);
  return (
    header.cells.length === width - 1 && below.length > 2 && below.every(({ cells }, at) => cells[0] === String(at + 1))
  );
}

function checkHeaderWidth(file: string, sample: Sample, header: SampleRow): Layout['header'] {
  if (numbersRows(sample, header)) return { line: header.line, cells: ['', ...header.cells] };
  const row = sample.rows.find(({ line, cells }) => line > header.line && cells.length === sample.width);
  if (!row || fits(header.cells, sample.width) || fits(row.cells, header.cells.length)) return header;
  throw wrongWidth(file, row.line, row.cells.length, header.cells.length, sample.separator);
}

/** Short words are units only under a header that has longer ones, since `x,y` can be a header too. */
function isUnitsRow({ cells, kinds }: SampleRow, valueColumns: readonly number[], header?: SampleRow): boolean {
  const texts = valueColumns.filter((at) => kinds[at] === 'text');
  if (kinds.includes('value') || texts.length === 0 || !texts.every((at) => UNIT.test(cells[at]))) return false;
  const isBracketed = texts.every((at) => /^[([]/.test(cells[at]));
  // One short word beside a category could as well be a mistyped number.
  const standsAlone = countOfKind(kinds, 'text') === texts.length && kinds.length > 2;
  return isBracketed || ((texts.length > 1 || standsAlone) && (!header || header.cells.every(Boolean)));
}

/** Headers that are numbers: years or wavelengths beside a named column, or the 0, 1, 2 that pandas writes. */
function isNumberedHeader(row: SampleRow, rows: readonly SampleRow[], namesValueColumn: boolean): boolean {
  const columns = [...row.kinds.keys()].filter((at) => row.kinds[at] === 'value');
  const steps = columns.slice(1).map((at, index) => Number(row.cells[at]) - Number(row.cells[columns[index]]));
  const isCounting = steps.length > 0 && steps.every((step) => step === 1);
  const isLongRun = steps.length >= 10 && steps.every((step) => step * steps[0] > 0);
  if (namesValueColumn && (isLongRun || (isCounting && steps.length > 1))) return true;
  const isWhole = (cell: string): boolean => /^-?\d+$/.test(cell);
  const below = rows.filter(({ line }) => line > row.line);
  const standsOut = (at: number): boolean => isWhole(row.cells[at]) && !below.some(({ cells }) => isWhole(cells[at]));
  const startsAsHeaders = /^(0|(19|20)\d\d)$/.test(row.cells[columns[0]]);
  return isCounting && startsAsHeaders && below.length >= 3 && columns.filter(standsOut).length >= 2;
}

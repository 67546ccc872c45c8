import type { CellKind } from '../cells/markers.ts';
import { nameFinder } from '../columns.ts';
import type { ExpectedTable, ReadOptions } from '../reading.ts';
import { countOfKind, fits, type Sample, type SampleRow, takeSample, wrongWidth } from './sample.ts';

export type Header = Pick<SampleRow, 'line' | 'cells'>;

const UNIT = /^([([].*[)\]]|[%°℃\p{Sc}].{0,2}|[a-zµ]{1,3}[²³23]?([/·][a-z]{1,3}[²³23]?)?|units?|years|days)$/iu;

/** A header shows itself by having text where the rows below have numbers or dates. */
export function findHeader(sample: Sample, { header: isStated, expected }: ReadOptions): Header | undefined {
  const { rows, width, separator } = sample;
  const firstData = firstRowOfData(sample);
  const above = rows.filter(({ line }) => line < (firstData?.line ?? Infinity));
  const commented = firstData && commentedHeader(sample, firstData.line - 1);

  const possible = [above, firstData ?? [], commented ?? []].flat();
  const known = expected && possible.find((row) => namesFeatures(row, expected));
  if (known) return checkWidth(sample, known);
  // With nothing but text, there is no telling.
  if (!firstData && expected && !isStated) return undefined;
  if (!firstData) return rows.find(({ cells }) => fits(cells, width)) ?? rows[0];

  const candidates = above.filter((row) => countAmongValues(sample, row, 'text') > 0);
  const fitting = candidates.filter((row) => fits(row.cells, width) && (width <= 2 || distinctCells(row) > 1));
  if (fitting.length > 0) return fitting.reduce((upper, lower) => likelierHeader(sample, upper, lower));
  const last = above.at(-1);
  if (last && candidates.includes(last) && distinctCells(last) > 1 && (separator !== ' ' || labelsRows(sample, last))) {
    return checkWidth(sample, last);
  }
  if (isStated || isNumberedHeader(sample, firstData)) return firstData;
  return expected ? undefined : commented;
}

function countAmongValues({ valueColumns }: Sample, { kinds }: SampleRow, kind: CellKind): number {
  return valueColumns.filter((column) => kinds[column] === kind).length;
}

function distinctCells({ cells }: SampleRow): number {
  return new Set(cells.filter(Boolean)).size;
}

function firstRowOfData(sample: Sample): SampleRow | undefined {
  const holdsData = (row: SampleRow): boolean =>
    fits(row.cells, sample.width) &&
    countAmongValues(sample, row, 'value') >= Math.max(1, countAmongValues(sample, row, 'text'));
  // Details above a header, such as "Exported,2024-01-31,,", hold values too, but in two cells at most.
  const firstWide = sample.rows.findIndex(({ cells }) => cells.filter(Boolean).length > 2);
  const wide = sample.rows[firstWide];
  const isBelowDetails = wide && fits(wide.cells, sample.width) && !wide.kinds.includes('value');
  return sample.rows.slice(isBelowDetails ? firstWide : 0).find(holdsData) ?? sample.rows.find(holdsData);
}

/** Titles and rows of group names have fewer different cells than a header. */
function likelierHeader(sample: Sample, upper: SampleRow, lower: SampleRow): SampleRow {
  if (upper.cells.every(Boolean) && lower.line === upper.line + 1 && isUnitsRow(sample, lower) && !isShortNames(lower))
    return upper;
  if (distinctCells(lower) !== distinctCells(upper)) return distinctCells(lower) > distinctCells(upper) ? lower : upper;
  // Right below a header, an equal line is a row with a mistyped number, and must not pass unseen.
  return sample.separator === ' ' || lower.line > upper.line + 1 ? lower : upper;
}

/** `x1 x2 y` would pass for units. */
function isShortNames(row: SampleRow): boolean {
  return (
    distinctCells(row) === row.cells.length &&
    row.cells.every((cell) => /^\w+$/.test(cell)) &&
    row.cells.some((cell) => /^[xy]\d?$/i.test(cell))
  );
}

/** A line of units, or of dashes that underline the header. */
export function isUnitsRow({ valueColumns }: Sample, { cells, kinds }: SampleRow): boolean {
  if (cells.every((cell) => /^(:?[-=]+:?)?$/.test(cell))) return true;
  const units = valueColumns.filter((column) => kinds[column] === 'text').map((column) => cells[column]);
  if (kinds.includes('value') || units.length === 0 || !units.every((unit) => UNIT.test(unit))) return false;
  // One short word beside a category could as well be a mistyped number.
  return units.length > 1 || /^[([]/.test(units[0]) || (kinds.length > 2 && countOfKind(kinds, 'text') === 1);
}

function namesFeatures({ cells }: SampleRow, expected: ExpectedTable): boolean {
  const find = nameFinder(cells);
  const features = expected.columns.filter(({ role }) => role === 'feature');
  return features.filter(({ name }) => find(name) >= 0).length * 2 > features.length;
}

/** NumPy and gnuplot write the header as a comment. */
function commentedHeader({ file, comments, separator, width }: Sample, line: number): SampleRow | undefined {
  const [row] = takeSample(file, `${comments.get(line) ?? ''}\n`, separator).rows;
  return row && fits(row.cells, width) && !row.kinds.includes('value') ? { ...row, line } : undefined;
}

/** R's `write.table` numbers or names the rows in a first column that has no cell in the header. */
function labelsRows({ rows, width, separator }: Sample, header: SampleRow): boolean {
  const below = rows.filter(({ line }) => line > header.line);
  const isNumbered = below.every(({ cells }, at) => cells[0] === String(at + 1));
  // With any separator but R's spaces, a short header above names more likely lacks its last cell.
  const names = new Set(below.flatMap(({ cells, kinds }) => (kinds[0] === 'text' ? [cells[0]] : [])));
  const isNamed = separator === ' ' && width > 2 && names.size === below.length;
  return below.length > 2 && (isNumbered || isNamed) && header.cells.length === width - 1;
}

function checkWidth(sample: Sample, header: SampleRow): Header {
  if (labelsRows(sample, header)) return { line: header.line, cells: ['', ...header.cells] };
  const row = sample.rows.find(({ line, cells }) => line > header.line && cells.length === sample.width);
  if (!row || fits(header.cells, sample.width) || fits(row.cells, header.cells.length)) return header;
  throw wrongWidth(sample.file, row, header.cells.length, sample.separator);
}

/** Headers that are numbers: years or wavelengths beside a named column, or the 0, 1, 2 that pandas writes. */
function isNumberedHeader(sample: Sample, row: SampleRow): boolean {
  const columns = [...row.kinds.keys()].filter((column) => row.kinds[column] === 'value');
  const numbers = columns.map((column) => Number(row.cells[column]));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  const isCounting = steps.every((step) => step === 1) && /^([01]|(19|20)\d\d)$/.test(row.cells[columns[0]]);
  const isLongRun = steps.length >= 10 && steps.every((step) => step * steps[0] > 0);
  if (countAmongValues(sample, row, 'text') > 0 && (isLongRun || (isCounting && steps.length > 1))) return true;

  const below = sample.rows.filter(({ line }) => line > row.line);
  const standsOut = (column: number): boolean =>
    /^\d+$/.test(row.cells[column]) && !below.some(({ cells }) => /^-?\d+$/.test(cells[column]));
  if (!isCounting || numbers[0] === 1 || below.length < 3) return false;
  if (columns.filter(standsOut).length >= 2) return true;
  // Above whole numbers, the count must be too long for chance, and rare below. Years or a blank corner add weight.
  const shortestCount = numbers[0] > 0 || row.cells[0] === '' ? 3 : 4;
  const countsToo = ({ cells }: SampleRow): boolean =>
    columns.every((column, at) => Number(cells[column]) === Number(cells[columns[0]]) + at);
  return columns.length >= shortestCount && below.filter(countsToo).length * 10 < below.length;
}

// Decides from all of a column's cells whether it holds numbers, dates or categories.
import { type Column, type NumberColumn, placeOfRow, type TableOrigin, type TextColumn } from '@radiograd/core';
import { categoryKey } from '../columns.ts';
import type { ColumnType } from '../reading.ts';
import { countOf, quote } from '../wording.ts';
import type { CellCollector, Flaw, SeenText } from './collector.ts';
import { type DateReadings, readDate } from './dates.ts';
import { isMissingText, isMissingValue } from './markers.ts';
import { looksLikeNumber, parseNumber } from './numbers.ts';

export interface ColumnPlan {
  readonly name: string;
  /** Set when the caller knows it. Otherwise the cells decide. */
  readonly type?: ColumnType;
}

const WITH_UNIT = /^[-+(]?\p{Sc}? ?[-+]?\d[\d.,]{0,30}\s?[\p{L}\p{Sc}%°℃/²³]{0,8}\)?$/u;
/** "36 months" and "60 months" are categories; with this many different ones they are measurements. */
const FEWEST_MEASUREMENTS = 20;

const cellsIn = (texts: readonly SeenText[]): number => texts.reduce((sum, { count }) => sum + count, 0);

/** Adds a sentence to `notes` if it merges spellings of a category. */
export function typeColumn(
  { name, type }: ColumnPlan,
  cells: CellCollector,
  origin: TableOrigin,
  notes: string[],
): Column {
  const faulty = ({ row, cause }: Flaw): Column => ({
    ...numberColumn(name, cells, () => NaN),
    fault: `${placeOfRow(origin, row)}, column ${quote(name)}: ${cause}${type ? '' : ', or leave the column out with --ignore'}.`,
  });
  if (cells.flaw) return faulty(cells.flaw);
  if (type === 'text') return textColumn(name, cells, notes);

  const numberOf = (text: string): number =>
    /^(true|false)$/i.test(text) ? Number(/^t/i.test(text)) : parseNumber(text, cells.style);
  const filled = cells.texts.filter(({ text }) => !isMissingValue(text));
  const others = filled.filter(({ text }) => Number.isNaN(numberOf(text)));
  if (others.length === 0 && cells.holdsDates) return { ...numberColumn(name, cells, numberOf), isDate: true };
  if (others.length === 0 && type !== 'date') return numberColumn(name, cells, numberOf);

  const numbers = cells.values.subarray(0, cells.rows).filter((_, row) => holdsNumber(cells, row));
  const numberCells = cellsIn(filled) - cellsIn(others) + numbers.length;
  const half = (numberCells + cellsIn(others)) / 2;
  const dates = type === 'number' ? [] : filled.map(({ text }) => readDate(text));
  if (type === 'date' || cellsIn(filled.filter((_, index) => dates[index])) >= half) {
    const order = dateOrder(cells, filled, dates);
    if (typeof order !== 'string') return faulty({ ...order, cause: `${order.cause}. Write dates like 2024-01-31` });
    const days = new Map(filled.map(({ text }, index) => [text, dates[index]?.[order]]));
    return { ...numberColumn(name, cells, (text) => days.get(text) ?? NaN), isDate: true };
  }
  const isMostlyText = numberCells + measurementCells(others, half) < half;
  // A few words such as "unknown" or "<0.5", however often they stand, do not turn measurements into categories.
  const holdsMeasurements = (): boolean =>
    filled.length - others.length + new Set(numbers).size >= Math.max(FEWEST_MEASUREMENTS, 4 * others.length);
  if (type !== 'number' && isMostlyText && !holdsMeasurements()) return textColumn(name, cells, notes);
  return faulty({ row: others[0].firstRow, cause: describeNonNumber(others, type, origin) });
}

/** The order under which every filled cell is a date, or why there is not just one. */
function dateOrder(
  cells: CellCollector,
  filled: readonly SeenText[],
  dates: readonly (DateReadings | undefined)[],
): keyof DateReadings | Flaw {
  const stray = filled.find((_, index) => !dates[index]);
  if (stray) return { row: stray.firstRow, cause: `${quote(stray.text)} is not a date` };
  const row = cells.values.subarray(0, cells.rows).findIndex((_, at) => holdsNumber(cells, at));
  if (row >= 0) return { row, cause: `${quote(String(cells.values[row]))} is not a date` };

  const orders = (['dayFirst', 'monthFirst'] as const).filter((order) =>
    dates.every((date) => !Number.isNaN(date?.[order])),
  );
  const twofold = filled.find((_, index) => dates[index]?.dayFirst !== dates[index]?.monthFirst);
  if (!twofold || orders.length === 1) return orders[0];
  const doubt = orders.length === 0 ? 'disagree on' : 'do not show';
  return {
    row: twofold.firstRow,
    cause: `dates such as ${quote(twofold.text)} ${doubt} whether the day or the month comes first`,
  };
}

/** How many cells are numbers with a unit, such as "$12" or "3.5 kg", which must not pass for categories. */
function measurementCells(texts: readonly SeenText[], halfOfCells: number): number {
  const withUnit = texts.filter(({ text }) => WITH_UNIT.test(text) || looksLikeNumber(text));
  const seldomRepeat = withUnit.length > Math.max(2, halfOfCells) && withUnit.every(({ text }) => /\d\s/.test(text));
  const haveMarks = withUnit.some(({ text }) => /[.,%\p{Sc}]/u.test(text));
  return withUnit.length >= FEWEST_MEASUREMENTS || seldomRepeat || haveMarks ? cellsIn(withUnit) : 0;
}

function describeNonNumber(others: readonly SeenText[], type: ColumnType | undefined, origin: TableOrigin): string {
  const [{ text, firstRow }] = others;
  if (looksLikeNumber(text)) {
    const readings = `${text.replace(/[.,]/, '')} or as ${text.replace(',', '.')}0`;
    return `${quote(text)} could have a thousands separator or a decimal mark. Write it as ${readings}`;
  }
  const count = cellsIn(others);
  const fixes = [
    WITH_UNIT.test(text) && (count > 1 || !/\d[a-z]$/i.test(text)) ? 'Remove the unit' : 'Correct it',
    ...(firstRow === 0 && origin.lines && !origin.hasHeader ? ['use --header if this line names the columns'] : []),
    ...(type ? [] : ['use --categorical if the column holds categories']),
  ];
  return `${quote(text)} is not a number${count > 1 ? ` (${countOf(count, 'cell')} in all are not)` : ''}. ${fixes.join(', ')}`;
}

function holdsNumber({ values, codes }: CellCollector, row: number): boolean {
  return !codes?.[row] && !Number.isNaN(values[row]);
}

function numberColumn(name: string, cells: CellCollector, numberOf: (text: string) => number): NumberColumn {
  const { rows, codes } = cells;
  // A view carries its whole buffer to every worker, so one with much room to spare is copied.
  const values = cells.values.length > rows * 1.25 ? cells.values.slice(0, rows) : cells.values.subarray(0, rows);
  const ofText = Float64Array.from(cells.texts, ({ text }) => numberOf(text));
  if (codes) for (let row = 0; row < rows; row++) if (codes[row] > 0) values[row] = ofText[codes[row] - 1];
  return { kind: 'number', name, values };
}

function textColumn(name: string, cells: CellCollector, notes: string[]): TextColumn {
  const levels: string[] = [];
  const levelOfKey = new Map<string, number>();
  const levelOf = (text: string): number => {
    if (isMissingText(text)) return -1;
    const key = categoryKey(text);
    if (!levelOfKey.has(key)) levelOfKey.set(key, levels.push(text.normalize()) - 1);
    return levelOfKey.get(key) as number;
  };
  // The commonest spelling names its level.
  const ofText = new Int32Array(cells.texts.length);
  const byCount = [...cells.texts.keys()].sort((a, b) => cells.texts[b].count - cells.texts[a].count);
  for (const code of byCount) ofText[code] = levelOf(cells.texts[code].text);
  const respelt = cells.texts.findIndex(
    ({ text }, code) => ofText[code] >= 0 && levels[ofText[code]] !== text.normalize(),
  );
  if (respelt >= 0) {
    notes.push(
      `In ${quote(name)}, spellings such as ${quote(cells.texts[respelt].text)} and ${quote(levels[ofText[respelt]])} count as one category.`,
    );
  }

  const codes = new Int32Array(cells.rows);
  for (let row = 0; row < codes.length; row++) {
    const code = cells.codes?.[row] ?? 0;
    codes[row] = code > 0 ? ofText[code - 1] : levelOf(String(cells.values[row]));
  }
  return { kind: 'text', name, codes, levels };
}

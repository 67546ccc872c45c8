/** A mean and how much the values behind it vary. */
export interface Estimate {
  readonly value: number;
  readonly spread: number;
}

/** `null` is a value that there is none of, and a boolean is a verdict. */
export type Cell = string | number | boolean | Estimate | null;

export interface ResultColumn {
  readonly heading: string;
  /** Digits after the point. Without it, numbers show four significant digits. */
  readonly decimals?: number;
  /** Shows every number as 1.23e-4, for a column that spans many powers of ten. */
  readonly exponent?: boolean;
}

/** A result as plain data, apart from how it is shown. */
export interface ResultTable {
  readonly title?: string;
  readonly columns: readonly ResultColumn[];
  readonly rows: readonly (readonly Cell[])[];
  /** Sentences that stand under the table. */
  readonly notes?: readonly string[];
}

/** Sizes from here on are shown with an exponent. */
const TOO_LONG = 1e7;
const TOO_LONG_FOR_A_COUNT = 1e10;

function formatNumber(value: number, { decimals, exponent }: ResultColumn, significantDigits: number): string {
  const size = Math.abs(value);
  if (exponent) return value.toExponential(Math.min(2, significantDigits - 1));
  if (size >= (Number.isInteger(value) ? TOO_LONG_FOR_A_COUNT : TOO_LONG))
    return value.toExponential(significantDigits - 1);
  if (decimals !== undefined) return value.toFixed(decimals);
  if (Number.isInteger(value) || size >= 10 ** significantDigits - 0.5) return value.toFixed(0);
  return size < 1e-4 ? value.toExponential(significantDigits - 1) : value.toPrecision(significantDigits);
}

export function formatCell(cell: Cell, column: ResultColumn): string {
  if (cell === null) return '-';
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  if (typeof cell === 'number') return formatNumber(cell, column, 4);
  return `${formatNumber(cell.value, column, 4)} ± ${formatNumber(cell.spread, column, 2)}`;
}

/** Whether a column is set to the left, as text is, or to the right, as numbers are. */
export function holdsText({ rows }: ResultTable, column: number): boolean {
  return rows.some((row) => ['string', 'boolean'].includes(typeof row[column]));
}

// Columns that name rows rather than describe them.
import type { Column, NumberColumn, Table, TextColumn } from '@radiograd/core';
import { countOf, positionalName } from '@radiograd/files/columns';

/** With fewer different texts than this, a column is taken as categories even if none repeats. */
const FEWEST_IDS = 10;
/** A text in this many cells, and in a tenth of them all, is a category whatever the other cells hold. */
const FEWEST_REPEATS = 5;

const ROW_NUMBER_NAMES = [
  /^(index|row|rownames|#|unnamed: 0(\.\d)?|__index_level_0__|\.\.\.1)$/i,
  /(^|[\s_.-])id$/i,
  // Here case matters: "customerId" and "No" are labels, while "lipid" and "NO" are measurements.
  /[a-z]I[Dd]$|^N[or]\.?$/,
];

/** Why the column is no feature, if it names the rows. */
export function describeIdentifier(table: Table, column: Column): string | undefined {
  if (column.kind === 'text') return describeTextId(column);
  return numbersRows(table, column) ? 'it numbers the rows (rename it to keep it)' : undefined;
}

function describeTextId({ codes, levels }: TextColumn): string | undefined {
  const counts = new Int32Array(levels.length);
  for (const code of codes) if (code >= 0) counts[code]++;
  const filled = counts.reduce((sum, count) => sum + count, 0);
  const hasCommonText = counts.some((count) => count >= Math.max(FEWEST_REPEATS, filled / 10));
  if (levels.length < FEWEST_IDS || levels.length <= filled / 2 || hasCommonText) return undefined;
  const sizes = `${countOf(levels.length, 'different text')} in ${countOf(filled, 'row')}`;
  return `with ${sizes}, it looks like an ID (--categorical keeps it)`;
}

/** In a file sorted by its target, the row numbers that pandas and R write would give the answer away. */
function numbersRows(table: Table, column: NumberColumn): boolean {
  const { name, values, isDate } = column;
  const isUnnamedFirst = table.origin?.hasHeader && column === table.columns[0] && name === positionalName(0);
  if (!isUnnamedFirst && !ROW_NUMBER_NAMES.some((pattern) => pattern.test(name))) return false;
  if (isDate || !values.every(Number.isInteger)) return false;
  // The index of tables that were joined end to end counts up, and starts again.
  const stepsUp = values.filter((value, row) => value === values[row - 1] + 1).length;
  return stepsUp > 0.9 * table.rows || new Set(values).size === table.rows;
}

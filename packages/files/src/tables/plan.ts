import { InputError, type Table, type TableOrigin } from '@radiograd/core';
import type { CellCollector } from './cells/collector.ts';
import { type ColumnPlan, typeColumn } from './cells/typing.ts';
import { columnFinder, nameFinder, positionalName } from './columns.ts';
import { checkSize } from './limits.ts';
import type { ExpectedColumn, ExpectedTable, ReadOptions } from './reading.ts';
import { countOf, listOf } from './wording.ts';

/** Their digits are labels: 90210 is not more than 02134. */
const POSTAL_CODE = /(^|[\s_.])(zip|plz|(zip|post|postal)[\s_.]?code)$/i;

/** Gives each of a file's columns a name of its own and, where the caller knows it, a type. */
export function planColumns(
  file: string,
  header: readonly string[] | undefined,
  width: number,
  { expected, categorical = [], typeOf }: ReadOptions,
): ColumnPlan[] {
  checkSize(file, 0, width);
  const names = header
    ? distinctNames(header)
    : Array.from({ length: width }, (_, position) => positionalName(position));
  const plans: ColumnPlan[] = names.map((name) => ({ name, type: POSTAL_CODE.test(name) ? 'text' : typeOf?.(name) }));
  if (expected) {
    const needed = expected.columns.filter(({ role }) => role !== 'unused');
    const positions = needed.map(({ name }) => name).map(nameFinder(names));
    const hasEveryFeature = needed.every(({ role }, index) => role === 'target' || positions[index] >= 0);
    if (!header || !(expected.hasHeader || hasEveryFeature)) return planByPosition(file, width, expected);
    needed.forEach(({ type }, index) => {
      if (positions[index] >= 0) plans[positions[index]] = { name: names[positions[index]], type };
    });
  }
  for (const position of categorical.map(columnFinder(names, file))) {
    plans[position] = { name: names[position], type: 'text' };
  }
  return plans;
}

/** Columns that share a name all get their position, so that the bare name cannot pick one by chance. */
function distinctNames(header: readonly string[]): string[] {
  const names = header.map((name, position) => name.trim().normalize() || positionalName(position));
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name, position) => {
    let distinct = name;
    if (counts.get(name) !== 1) while (counts.has(distinct)) distinct += ` (${position + 1})`;
    return distinct;
  });
}

/** The columns that a file without names may have: the training table's, those without targets, or the features. */
export function positionalLayouts({ columns }: ExpectedTable): (readonly ExpectedColumn[])[] {
  return [columns, columns.filter(({ role }) => role !== 'target'), columns.filter(({ role }) => role === 'feature')];
}

function planByPosition(file: string, width: number, expected: ExpectedTable): ColumnPlan[] {
  const layouts = positionalLayouts(expected);
  const layout = layouts.find(({ length }) => length === width);
  if (layout) return layout.map(({ name, type, role }) => (role === 'unused' ? { name } : { name, type }));
  const [all, , features] = layouts;
  throw new InputError(
    `${file} has ${countOf(width, 'column')}, which can be matched to the model's only by position. Give it the ` +
      `${all.length} columns of the training table, with or without the target, or just ${listOf(features.map(({ name }) => name))}.`,
  );
}

export function buildTable(
  plans: readonly ColumnPlan[],
  collectors: readonly CellCollector[],
  origin: TableOrigin,
  notes: string[],
): Table {
  const rows = collectors[0]?.rows ?? 0;
  if (rows === 0) throw noRows(origin.file);
  return { rows, columns: collectors.map((cells, column) => typeColumn(plans[column], cells, origin, notes)), origin };
}

export function noRows(file: string): InputError {
  return new InputError(`${file} has no rows of data. Check that it is the right file and was saved whole.`);
}

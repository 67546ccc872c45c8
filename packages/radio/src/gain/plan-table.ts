import { type Column, InputError, placeOfRow, type Table } from '@radiograd/core';
import type { PlanCarrier } from './plan.ts';

type Field = Exclude<keyof PlanCarrier, 'place'>;

/** The headers that each field goes by, in small letters with nothing between them. Any with a unit must state it. */
const HEADERS: Record<Field, readonly string[]> = {
  order: ['order'],
  symbolRateHz: ['symbolratehz'],
  powerDb: ['powerdb'],
  frequencyHz: ['frequencyhz'],
  rolloff: ['rolloff', 'rollofffactor', 'alpha', 'beta'],
  spanSymbols: ['spansymbols', 'span'],
};
const NEEDED: readonly Field[] = ['order', 'powerDb', 'frequencyHz'];
/** A column that seems to describe the pulse must not be passed over, since the default would take its place. */
const ABOUT_PULSE = /rol+of|rolof|span|excess/;

const fold = (header: string): string => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function cellOf(column: Column, row: number): number | string | undefined {
  if (column.kind === 'text') return column.levels[column.codes[row]];
  return Number.isNaN(column.values[row]) ? undefined : column.values[row];
}

/** The carriers of a table with a row for each. Other columns, such as names, are passed over. */
export function planFromTable({ rows, columns, origin }: Table): PlanCarrier[] {
  function refuse(fault: string): never {
    throw new InputError(
      `${origin?.file ?? 'The table'} ${fault}. A plan has the columns order, symbolRateHz, powerDb and frequencyHz, ` +
        'in those units, and may have rolloff and spanSymbols.',
    );
  }
  const fields = new Map<Field, Column>();
  for (const column of columns) {
    // The reader adds its position to each of the columns that share a name.
    const header = fold(column.name.replace(/ \(\d+\)$/, ''));
    const field = (Object.keys(HEADERS) as Field[]).find((each) => HEADERS[each].includes(header));
    if (!field && ABOUT_PULSE.test(header)) refuse(`has the unknown column ${JSON.stringify(column.name)}`);
    if (!field) continue;
    if (fields.has(field)) refuse(`has two columns for ${field}`);
    if (column.fault) throw new InputError(column.fault);
    fields.set(field, column);
  }
  for (const field of NEEDED) if (!fields.has(field)) refuse(`has no column ${field}`);

  return Array.from({ length: rows }, (_, row) => {
    const cells = [...fields].map(([field, column]) => [field, cellOf(column, row)]);
    // The cells are checked when the plan is used, like those of any other.
    return { ...Object.fromEntries(cells), place: placeOfRow(origin, row) } as PlanCarrier;
  });
}

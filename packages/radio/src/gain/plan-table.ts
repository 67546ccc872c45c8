import { type Column, InputError, placeOfRow, quote, type Table } from '@radiograd/core';
import type { PlanCarrier } from './plan.ts';

type Field = Exclude<keyof PlanCarrier, 'place'>;

/** What a column holds, and the factor that takes its numbers to the field's unit. */
interface Meaning {
  readonly field: Field;
  readonly scale: number;
}

/** Headers, in small letters with nothing between them. A rate, a power or a frequency must state its unit. */
const HEADERS: Record<Field, RegExp> = {
  order: /^(order|modulation|modulationorder)$/,
  symbolRateHz: /^(symbol|sym|baud)rate(?<prefix>[kmg])?(hz|bd|baud|syms|symbolss|sps)$/,
  powerDb: /^powerdb$/,
  frequencyHz: /^(carrier|center|centre)?freq(uency)?(?<prefix>[kmg])?hz$/,
  rolloff: /^(rrc)?(rolloff|rollofffactor|alpha|beta|α|β)$/,
  spanSymbols: /^(filter)?span(symbols)?$/,
};
const SCALES: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, g: 1e9 };
const NEEDED: readonly Field[] = ['order', 'powerDb', 'frequencyHz'];

/** Columns that would change the answer, and so must not be passed over, each with what to do instead. */
const MISLEADING: readonly (readonly [header: RegExp, fix: string])[] = [
  [
    /rol+of|span|excess|alpha|beta|α|β|pulse|filter|rrc/,
    'The pulse is a root raised cosine, set by rolloff and spanSymbols',
  ],
  [/^(count|quantity|qty|copies|(num|numberof)(carriers|channels))$/, 'Give each carrier a row of its own'],
  [/^(enabled?|disabled|active|muted?)$/, 'Every row counts. To leave one out, start its line with "# "'],
  [/^(sampl(e|ing)(rate|freq)|fs([kmg]?hz)?$)/, 'Give the sample rate with --sample-rate'],
];

/** The reader adds its position to each of the columns that share a name. */
function fold(header: string): string {
  return header.toLowerCase().replace(/ \(\d+\)$|[^\p{L}\p{N}]/gu, '');
}

function meaningOf(header: string): Meaning | undefined {
  for (const field of Object.keys(HEADERS) as Field[]) {
    const match = HEADERS[field].exec(fold(header));
    if (match) return { field, scale: SCALES[match.groups?.prefix ?? ''] ?? 1 };
  }
  return undefined;
}

/** For `readTable`. Orders are text, since they mix numbers and names, as 16 and qpsk do. */
export function typeOfPlanColumn(header: string): 'text' | 'number' | undefined {
  const field = meaningOf(header)?.field;
  return field && (field === 'order' ? 'text' : 'number');
}

function cellOf(column: Column, row: number, scale: number): number | string | undefined {
  if (column.kind === 'text') return column.levels[column.codes[row]];
  // Rounded, so that 4.1 MHz is 4100000 Hz and not 4099999.9999999995.
  return Number.isNaN(column.values[row]) ? undefined : Number((scale * column.values[row]).toPrecision(15));
}

/** The carriers of a table with a row for each. Other columns, such as names, are passed over. */
export function planFromTable({ rows, columns, origin }: Table): PlanCarrier[] {
  function refuse(fault: string): never {
    throw new InputError(`${origin?.file ?? 'The table'} ${fault}.`);
  }
  const fields = new Map<Field, { column: Column; scale: number }>();
  for (const column of columns) {
    const meaning = meaningOf(column.name);
    if (!meaning) {
      const [, fix] = MISLEADING.find(([header]) => header.test(fold(column.name))) ?? [];
      if (fix) refuse(`has the unknown column ${quote(column.name)}. Rename or remove it. ${fix}`);
      continue;
    }
    if (fields.has(meaning.field)) refuse(`has two columns for ${meaning.field}. Keep one`);
    if (column.fault) throw new InputError(column.fault);
    fields.set(meaning.field, { column, scale: meaning.scale });
  }
  const missing = NEEDED.find((field) => !fields.has(field));
  if (missing) {
    refuse(
      `has no column ${missing}. A plan is a table with a header, or a JSON list, with the columns order, ` +
        'symbolRateHz, powerDb (relative to 1 V²) and frequencyHz. It may have rolloff and spanSymbols',
    );
  }

  return Array.from({ length: rows }, (_, row) => {
    const cells = [...fields].map(([field, { column, scale }]) => [field, cellOf(column, row, scale)]);
    // The cells are checked when the plan is used, like those of any other.
    return { ...Object.fromEntries(cells), place: placeOfRow(origin, row) } as PlanCarrier;
  });
}

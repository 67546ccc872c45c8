/** What is needed of a setting's zod schema. */
interface Field {
  safeParse(value: unknown): { readonly success: boolean; readonly data?: unknown };
}

function readScalar(text: string): string | number | boolean {
  const word = text.trim().toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  return word === '' || Number.isNaN(Number(word)) ? word : Number(word);
}

/** The value that typed text stands for in this setting. Anything else is left for the schema to judge. */
export function readSetting(text: unknown, field: Field): unknown {
  if (typeof text !== 'string') return text;
  const bare = text.trim().replace(/^\[(.*)\]$/, '$1');
  const isNone = /^(none|null|)$/i.test(bare);
  if (isNone && field.safeParse(undefined).data === undefined) return undefined;
  const readings = isNone ? [null, []] : [text, readScalar(bare), bare.split(',').map(readScalar)];
  const accepted = readings.filter((reading) => field.safeParse(reading).success);
  return accepted.length > 0 ? accepted[0] : text;
}

/** What the datasets' settings have in common. Each rule describes itself, for the message when it is broken. */
import { didYouMean, InputError, readSetting } from '@radiograd/core';
import { z } from 'zod';

export type Range = readonly [lowest: number, highest: number];

export function wholeNumber(least: number, most: number): z.ZodType<number, number> {
  return z.int().min(least).max(most).describe(`a whole number from ${least} to ${most}`);
}

export function range(kind: 'numbers' | 'whole numbers', least: number, most: number): z.ZodType<Range, Range> {
  const end = (kind === 'numbers' ? z.number() : z.int()).min(least).max(most);
  return z
    .tuple([end, end])
    .refine(([lowest, highest]) => lowest <= highest)
    .describe(`two ${kind} from ${least} to ${most}, the lower first`);
}

export function oneOf<const Name extends string>(...names: Name[]): z.ZodType<Name, Name> {
  return z.enum(names).describe(`one of ${names.join(', ')}`);
}

export const seed: z.ZodDefault<z.ZodInt> = z.int().describe('a whole number').default(0);

/** Checks a dataset's settings and fills in the defaults of those left out. A value may be text, such as `2,10`. */
export function checkSettings<Shape extends Record<string, z.ZodDefault<z.ZodType>>>(
  dataset: string,
  schema: z.ZodObject<Shape>,
  given: Readonly<Record<string, unknown>>,
): z.output<z.ZodObject<Shape>> {
  const names = Object.keys(schema.shape);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const advice = `${didYouMean(unknown, names)} Its settings are ${names.join(', ')}.`;
    throw new InputError(`The ${dataset} dataset has no setting ${JSON.stringify(unknown)}.${advice}`);
  }

  const read = Object.entries(given).map(([name, value]) => [name, readSetting(value, schema.shape[name])]);
  const result = schema.safeParse(Object.fromEntries(read));
  if (result.success) return result.data;
  const name = String(result.error.issues[0].path[0]);
  const shown = typeof given[name] === 'number' ? given[name] : JSON.stringify(given[name]);
  const rule = schema.shape[name].unwrap().description;
  const isTypedList = typeof given[name] === 'string' && Array.isArray(schema.shape[name].parse(undefined));
  const advice = isTypedList ? ' Put commas between the numbers.' : '';
  throw new InputError(`The ${dataset} setting ${name} is ${shown}, but it must be ${rule}.${advice}`);
}

import { didYouMean, InputError, quote, readSetting } from '@radiograd/core';
import { z } from 'zod';
import type { Json, SearchRange } from './contract.ts';
import { type ModelName, parseModelName, regressors, type Settings } from './registry.ts';

export interface SettingDescription {
  readonly name: string;
  readonly description: string;
  /** What it may be, such as "a whole number from 1 to 100". */
  readonly values: string;
  /** Absent when the setting is unset by default. */
  readonly default?: Json;
  readonly search?: SearchRange;
}

export type FieldSchema = z.core.JSONSchema.JSONSchema;

const schemaOf = (name: ModelName): z.ZodObject => regressors[parseModelName(name)].settings;

function describeLimits({ minimum, exclusiveMinimum, maximum, exclusiveMaximum }: FieldSchema): string {
  const hasMaximum = maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  if (minimum !== undefined && hasMaximum) return ` from ${minimum} to ${maximum}`;
  const limits = [
    minimum !== undefined && `at least ${minimum}`,
    exclusiveMinimum !== undefined && `above ${exclusiveMinimum}`,
    hasMaximum && `at most ${maximum}`,
    exclusiveMaximum !== undefined && `below ${exclusiveMaximum}`,
  ].filter(Boolean);
  return limits.length > 0 ? `, ${limits.join(' and ')}` : '';
}

/** What a value may be, in words. */
export function describeValues(field: FieldSchema): string {
  if (field.anyOf) return field.anyOf.map(describeValues).join(', or ');
  if (field.enum) return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(field.enum.map(String));
  if (field.const !== undefined) return String(field.const);
  switch (field.type) {
    case 'boolean':
      return 'true or false';
    case 'null':
      return 'none';
    case 'integer':
      return `a whole number${describeLimits(field)}`;
    case 'number':
      return `a number${describeLimits(field)}`;
    case 'array': {
      const length = field.maxItems === undefined ? '' : ` of ${field.minItems ?? 0} to ${field.maxItems} items`;
      const items = field.items as FieldSchema;
      return `a list${length}${items.type || items.anyOf ? `, each ${describeValues(items)}` : ''}`;
    }
    case 'object':
      return 'an object, in braces';
    default:
      return 'text';
  }
}

/** A model's settings in words, for help, messages and the manual. */
export function describeSettings(name: ModelName): SettingDescription[] {
  const { properties = {} } = z.toJSONSchema(schemaOf(name), { io: 'input' });
  return Object.entries(properties as Record<string, FieldSchema>).map(([key, field]) => ({
    name: key,
    description: field.description ?? '',
    values: describeValues(field) + (field.default === undefined ? ', or none' : ''),
    default: field.default as Json | undefined,
    search: field.search as SearchRange | undefined,
  }));
}

/** The settings that the tuner varies, each with its range. */
export function searchSpace(name: ModelName): Record<string, SearchRange> {
  return Object.fromEntries(describeSettings(name).flatMap(({ name, search }) => (search ? [[name, search]] : [])));
}

/**
 * Checks a model's settings and fills in the defaults. A value may also be text as typed on a command line:
 * `0.1`, `true`, `64,32` for a list, or `none` for an empty list or an unset option.
 */
export function parseSettings<Name extends ModelName>(
  name: Name,
  raw: Readonly<Record<string, unknown>> = {},
): Settings<Name> {
  const schema = schemaOf(name);
  const keys = Object.keys(schema.shape);
  const entries = Object.entries(raw).map(([key, value]) => {
    if (keys.includes(key)) return [key, readSetting(value, schema.shape[key])];
    const choices = keys.length > 0 ? `Its settings are ${keys.join(', ')}.` : 'It takes no settings.';
    throw new InputError(`The model ${name} has no setting ${quote(key)}.${didYouMean(key, keys)} ${choices}`);
  });

  const result = schema.safeParse(Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
  if (result.success) return result.data as Settings<Name>;
  const [{ code, path, message }] = result.error.issues;
  const setting = describeSettings(name).find((candidate) => candidate.name === path[0]);
  if (code === 'custom' || !setting) throw new InputError(`The settings of ${name} do not fit: ${message}`);
  const given = raw[setting.name];
  const shown = typeof given === 'number' ? given : JSON.stringify(given);
  throw new InputError(`The ${name} setting ${setting.name} is ${shown}, but it must be ${setting.values}.`);
}

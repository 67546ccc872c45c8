import { readSetting } from '@radiograd/core';
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import type { z } from 'zod';
import { readHash, writeHash } from './url-hash.ts';

/** Numbers, words and lists of numbers are written as on the command line, and anything else as JSON. */
function textOf(value: unknown): string {
  const isPlain = Array.isArray(value) ? value.every((item) => typeof item === 'number') : typeof value !== 'object';
  return isPlain ? String(value) : JSON.stringify(value);
}

function readValue(text: string, field: z.ZodType): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : readSetting(text, field);
  } catch {
    return text;
  }
}

type DefaultsOf<Schema> = (state: z.output<Schema>) => Partial<z.output<Schema>>;

function readState<Schema extends z.ZodObject>(
  schema: Schema,
  defaultsOf?: DefaultsOf<Schema>,
): { state: z.output<Schema>; problem?: string } {
  const accepted: [string, unknown][] = [];
  const refused: string[] = [];
  for (const [name, text] of readHash().parameters) {
    const field: z.ZodType | undefined = Object.hasOwn(schema.shape, name) ? schema.shape[name] : undefined;
    const value = field && readValue(text, field);
    if (field?.safeParse(value).success) accepted.push([name, value]);
    else refused.push(`${name}=${text}`.slice(0, 40));
  }
  const problem = `Part of the link is not valid here, and was left out: ${refused.slice(0, 5).join(', ')}.`;
  const given = Object.fromEntries(accepted);
  const state = schema.parse({ ...defaultsOf?.(schema.parse(given)), ...given });
  return { state, problem: refused.length > 0 ? problem : undefined };
}

/**
 * A view's settings, kept in the URL where they differ from the defaults. Every field of the schema needs a default.
 * `defaultsOf` gives those that depend on another field.
 * `problem` names what was wrong with the link that opened the view, until the next change.
 */
export function useUrlState<Schema extends z.ZodObject>(
  schema: Schema,
  defaultsOf?: DefaultsOf<Schema>,
): [state: z.output<Schema>, update: (change: Partial<z.output<Schema>>) => void, problem: string | undefined] {
  const [{ state, problem }, set] = useState(() => readState(schema, defaultsOf));
  const update = useCallback(
    (change: Partial<z.output<Schema>>) => set((old) => ({ state: { ...old.state, ...change } })),
    [],
  );
  useLayoutEffect(() => {
    const defaults = schema.parse({ ...defaultsOf?.(state) });
    const changed = Object.entries(state).filter(([name, value]) => textOf(value) !== textOf(defaults[name]));
    writeHash(new URLSearchParams(changed.map(([name, value]) => [name, textOf(value)])));
  }, [schema, state]);
  return [state, update, problem];
}

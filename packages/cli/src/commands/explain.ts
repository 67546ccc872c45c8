import { InputError } from '@radiograd/core';
import { type ColumnGroups, explain } from '@radiograd/experiment';
import { decodeJson, readBytes } from '@radiograd/files';
import { countOf, quote } from '@radiograd/files/columns';
import { renderTerminal } from '@radiograd/report';
import type { CommonFlags, ReadingFlags } from '../flags.ts';
import { readModelAndTable } from '../inputs.ts';
import type { Invocation, Report } from '../invocation.ts';
import { contextOf } from '../resources.ts';

interface ExplainFlags extends CommonFlags, ReadingFlags {
  readonly groups?: string;
  readonly rows?: number;
}

async function readGroups(path: string): Promise<ColumnGroups> {
  const refusal = (cause: string): InputError =>
    new InputError(`${path}: ${cause}. Write groups like this: {"size": ["area", "rooms"], "place": [3, 4]}`);
  const groups = decodeJson(await readBytes(path), path);
  if (typeof groups !== 'object' || groups === null || Array.isArray(groups)) throw refusal('it is not a JSON object');
  const isColumn = (item: unknown): boolean => typeof item === 'string' || typeof item === 'number';
  return Object.fromEntries(
    Object.entries(groups).map(([name, members]) => {
      const columns = [members].flat();
      if (columns.length > 0 && columns.every(isColumn)) return [name, columns.map(String)];
      throw refusal(`the group ${quote(name)} is not a list of columns`);
    }),
  );
}

export async function run(paths: [string, string], flags: ExplainFlags, invocation: Invocation): Promise<Report> {
  const context = contextOf(flags, invocation);
  const groups = flags.groups === undefined ? undefined : await readGroups(flags.groups);
  const { model, table } = await readModelAndTable(paths, flags, invocation);
  const explanation = await explain(model, table, { ...context, groups, rows: flags.rows, missing: flags.missing });
  const { names, shares, rows, backgroundRows, exact } = explanation;
  invocation.note(...explanation.notes);

  const ranked = names.map((name, at): [string, number] => [name, shares[at]]).sort(([, a], [, b]) => b - a);
  const method = exact ? 'over every coalition' : 'over sampled orders';
  const text = renderTerminal({
    title: `What moves the predictions of ${model.model.name}`,
    columns: [{ heading: groups ? 'Group' : 'Feature' }, { heading: 'Share, %', decimals: 1 }],
    rows: ranked.map(([name, share]) => [name, 100 * share]),
    notes: [`Mean absolute SHAP values of ${countOf(rows.length, 'row')} against ${backgroundRows}, ${method}.`],
  });
  return { json: { importance: Object.fromEntries(ranked), rows: rows.length, backgroundRows, exact }, text: [text] };
}

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { didYouMean, InputError } from '@radiograd/core';
import * as dacGain from '@radiograd/dac-gain';
import { checkWritable, defaultCacheDirectory, writeFileAtomically } from '@radiograd/files';
import { claimsTable, renderTerminal, type StudyResult } from '@radiograd/report';
import type { CommonFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';
import { contextOf } from '../resources.ts';

interface Flags extends CommonFlags {
  readonly preset: 'quick' | 'paper';
  readonly only?: readonly string[];
  readonly out?: string;
}

const studies: Readonly<Record<string, typeof dacGain>> = { 'dac-gain': dacGain };

const RESULTS_VERSION = 1;

function checkNames(kind: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new InputError(
    `There is no ${kind} ${JSON.stringify(unknown)}.${didYouMean(unknown, known)} Choose from: ${known.join(', ')}.`,
  );
}

async function resultsFileIn(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true }).catch(({ code }) => {
    throw new InputError(`Cannot make the folder ${folder} (${code}). Choose another for --out.`);
  });
  const path = join(folder, 'results.json');
  await checkWritable(path);
  return path;
}

function describeSize(preset: Flags['preset'], { presets }: typeof dacGain): string {
  const [size, fullSize] = [presets[preset], presets.paper].map(
    ({ rows, samples, epochs }) =>
      `${rows.toLocaleString('en')} rows of ${samples.toLocaleString('en')} samples, at most ${epochs} epochs`,
  );
  return preset === 'paper'
    ? `Full size: ${size}.`
    : `Quick preset: ${size}.\nWith fewer and noisier rows, it scores lower than --preset paper (${fullSize}).`;
}

function studyJson({ settings, tables, claims }: StudyResult): object {
  const records = Object.entries(tables).map(([name, table]) => [name, table.records]);
  return { settings, tables: Object.fromEntries(records), claims };
}

export async function run([named]: [string[]], flags: Flags, invocation: Invocation): Promise<Report> {
  const start = performance.now();
  const names = named.length ? [...new Set(named)] : Object.keys(studies);
  checkNames('study', names, Object.keys(studies));
  checkNames(
    'table',
    flags.only ?? [],
    names.flatMap((name) => studies[name].tableNames),
  );
  const context = { ...contextOf(flags, invocation), cacheDirectory: defaultCacheDirectory() };
  const resultsFile = flags.out === undefined ? undefined : await resultsFileIn(flags.out);

  const results: Record<string, object> = {};
  const text: string[] = [];
  for (const name of names) {
    const study = studies[name];
    invocation.note(`Running ${name} with the ${flags.preset} preset.`);
    const result = await study.runStudy(study.presets[flags.preset], context);
    results[name] = studyJson(result);
    const tables = [...Object.values(result.tables).map((table) => table.shown), claimsTable(result.claims)];
    text.push(
      `${result.title}\n${describeSize(flags.preset, study)}\n`,
      ...tables.map((table) => `\n${renderTerminal(table)}`),
    );
  }

  const json = { studies: results, preset: flags.preset, seconds: (performance.now() - start) / 1000 };
  if (resultsFile)
    await writeFileAtomically(resultsFile, `${JSON.stringify({ version: RESULTS_VERSION, ...json }, null, 2)}\n`);
  return { json, text: [...text, `\nTook ${json.seconds.toFixed(0)} s.\n`] };
}

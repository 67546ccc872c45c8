import { join } from 'node:path';
import { checkNames } from '@radiograd/core';
import { defaultCacheDirectory } from '@radiograd/files';
import { printable, renderTerminalDocument, type Study, type StudyResult, studyDocument } from '@radiograd/report';
import type { CommonFlags, TrialFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';
import { describeTrialMachine } from '../machine.ts';
import {
  canWrite,
  DEFAULT_FOLDER,
  PAGE,
  pointerTo,
  prepareReport,
  prepareResults,
  textWidth,
  unusualFlags,
  writeReport,
  writeResults,
} from '../report-folder.ts';
import { trialOptions } from '../trial-options.ts';

interface Flags extends CommonFlags, TrialFlags {
  readonly preset: 'quick' | 'paper';
  readonly only?: readonly string[];
  readonly out?: string;
}

const studies: Readonly<Record<string, () => Promise<Study>>> = {
  'dac-gain': () => import('@radiograd/dac-gain'),
  'rf-impairments': () => import('@radiograd/rf-impairments'),
};

interface PlannedStudy {
  readonly name: string;
  readonly study: Study;
  readonly tables: readonly string[];
  readonly folder: string;
}

/** It names whatever sets the run apart, such as `dac-gain-quick` or `dac-gain-paper-seed2-table3`. */
function folderName(name: string, flags: Flags, someTables: readonly string[]): string {
  return [name, flags.preset, ...unusualFlags(flags), ...someTables].join('-');
}

async function planStudies(named: readonly string[], flags: Flags): Promise<PlannedStudy[]> {
  const names = named.length ? [...new Set(named)] : Object.keys(studies);
  checkNames('study', names, Object.keys(studies));
  const loaded = await Promise.all(names.map((name) => studies[name]()));
  checkNames('table', flags.only ?? [], [...new Set(loaded.flatMap(({ tableNames }) => tableNames))]);
  return loaded.flatMap((study, at) => {
    const tables = study.tableNames.filter((table) => flags.only?.includes(table) ?? true);
    const folder = folderName(names[at], flags, tables.length < study.tableNames.length ? tables : []);
    return tables.length === 0
      ? []
      : { name: names[at], study, tables, folder: join(flags.out ?? DEFAULT_FOLDER, folder) };
  });
}

async function prepareFolders(plan: readonly PlannedStudy[], { out }: Flags): Promise<void> {
  if (out !== undefined) await prepareResults(out);
  for (const { folder } of plan) await prepareReport(folder);
}

function studyJson({ title, size, settings, tables, claims, assumptions }: StudyResult, seconds: number): object {
  const records = Object.entries(tables).map(([name, table]) => [name, table.records]);
  return { title, size, settings, tables: Object.fromEntries(records), claims, assumptions, seconds };
}

export async function run([named]: [string[]], flags: Flags, invocation: Invocation): Promise<Report> {
  const start = performance.now();
  const secondsSince = (time: number): number => (performance.now() - time) / 1000;
  const { preset, seed, threads, backend, out } = flags;
  const plan = await planStudies(named, flags);
  const writesFiles = await canWrite(() => prepareFolders(plan, flags), out, invocation);
  const cacheDirectory = defaultCacheDirectory();
  const options = { ...trialOptions(flags, invocation), preset, seed, threads, backend, cacheDirectory };
  const machine = describeTrialMachine(flags);

  const json = { studies: {} as Record<string, object>, preset, seconds: 0, threads, machine };
  for (const { name, study, tables, folder } of plan) {
    invocation.note(`Running ${name} with the ${preset} preset.`);
    const studyStart = performance.now();
    const result = await study.runStudy({ ...options, tables });
    const seconds = secondsSince(studyStart);
    json.studies[name] = studyJson(result, seconds);
    json.seconds = secondsSince(start);
    const document = studyDocument(result, { preset, threads, seconds: Math.round(seconds), ...machine });
    if (writesFiles) {
      const { reportFiles } = await import('@radiograd/report/files');
      const ownResults = { ...json, studies: { [name]: json.studies[name] }, seconds };
      await writeReport(folder, ownResults, { ...result.models, ...reportFiles(document) });
    }
    if (out !== undefined) await writeResults(out, json);
    await invocation.printEarly(`${renderTerminalDocument(document, textWidth(), writesFiles ? PAGE : undefined)}\n`);
  }

  const pointers = writesFiles ? plan.map(({ folder }) => printable(pointerTo(folder))) : [];
  if (flags.json) invocation.note(...pointers);
  return { json, text: [`Took ${json.seconds.toFixed(0)} s.`, ...pointers].map((line) => `${line}\n`) };
}

// Where reports go. A report's folder is named after its run, so only the same run again replaces its files.
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '@radiograd/core';
import { checkWritable, type FileData, writeFileAtomically, writeFilesAtomically } from '@radiograd/files';
import type { CommonFlags } from './flags.ts';
import type { Invocation } from './invocation.ts';

export const DEFAULT_FOLDER = 'results';
export const PAGE = 'report.html';
/** The width of the text when it goes to a file or a pipe, and the most in a terminal. */
const WIDEST_TEXT = 120;

const RESULTS_VERSION = 1;
const RESULTS_FILE = 'results.json';
/** How every results file begins. */
const OUR_RESULTS = /^\s*\{\s*"version":\s*\d+,\s*"(studies|variants)":/;

export const textWidth = (): number => Math.min(process.stdout.columns || Infinity, WIDEST_TEXT);

export const pointerTo = (folder: string): string =>
  `Open ${join(folder, PAGE)}. The report's other files are beside it.`;

/** The words that set a run apart in its folder's name. */
export function unusualFlags({ seed, backend }: CommonFlags): string[] {
  return [...(seed === 0 ? [] : [`seed${seed}`]), ...(backend === 'auto' ? [] : [backend])];
}

/** Whether `prepare` finds that reports can be written. A folder that nobody asked for costs the files, not the run. */
export async function canWrite(
  prepare: () => Promise<void>,
  out: string | undefined,
  { note }: Invocation,
): Promise<boolean> {
  try {
    await prepare();
    return true;
  } catch (error) {
    if (out !== undefined || !(error instanceof InputError)) throw error;
    note(`No files will be written. ${error.message}`);
    return false;
  }
}

async function hasOurResults(folder: string): Promise<boolean> {
  return OUR_RESULTS.test(await readFile(join(folder, RESULTS_FILE), 'utf8').catch(() => ''));
}

async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch(({ code }) => {
    throw new InputError(`Cannot make the folder ${folder} (${code}). Choose another with --out.`);
  });
}

/** Makes a folder for `writeResults`, and refuses before any long work if that would fail or replace another's file. */
export async function prepareResults(folder: string): Promise<void> {
  await makeFolder(folder);
  const path = join(folder, RESULTS_FILE);
  await checkWritable(path);
  if ((await readdir(folder)).includes(RESULTS_FILE) && !(await hasOurResults(folder))) {
    throw new InputError(`${path} was not written by radiograd. Move it, or choose another folder with --out.`);
  }
}

/** The same for `writeReport`, which needs a folder that is new, empty, or holds an earlier report. */
export async function prepareReport(folder: string): Promise<void> {
  await makeFolder(dirname(folder));
  const names = await readdir(folder).catch(({ code }) => (code === 'ENOENT' ? undefined : [folder]));
  if (names === undefined) return checkWritable(folder);
  if (names.some((name) => !name.startsWith('.')) && !(await hasOurResults(folder))) {
    throw new InputError(`${folder} is not a report by radiograd. Move it, or choose another folder with --out.`);
  }
  await checkWritable(join(folder, RESULTS_FILE));
}

const resultsText = (results: object): string =>
  `${JSON.stringify({ version: RESULTS_VERSION, ...results }, null, 2)}\n`;

export async function writeResults(folder: string, results: object): Promise<void> {
  await writeFileAtomically(join(folder, RESULTS_FILE), resultsText(results));
}

/** An earlier report is replaced whole or not at all. The results go first, since they mark the folder as ours. */
export async function writeReport(
  folder: string,
  results: object,
  files: Readonly<Record<string, FileData>>,
): Promise<void> {
  await makeFolder(folder);
  const named = Object.entries({ [RESULTS_FILE]: resultsText(results), ...files });
  await writeFilesAtomically(named.map(([name, contents]) => [join(folder, name), contents]));
}

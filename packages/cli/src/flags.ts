// The flags that several commands share. This module loads before `--help` answers, so it imports little.
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface CommonFlags {
  readonly json?: boolean;
  readonly seed: number;
  readonly threads: number;
  readonly backend: string;
}

export interface ReadingFlags {
  readonly header?: boolean;
  readonly missing?: 'fill' | 'drop';
}

/** A list of columns is kept as typed, since only the table can tell whether a comma is part of a name. */
export interface TrainingFlags extends ReadingFlags, TrialFlags {
  readonly target: readonly string[];
  readonly ignore?: readonly string[];
  readonly categorical?: readonly string[];
  readonly group?: string;
  readonly time?: string;
  readonly set?: readonly Assignment[];
  readonly tune?: number;
}

export interface TrialFlags {
  readonly cache: boolean;
  readonly queue?: string;
}

export type Assignment = readonly [key: string, value: string];

const MOST_THREADS = 1024;

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const range = most < Number.MAX_SAFE_INTEGER ? `from ${least} to ${most}` : `of ${least} or more`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function realNumber(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number with no unit, such as 0.5 or 2e6.');
}

export function splitList(text: string): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

/** For a flag that takes items with commas between them, and may be repeated. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  if (splitList(text).length === 0) throw new InvalidArgumentError('Name one at least.');
  return [...earlier, ...splitList(text)];
}

function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function assignments(text: string, earlier: readonly Assignment[] = []): Assignment[] {
  const [key, ...value] = text.split('=');
  if (value.length === 0) throw new InvalidArgumentError('Write a name, "=" and a value, with no spaces.');
  return [...earlier, [key.trim(), value.join('=')]];
}

export function addCommonFlags(command: Command): Command {
  return command
    .option('--json', 'print one JSON value and nothing else')
    .option('--seed <n>', 'the seed of every random choice', wholeNumber(0), 0)
    .option(
      '--threads <n>',
      'threads to use; results do not depend on it',
      wholeNumber(1, MOST_THREADS),
      availableParallelism(),
    )
    .option('--backend <name>', 'what networks run on: auto, wasm, js, webgpu, gpujs or gpujs-cpu', 'auto');
}

export function headerFlags(): Option[] {
  return [
    new Option('--header', 'the first row names the columns (default: detected)'),
    new Option('--no-header', 'the first row is data'),
  ];
}

export function readingFlags(): Option[] {
  const missing = new Option('--missing <rule>', 'what to do where a row lacks a feature');
  return [missing.choices(['fill', 'drop']).default('fill'), ...headerFlags()];
}

export function targetFlag(): Option {
  const description = 'what to predict: headers, positions from 1, or "last"';
  return new Option('--target <columns>', description).argParser(repeated).makeOptionMandatory();
}

export function noCacheFlag(): Option {
  return new Option('--no-cache', 'neither reuse finished trials nor keep them');
}

export function queueFlag(): Option {
  return new Option('--queue <url>', 'the Valkey or Redis server that passes trials to workers: redis://HOST:PORT');
}

export function outFormatFlag(): Option {
  return new Option('--out-format <type>', 'the datatype to write (default: what the extension names, or cf32_le)');
}

export function trainingFlags(): Option[] {
  return [
    new Option('--tune <trials>', 'search this many candidate settings, by cross-validation').argParser(wholeNumber(0)),
    new Option('--group <column>', 'keep rows that share this value in one fold').conflicts('time'),
    new Option('--time <column>', 'test each fold on a model of earlier rows only'),
    noCacheFlag(),
    ...columnFlags(),
  ];
}

export function columnFlags(): Option[] {
  return [
    new Option('--ignore <columns>', 'columns to leave out').argParser(repeated),
    new Option('--categorical <columns>', 'columns to take as categories, whatever they hold').argParser(list),
    ...readingFlags(),
  ];
}

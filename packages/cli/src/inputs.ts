import type { Table } from '@radiograd/core';
import { type Dataset, describeDataset, selectDataset } from '@radiograd/experiment';
import { describeReading, type ReadOptions, readBytes, readTable } from '@radiograd/files';
import { nameFinder, namesOf } from '@radiograd/files/columns';
import { loadModel, type TableModel } from '@radiograd/regressors';
import { type ReadingFlags, splitList, type TrainingFlags } from './flags.ts';
import type { Invocation } from './invocation.ts';

async function readAndDescribe(path: string, options: ReadOptions, invocation: Invocation): Promise<Table> {
  const file = await readTable(path, options);
  invocation.note(...describeReading(file));
  return file.table;
}

/** Splits what was typed at its commas, unless it names one column, such as "Strength (MPa, dry)". */
function columnList(table: Table, typed: readonly string[] = []): string[] {
  const positionOf = nameFinder(namesOf(table));
  return typed.flatMap((text) => (positionOf(text) >= 0 ? text : splitList(text)));
}

/** Reads a table to learn from, and says how it was read and what will be used. */
export async function readDataset(path: string, flags: TrainingFlags, invocation: Invocation): Promise<Dataset> {
  const { header, missing, group, time } = flags;
  // Groups are labels, even where they mix numbers and text, as 101 and 101b do.
  const categorical = [...(flags.categorical ?? []), ...(group === undefined ? [] : [group])];
  const table = await readAndDescribe(path, { header, categorical }, invocation);
  const [targets, ignore] = [flags.target, flags.ignore].map((typed) => columnList(table, typed));
  const dataset = selectDataset(table, { targets, ignore, keep: flags.categorical, missing, group, time });
  invocation.note(...describeDataset(dataset));
  return dataset;
}

/** Reads a saved model, and a table in the way that the model's own table was read. */
export async function readModelAndTable(
  [modelPath, tablePath]: readonly [string, string],
  { header }: ReadingFlags,
  invocation: Invocation,
): Promise<{ model: TableModel; table: Table }> {
  const model = loadModel(await readBytes(modelPath), modelPath);
  return { model, table: await readAndDescribe(tablePath, { header, expected: model.expected }, invocation) };
}

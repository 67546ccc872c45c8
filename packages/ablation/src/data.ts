// A study's data, and what each arm takes from it.
import { didYouMean, InputError, placeOfRow, type Table } from '@radiograd/core';
import type { DatasetOptions } from '@radiograd/datasets';
import { type Dataset, selectDataset } from '@radiograd/experiment';
import { describeReading, readTable } from '@radiograd/files';
import { findColumn, listOf, quote } from '@radiograd/files/columns';
import { targetRows } from '@radiograd/regressors';
import { builtInNames, isBuiltIn, type LabelledTable, loadBuiltIn } from './built-in.ts';
import { StudyError, within } from './check.ts';
import { type ColumnResolver, columnResolver } from './columns.ts';
import { type Arm, listed } from './plan.ts';
import type { CheckedStudy } from './study.ts';

export interface StudyData {
  /** With the base's features. Its notes say how the table was read. */
  readonly dataset: Dataset;
  readonly resolve: ColumnResolver;
}

async function readStudyTable({ data, header, categorical, group }: CheckedStudy): Promise<[Table, string[]]> {
  // Groups are labels, even where they mix numbers and text, as 101 and 101b do.
  const file = await readTable(data, { header, categorical: [...listed(categorical), ...listed(group)] }).catch(
    (error) => {
      const hint =
        error instanceof InputError &&
        !/\.\w+$/.test(data) &&
        didYouMean(data.split(/[\\/]/).pop() ?? '', builtInNames);
      throw hint ? new InputError(error.message + hint) : error;
    },
  );
  return [file.table, describeReading(file)];
}

/** Numbers become categories as a file is read, so it is too late for any other table. */
function checkCategories(table: Table, categorical: readonly string[]): void {
  const numbers = categorical.map((reference) => findColumn(table, reference)).find(({ kind }) => kind === 'number');
  if (numbers) {
    throw new InputError(
      `${quote(numbers.name)} already holds numbers. Give "data" as a file's path, or "categorical" to readTable.`,
    );
  }
}

function selectFrom({ table, labels }: LabelledTable, study: CheckedStudy, readingNotes: readonly string[]): StudyData {
  const resolve = within(['groups'], () => columnResolver(table, study.groups));
  const targets = study.target === undefined ? labels : within(['target'], () => resolve(listed(study.target)));
  if (targets.length === 0)
    throw new StudyError([], 'The study lacks "target": the column to predict, such as "last".');
  within(['categorical'], () => checkCategories(table, listed(study.categorical)));
  // A label that is not predicted would give the answer away.
  const ignore = [
    ...within(['ignore'], () => resolve(listed(study.ignore))),
    ...labels.filter((name) => !targets.includes(name)),
  ];
  const [group, time] = [study.group, study.time].map((column) => column?.toString());
  const dataset = selectDataset(table, {
    targets,
    ignore,
    keep: listed(study.categorical),
    missing: study.missing,
    group,
    time,
  });
  return { dataset: { ...dataset, notes: [...readingNotes, ...dataset.notes] }, resolve };
}

export async function loadData(
  study: CheckedStudy,
  given: Table | undefined,
  dataSettings: object,
  options: DatasetOptions,
): Promise<StudyData> {
  if (isBuiltIn(study.data)) return selectFrom(await loadBuiltIn(study.data, dataSettings, options), study, []);
  const [table, notes] = given ? [given, []] : await readStudyTable(study);
  return selectFrom({ table, labels: [] }, study, notes);
}

/** The features that an arm drops, in the table's order. */
export function droppedFeatures({ ignore }: Arm, { dataset, resolve }: StudyData): string[] {
  const named = new Set(resolve(ignore));
  const dropped = dataset.features.filter((name) => named.has(name));
  if (named.size > 0 && dropped.length === 0) {
    throw new InputError(`The base does not learn from ${listOf([...named])}, so there is nothing to drop.`);
  }
  if (dropped.length === dataset.features.length) {
    throw new InputError('No feature is left. For a model that uses none, set "model" to "mean".');
  }
  return dropped;
}

export function checkPositiveTargets(dataset: Dataset): void {
  const { values, columns } = targetRows(dataset);
  const at = values.findIndex((value) => value <= 0);
  if (at < 0) return;
  const place = placeOfRow(dataset.table.origin, dataset.rows[Math.floor(at / columns)]);
  const target = quote(dataset.targets[at % columns]);
  throw new InputError(`logTargets needs targets above 0, but ${target} is ${values[at]} (${place}).`);
}

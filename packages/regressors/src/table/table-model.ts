import { createMatrix, InputError, type Matrix, rowRange, type Table, trackProgress } from '@radiograd/core';
import { countOf, listOf, quote, typeOfColumn } from '@radiograd/files/columns';
import type { ExpectedColumn, ExpectedTable } from '@radiograd/files/tables';
import type { FitContext, Resources } from '../contract.ts';
import { fitModel, type Model, predictModel } from '../model.ts';
import type { ModelName, SettingsInput } from '../registry.ts';
import { encodeRows, levelPlaces, rowEncoder, targetRows } from './encode-rows.ts';
import { columnsNamed, type Encoding, fitEncoding } from './encoding.ts';
import {
  checkFinite,
  checkTarget,
  describeFilling,
  type MissingRule,
  type Selection,
  usableRows,
} from './selection.ts';

/** A trained model with all that it takes to apply it to another table. */
export interface TableModel<Name extends ModelName = ModelName> {
  readonly model: Model<Name>;
  readonly encoding: Encoding;
  readonly targets: readonly string[];
  /** The training table's columns. Pass it to `readTable` when reading a table to predict. */
  readonly expected: ExpectedTable;
}

export interface TablePredictions {
  /** One column for each target. */
  readonly predictions: Matrix;
  /** What was filled in, as sentences for the user. */
  readonly notes: readonly string[];
}

/** Prediction encodes this many features at a time: 64 MB. */
const BLOCK_CELLS = 1 << 23;

export async function fitTable<Name extends ModelName>(
  name: Name,
  settings: SettingsInput<Name>,
  selection: Selection,
  context: FitContext,
): Promise<TableModel<Name>> {
  const { table, rows } = selection;
  const encoding = fitEncoding(selection);
  const model = await fitModel(name, settings, encodeRows(encoding, table, rows), targetRows(selection), context);
  return tableModelOf(model, encoding, selection);
}

/** A model that was trained on a selection's encoded rows, with what it must remember of their table. */
export function tableModelOf<Name extends ModelName>(
  model: Model<Name>,
  encoding: Encoding,
  selection: Selection,
): TableModel<Name> {
  const { table, targets } = selection;
  const features = new Set(selection.features);
  const columns = table.columns.map((column): ExpectedColumn => {
    const otherRole = targets.includes(column.name) ? 'target' : 'unused';
    return { name: column.name, type: typeOfColumn(column), role: features.has(column.name) ? 'feature' : otherRole };
  });
  return { model, encoding, targets, expected: { hasHeader: table.origin?.hasHeader ?? true, columns } };
}

/** Names the columns of a model that was trained on matrices. `means` stand in for missing features. */
export function nameColumns<Name extends ModelName>(
  model: Model<Name>,
  features: readonly string[],
  targets: readonly string[],
  means: ArrayLike<number>,
): TableModel<Name> {
  if (features.length !== model.features || targets.length !== model.targets) {
    const sizes = `${countOf(model.features, 'feature')} and ${countOf(model.targets, 'target')}`;
    throw new InputError(`The model has ${sizes}, but the names are for ${features.length} and ${targets.length}.`);
  }
  if (new Set([...features, ...targets]).size < features.length + targets.length) {
    throw new InputError('Two columns have the same name. Give each its own.');
  }
  if (means?.length !== features.length || !Array.from(means).every(Number.isFinite)) {
    throw new InputError('Each feature needs a mean, to stand in where it is missing. Pass fitScaler(x).centre.');
  }
  const columns = (names: readonly string[], role: ExpectedColumn['role']): ExpectedColumn[] =>
    names.map((name) => ({ name, type: 'number', role }));
  return {
    model,
    encoding: features.map((name, at) => ({ name, type: 'number', fill: means[at] })),
    targets,
    expected: { hasHeader: true, columns: [...columns(features, 'feature'), ...columns(targets, 'target')] },
  };
}

/** One row of predictions for each row of the table, or for each of the given ones. Columns match by name. */
export async function predictTable(
  { model, encoding }: TableModel,
  table: Table,
  resources: Resources,
  rows: Int32Array = rowRange(0, table.rows),
): Promise<TablePredictions> {
  const encode = rowEncoder(encoding, table);
  const columns = columnsNamed(
    table,
    encoding.map(({ name }) => name),
  );
  for (const column of columns) checkFinite(table, column, rows);

  const predictions = createMatrix(rows.length, model.targets);
  const blockRows = Math.ceil(BLOCK_CELLS / model.features);
  const inBlocks = rows.length > blockRows;
  const report = trackProgress('predicting', rows.length, inBlocks ? resources.onProgress : undefined);
  for (let start = 0; start < rows.length; start += blockRows) {
    const x = encode(rows.subarray(start, start + blockRows));
    const block = await predictModel(model, x, inBlocks ? { ...resources, onProgress: undefined } : resources);
    predictions.values.set(block.values, start * model.targets);
    report(start + x.rows);
  }

  const unseen = encoding.flatMap((expected, index) => {
    const column = columns[index];
    if (expected.type !== 'text' || column.kind !== 'text') return [];
    const places = levelPlaces(expected, column);
    const levels = column.levels.filter((_, code) => places[code] < 0);
    if (levels.length === 0) return [];
    const count = countOf(levels.length, 'category', 'categories');
    return `${quote(column.name)} has ${count} rare or unseen in training, treated as missing: ${listOf(levels)}.`;
  });
  return { predictions, notes: [...describeFilling(columns, rows), ...unseen] };
}

/** The model's columns in another table, and the rows there that it can be scored on. */
export function selectForModel(
  { encoding, targets }: TableModel,
  table: Table,
  missing: MissingRule = 'fill',
): Selection {
  const features = encoding.map(({ name }) => name);
  const featureColumns = columnsNamed(table, features);
  const targetColumns = columnsNamed(table, targets);
  for (const column of targetColumns) checkTarget(table, column);
  return { table, features, targets, ...usableRows(table, featureColumns, targetColumns, missing) };
}

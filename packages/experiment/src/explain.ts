import { columnOf, InputError, type Matrix, type Table } from '@radiograd/core';
import { fileOf, findColumn, listOf, nameFinder, quote } from '@radiograd/files/columns';
import {
  encodeRows,
  type FitContext,
  featureGroups,
  type MissingRule,
  predictModel,
  selectForModel,
  type TableModel,
} from '@radiograd/regressors';
import { mean } from './metrics.ts';
import { quickPredictions, sampleRows } from './sampling.ts';
import { coalitionCount, type ShapValues, shapValues } from './shap.ts';

/** Each group's name, and its columns by header, position from 1 or `last`. */
export type ColumnGroups = Readonly<Record<string, readonly string[]>>;

export interface ExplainOptions extends FitContext {
  /** A column that is in no group stands alone. */
  readonly groups?: ColumnGroups;
  /** How many rows to explain, drawn at random. The default is lower for a wide table or a slow model. */
  readonly rows?: number;
  readonly missing?: MissingRule;
}

export interface Explanation extends ShapValues {
  /** The groups and lone columns, in the order of the values' columns. */
  readonly names: readonly string[];
  /** For each name, its share of the mean absolute SHAP values, averaged over the targets. */
  readonly shares: readonly number[];
  /** The explained rows, as places in the table. */
  readonly rows: Int32Array;
  readonly backgroundRows: number;
  readonly notes: readonly string[];
}

/** About how many predictions an explanation takes by default, and how many feature values in all. */
const PREDICTIONS = 2e5;
const PREDICTED_VALUES = 1e8;

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(Math.round(value), low), high);

/** Each player's features. The features that encode one text column are always played together. */
function playersOf({ encoding }: TableModel, table: Table, groups: ColumnGroups): Map<string, number[]> {
  const columns = featureGroups(encoding);
  const names = columns.map(({ name }) => name);
  const placeOf = nameFinder(names);
  const owners = new Map<number, string>();
  const players = new Map<string, number[]>();
  for (const [group, references] of Object.entries(groups)) {
    const features = references.flatMap((reference) => {
      const { name } = findColumn(table, reference);
      const place = placeOf(name);
      const owner = owners.get(place);
      const fault = `The group ${quote(group)} has ${quote(name)}`;
      if (place < 0) throw new InputError(`${fault}, which the model does not use. It uses ${listOf(names)}.`);
      if (owner !== undefined) throw new InputError(`${fault}, which is already in ${quote(owner)}. List it once.`);
      owners.set(place, group);
      return columns[place].features;
    });
    players.set(group, features);
  }
  for (const { name, features } of columns.filter((_, place) => !owners.has(place))) {
    if (players.has(name))
      throw new InputError(`The group ${quote(name)} is named after a column outside it. Rename it.`);
    players.set(name, features);
  }
  return players;
}

/** Each column's share of the absolute values. A model that ignores its inputs has none to share. */
function sharesOf(values: Matrix): number[] {
  const sizes = Array.from({ length: values.columns }, (_, column) => mean(columnOf(values, column).map(Math.abs)));
  const total = sizes.reduce((sum, size) => sum + size);
  return sizes.map((size) => (total > 0 ? size / total : 0));
}

/** SHAP values for a sample of the table's rows, against another sample of them as the background. */
export async function explain(model: TableModel, table: Table, options: ExplainOptions): Promise<Explanation> {
  const { groups = {}, rows: wanted, missing, seed, onProgress, ...resources } = options;
  const selection = selectForModel({ ...model, targets: [] }, table, missing);
  if (selection.rows.length < 2) {
    throw new InputError(`${fileOf(table)} has one row, but rows are explained against others. Give more of them.`);
  }
  const players = playersOf(model, table, groups);

  const predictions = Math.min(PREDICTIONS, PREDICTED_VALUES / model.model.features, quickPredictions(model.model));
  const pairs = predictions / coalitionCount(players.size);
  const rows = sampleRows(selection.rows, wanted ?? clamp(2 * Math.sqrt(pairs), 40, 400), seed, 'explained');
  const background = sampleRows(selection.rows, clamp(Math.sqrt(pairs) / 2, 10, 100), seed, 'background');
  const shap = await shapValues(
    (x) => predictModel(model.model, x, resources),
    encodeRows(model.encoding, table, rows),
    encodeRows(model.encoding, table, background),
    { groups: [...players.values()], seed, signal: resources.signal, onProgress },
  );

  const names = [...players.keys()];
  const byTarget = shap.values.map(sharesOf);
  const shares = names.map((_, player) => mean(byTarget.map((target) => target[player])));
  return { ...shap, names, shares, rows, backgroundRows: background.length, notes: selection.notes };
}

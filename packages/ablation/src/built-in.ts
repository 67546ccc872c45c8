// The papers' datasets as tables, so that a study treats them like any other.
import { columnOf, InputError, type Matrix, type NumberColumn, type Table } from '@radiograd/core';
import {
  type DatasetOptions,
  dacGainDataset,
  dacGainSettings,
  rfImpairmentDataset,
  rfImpairmentSettings,
} from '@radiograd/datasets';

export interface LabelledTable {
  readonly table: Table;
  readonly labels: readonly string[];
}

interface BuiltIn {
  /** A study trains hundreds of networks, so by default it takes a fifth of the paper's rows. */
  settings(given: object): { readonly rows: number };
  /** The rows whose float64 features take 4 GB, or the dataset's own limit. */
  readonly mostRows: number;
  load(settings: object, options: DatasetOptions): Promise<{ columns: NumberColumn[]; labels: readonly string[] }>;
}

const numberColumn = (name: string, values: Float64Array): NumberColumn => ({ kind: 'number', name, values });

const columnsOf = (matrix: Matrix, names: readonly string[]): NumberColumn[] =>
  names.map((name, at) => numberColumn(name, columnOf(matrix, at)));

const builtIns = {
  'dac-gain': {
    settings: (given) => dacGainSettings({ rows: 20_000, ...given }),
    mostRows: 2_000_000,
    async load(settings, options) {
      const { features, featureNames, labels, labelNames } = await dacGainDataset(settings, options);
      return { columns: [...columnsOf(features, featureNames), ...columnsOf(labels, labelNames)], labels: labelNames };
    },
  },
  'rf-impairments': {
    settings: (given) => rfImpairmentSettings({ rows: 6000, ...given }),
    mostRows: 65_000,
    async load(settings, { signal }) {
      const { rows, featureNames, labelNames, chunks } = await rfImpairmentDataset(settings);
      const columns = [...featureNames, ...labelNames].map((name) => numberColumn(name, new Float64Array(rows)));
      for (const { firstRow, features, labels } of chunks()) {
        signal?.throwIfAborted();
        const parts = [...columnsOf(features, featureNames), ...columnsOf(labels, labelNames)];
        for (const [at, { values }] of parts.entries()) columns[at].values.set(values, firstRow);
      }
      return { columns, labels: labelNames };
    },
  },
} satisfies Record<string, BuiltIn>;

export type BuiltInName = keyof typeof builtIns;

export const builtInNames: readonly string[] = Object.keys(builtIns);

export const isBuiltIn = (data: string): data is BuiltInName => builtInNames.includes(data);

/** Checks the settings and fills in the rest. */
export function builtInSettings(name: BuiltInName, given: object): object {
  const { settings, mostRows } = builtIns[name];
  const checked = settings(given);
  if (checked.rows > mostRows) throw new InputError(`A study can hold ${mostRows} rows of ${name} at most.`);
  return checked;
}

export async function loadBuiltIn(
  name: BuiltInName,
  settings: object,
  options: DatasetOptions,
): Promise<LabelledTable> {
  const { columns, labels } = await builtIns[name].load(settings, options);
  return { table: { rows: columns[0].values.length, columns, origin: { file: name, hasHeader: true } }, labels };
}
